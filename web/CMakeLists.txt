# The target site fills site/ of the build folder with all that a static host needs.
add_custom_target(site ALL
  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/build.ts" "${PROJECT_BINARY_DIR}" "${CLASS_LIBRARY_DIR}"
  COMMENT "Assembling the site"
  VERBATIM)
add_dependencies(site messages ui_module worker_module class_library recorded_lessons)
