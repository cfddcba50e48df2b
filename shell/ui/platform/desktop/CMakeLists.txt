# The target desktop builds glassjar-desktop, and puts the fonts, the examples and the translations beside it.
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc)
# The common precompiled header is made without -pthread, which only the linker needs.
set_property(TARGET PkgConfig::pango PROPERTY INTERFACE_COMPILE_OPTIONS)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(desktop ${sources})
glassjar_target(desktop)
target_link_libraries(desktop PRIVATE ui child_runner cli11 PkgConfig::icu PkgConfig::pango)
set_target_properties(desktop PROPERTIES OUTPUT_NAME glassjar-desktop RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

file(GLOB translations CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/messages" "${PROJECT_SOURCE_DIR}/messages/*/lists.po")
list(FILTER translations EXCLUDE REGEX "^en/")
list(TRANSFORM translations REPLACE "(.*)/.*" "${PROJECT_BINARY_DIR}/generated/messages/\\1.json")
add_custom_target(desktop_assets
  COMMAND "${NODE}" "${PROJECT_SOURCE_DIR}/web/assets.ts" "${PROJECT_BINARY_DIR}"
  COMMAND "${CMAKE_COMMAND}" -E copy ${translations} "${PROJECT_BINARY_DIR}/assets"
  VERBATIM)
add_dependencies(desktop_assets examples messages)
add_dependencies(desktop desktop_assets class_library api_child)
