set(table "${CMAKE_CURRENT_BINARY_DIR}/layers.cmake")
file(WRITE "${table}" "")
add_custom_target(check_includes
  COMMAND "${CMAKE_COMMAND}" "-DCORE=${CMAKE_CURRENT_SOURCE_DIR}" "-DTABLE=${table}"
          -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake"
  COMMENT "Checking the layers' includes"
  VERBATIM)
set(minizip_uses zlib)

# layer(NAME DEPENDENCY...): a static library of the sources under core/NAME. A CMakeLists.txt there adds to it.
# A layer depends only on what stands before it, and includes only what it depends on, directly or not.
function(layer name)
  set(uses fmt unordered_dense utfcpp)
  foreach(dependency ${ARGN})
    if(NOT TARGET ${dependency})
      message(FATAL_ERROR "The layer ${name} may not depend on ${dependency}, which does not stand before it.")
    endif()
    list(APPEND uses ${dependency} ${${dependency}_uses})
  endforeach()
  list(REMOVE_DUPLICATES uses)
  set(${name}_uses ${uses} PARENT_SCOPE)
  file(APPEND "${table}" "list(APPEND layers ${name})\nset(${name}_uses ${uses})\n")

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  glassjar_target(${name})
  target_link_libraries(${name} PUBLIC utfcpp ${ARGN})
  add_dependencies(${name} check_includes)
  file(GLOB additions CONFIGURE_DEPENDS ${name}/CMakeLists.txt)
  if(additions)
    add_subdirectory(${name})
  endif()
endfunction()

layer(classfile)
layer(verify classfile)
layer(library nlohmann_json zlib)
layer(files library)
layer(inputs classfile files minizip)
layer(trace classfile nlohmann_json)
layer(explain trace classfile)
layer(heap)
layer(runtime heap verify library files)
layer(tracer runtime trace)
layer(interpreter runtime tracer)
layer(natives runtime tracer zlib)
layer(jit interpreter)
layer(vm jit natives)
layer(compiler vm inputs explain)
