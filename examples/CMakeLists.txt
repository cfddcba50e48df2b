# Each example is compiled, with -g, into examples/<name>/classes of the build folder. The driver that runs inside the
# VM does it, here on the build's JDK, and leaves javac's account of each call in examples/<name>/report.json.
add_custom_target(examples)
file(GLOB descriptions CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */example.json)
foreach(description ${descriptions})
  cmake_path(GET description PARENT_PATH name)
  set(from "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  set(to "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${from}" "${from}/*.java")
  list(TRANSFORM sources PREPEND "${from}/" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT "${to}/report.json"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${to}"
    COMMAND ${JAVA} --patch-module "jdk.compiler=${GLASSJAR_DRIVER}" glassjar.compiler.Driver "${to}/report.json"
            -g -encoding UTF-8 -d "${to}/classes" ${sources}
    DEPENDS ${paths} "${GLASSJAR_DRIVER}.stamp"
    WORKING_DIRECTORY "${from}"
    COMMENT "Compiling the example ${name}"
    VERBATIM)
  add_custom_target(example_${name} DEPENDS "${to}/report.json")
  add_dependencies(example_${name} compiler_driver)
  add_dependencies(examples example_${name})
endforeach()
