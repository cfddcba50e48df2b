# The models behind the page's views. They need no window, so they also run under the sanitizers.
set(sources call_list.cpp class_browser.cpp class_diagrams.cpp class_listing.cpp class_shelf.cpp console.cpp diagram.cpp
    java_tokens.cpp listing.cpp markdown.cpp pool_listing.cpp quiz.cpp run.cpp sequence.cpp site_table.cpp
    source_text.cpp svg.cpp timeline.cpp words.cpp)
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/shell/ui/model/")
target_sources(views_tests PRIVATE ${sources})
target_link_libraries(views_tests PRIVATE document)
target_include_directories(views_tests PRIVATE "${PROJECT_SOURCE_DIR}/shell")
