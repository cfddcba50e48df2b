# The parts of the page's model that need no window, so that they also run under the sanitizers.
set(sources building.cpp class_needs.cpp console.cpp intake.cpp java_tokens.cpp source_text.cpp words.cpp workspace.cpp)
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/shell/ui/model/")
target_sources(page_tests PRIVATE ${sources})
target_link_libraries(page_tests PRIVATE document)
target_include_directories(page_tests PRIVATE "${PROJECT_SOURCE_DIR}/shell")
