# The timeline is tested on real reports, so the page's part of it is built in.
target_sources(debugger_tests PRIVATE "${PROJECT_SOURCE_DIR}/shell/ui/model/console.cpp"
                                   "${PROJECT_SOURCE_DIR}/shell/ui/model/timeline.cpp")
target_link_libraries(debugger_tests PRIVATE worker_runner)
