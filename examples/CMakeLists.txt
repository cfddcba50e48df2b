# Each example is compiled, with -g, into examples/<name>/classes of the build folder.
add_custom_target(examples)
file(GLOB descriptions CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */example.json)
foreach(description ${descriptions})
  cmake_path(GET description PARENT_PATH name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.java)
  glassjar_java(example_${name} OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${name}/classes" SOURCES ${sources} OPTIONS -g)
  add_dependencies(examples example_${name})
endforeach()
