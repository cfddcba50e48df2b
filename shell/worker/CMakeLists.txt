add_library(worker_messages STATIC messages.cpp)
glassjar_target(worker_messages)
glassjar_favour_size(worker_messages)
target_include_directories(worker_messages PUBLIC ..)
target_link_libraries(worker_messages PUBLIC program_layout PRIVATE nlohmann_json)

add_library(worker_runner STATIC buffered_host.cpp preparing.cpp replaying.cpp runner.cpp)
glassjar_target(worker_runner)
target_link_libraries(worker_runner PUBLIC worker_messages launch engine replay)

if(NOT EMSCRIPTEN)
  return()
endif()

# Both of the page's modules are ES modules that web/build.ts bundles, and neither evaluates text as code.
add_library(page_module INTERFACE)
target_link_options(page_module INTERFACE -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0
                    -sFILESYSTEM=0)

add_executable(worker_module bindings.cpp)
glassjar_target(worker_module)
target_link_libraries(worker_module PRIVATE worker_runner page_module snapshots)
target_link_options(worker_module PRIVATE -sENVIRONMENT=worker)
set_target_properties(worker_module PROPERTIES OUTPUT_NAME vm SUFFIX .mjs)
