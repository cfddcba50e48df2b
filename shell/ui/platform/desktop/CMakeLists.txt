# The target desktop builds glassjar-desktop, and puts the fonts and the examples beside it.
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
# The common precompiled header is made without -pthread, which only the linker needs.
set_property(TARGET PkgConfig::pango PROPERTY INTERFACE_COMPILE_OPTIONS)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(desktop ${sources})
glassjar_target(desktop)
target_link_libraries(desktop PRIVATE ui child_runner PkgConfig::pango)
set_target_properties(desktop PROPERTIES OUTPUT_NAME glassjar-desktop RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_custom_target(desktop_assets
  COMMAND "${NODE}" "${PROJECT_SOURCE_DIR}/web/assets.ts" "${PROJECT_BINARY_DIR}"
  VERBATIM)
add_dependencies(desktop_assets examples)
add_dependencies(desktop desktop_assets class_library api_child)
