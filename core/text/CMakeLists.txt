# messages/en/AREA.po becomes the header messages/AREA.h, and each other folder of messages/ the file messages/TAG.json.
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(output "${PROJECT_BINARY_DIR}/generated/messages")
file(GLOB compiler CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/messages/*.ts")
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/messages/*/*.po" "${PROJECT_SOURCE_DIR}/examples/*/*.json"
     "${PROJECT_SOURCE_DIR}/examples/*.json")
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/messages/en/*.po")
list(TRANSFORM headers REPLACE ".*/(.*)\\.po" "${output}/\\1.h")
add_custom_command(
  OUTPUT "${output}.stamp"
  BYPRODUCTS ${headers} "${output}/english.inc" "${output}/language_names.inc" "${output}/translations.inc"
  COMMAND "${NODE}" "${PROJECT_SOURCE_DIR}/tools/messages/compile.ts" "${output}"
  COMMAND "${CMAKE_COMMAND}" -E touch "${output}.stamp"
  DEPENDS ${catalogues} ${compiler}
  COMMENT "Compiling the message catalogue"
  VERBATIM)
add_custom_target(messages DEPENDS "${output}.stamp")
add_dependencies(text messages)
target_include_directories(text PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>")
