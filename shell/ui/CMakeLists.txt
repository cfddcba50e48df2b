# The playground without a platform. platform/browser is the only folder that knows of Emscripten.
# ui_state is all that needs no window, and so is also built for the tests under the sanitizers.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp widgets/*.cpp features/*.cpp)
set(drawing "/ui/widgets/|_(view|pane)\\.cpp$|/(app|window|toolbar|tab_row|menus|source_files|call_rows|tag_look|pictures)\\.cpp$")
set(state ${sources})
list(FILTER state EXCLUDE REGEX "${drawing}")
list(FILTER sources INCLUDE REGEX "${drawing}")

add_library(ui_state STATIC ${state})
glassjar_target(ui_state)
glassjar_favour_size(ui_state)
target_link_libraries(ui_state PUBLIC worker_messages document explain PRIVATE utfcpp)
if(NOT TARGET imgui)
  return()
endif()

add_library(ui STATIC ${sources})
glassjar_target(ui)
glassjar_favour_size(ui)
target_link_libraries(ui PUBLIC ui_state imgui PRIVATE unibreak utfcpp)

if(NOT EMSCRIPTEN)
  add_subdirectory(platform/desktop)
  return()
endif()

add_executable(ui_module platform/browser/bindings.cpp)
glassjar_target(ui_module)
glassjar_favour_size(ui_module)
target_link_libraries(ui_module PRIVATE ui page_module)
target_link_options(ui_module PRIVATE -Oz -sENVIRONMENT=web)
set_target_properties(ui_module PROPERTIES OUTPUT_NAME ui SUFFIX .mjs)
