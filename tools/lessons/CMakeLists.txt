# The target recorded_lessons leaves examples/recorded.bin in the build folder. The VM runs as wasm, as in the page.
add_executable(record_lessons record.cpp)
glassjar_target(record_lessons)
target_link_libraries(record_lessons PRIVATE ui_state worker_runner whole_files)
glassjar_node_program(record_lessons)

set(folder "${PROJECT_BINARY_DIR}/examples")
add_custom_command(
  OUTPUT "${folder}/recorded.bin"
  COMMAND record_lessons "${folder}/examples.json" "${CLASS_LIBRARY_DIR}" "${folder}/recorded.bin"
  DEPENDS record_lessons "${folder}/examples.json" "${CLASS_LIBRARY_DIR}/manifest.json"
  COMMENT "Recording the lessons"
  VERBATIM)
add_custom_target(recorded_lessons DEPENDS "${folder}/recorded.bin")
add_dependencies(recorded_lessons examples class_library)
