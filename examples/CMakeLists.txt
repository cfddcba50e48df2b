# Each example is compiled, with -g, into examples/<name>/classes of the build folder. The driver that runs inside the
# VM does it, here on the build's JDK, and leaves javac's account of each call in examples/<name>/report.json.
#
# Files in <name>/older take the place of today's in that compilation. Today's are then compiled alone, over those
# classes, with their account in upgrade.json. All of it is gathered in examples/examples.json.
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(gathered)
set(compile ${JAVA} --patch-module "jdk.compiler=${GLASSJAR_DRIVER}" glassjar.compiler.Driver)
file(GLOB descriptions CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */example.json)
foreach(description ${descriptions})
  cmake_path(GET description PARENT_PATH name)
  set(from "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  set(to "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set(options -g -encoding UTF-8 -cp "${to}/classes" -d "${to}/classes")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${from}" "${from}/*.java")
  file(GLOB upgraded CONFIGURE_DEPENDS RELATIVE "${from}/older" "${from}/older/*.java")
  list(TRANSFORM sources PREPEND "${from}/" OUTPUT_VARIABLE paths)
  list(TRANSFORM upgraded PREPEND "${from}/older/" OUTPUT_VARIABLE older_paths)
  set(upgrade)
  if(upgraded)
    set(upgrade COMMAND ${compile} "${to}/upgrade.json" ${options} ${upgraded})
  endif()
  # A report names a file as javac was given it, so javac runs in the folder that holds the files.
  add_custom_command(
    OUTPUT "${to}/report.json"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${to}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${to}/sources"
    COMMAND "${CMAKE_COMMAND}" -E copy ${paths} ${older_paths} "${to}/sources"
    COMMAND "${CMAKE_COMMAND}" -E chdir "${to}/sources" ${compile} "${to}/report.json" ${options} ${sources}
    ${upgrade}
    DEPENDS ${paths} ${older_paths} "${GLASSJAR_DRIVER}.stamp"
    WORKING_DIRECTORY "${from}"
    COMMENT "Compiling the example ${name}"
    VERBATIM)
  list(APPEND gathered "${from}/example.json" "${to}/report.json")
endforeach()

set(script "${PROJECT_SOURCE_DIR}/web/examples.ts")
add_custom_command(OUTPUT examples.json COMMAND "${NODE}" "${script}" "${CMAKE_CURRENT_BINARY_DIR}"
                   DEPENDS "${script}" ${gathered} VERBATIM)
add_custom_target(examples DEPENDS examples.json)
add_dependencies(examples compiler_driver)
