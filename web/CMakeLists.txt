# The target site fills site/ of the build folder with all that a static host needs.
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_target(site ALL
  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/build.ts" "${PROJECT_BINARY_DIR}" "${CLASS_LIBRARY_DIR}"
  COMMENT "Assembling the site"
  VERBATIM)
add_dependencies(site ui_module worker_module class_library examples)
