# The playground without a platform. browser/ is the only folder that knows of Emscripten.
file(GLOB sources CONFIGURE_DEPENDS *.cpp model/*.cpp look/*.cpp views/*.cpp)
add_library(ui STATIC ${sources})
glassjar_target(ui)
target_link_libraries(ui PUBLIC worker_messages document explain imgui PRIVATE utfcpp)

if(NOT EMSCRIPTEN)
  add_subdirectory(desktop)
  return()
endif()

add_executable(ui_module browser/bindings.cpp browser/browser_page.cpp browser/browser_platform.cpp)
glassjar_target(ui_module)
target_link_libraries(ui_module PRIVATE ui page_module)
target_link_options(ui_module PRIVATE -sENVIRONMENT=web)
set_target_properties(ui_module PROPERTIES OUTPUT_NAME ui SUFFIX .mjs)
