set(table "${CMAKE_CURRENT_BINARY_DIR}/layers.cmake")
file(WRITE "${table}" "")
add_custom_target(check_includes
  COMMAND "${CMAKE_COMMAND}" "-DCORE=${CMAKE_CURRENT_SOURCE_DIR}" "-DTABLE=${table}"
          -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake"
  COMMENT "Checking the layers' includes"
  VERBATIM)
set(minizip_uses zlib)

# layer(FOLDER DEPENDENCY... [WITH FOLDER]): a static library of the sources under core/FOLDER, named as the folder with
# "_" for "/". A CMakeLists.txt there adds to it. WITH names a second folder of the same library.
# A layer depends only on what stands before it, and includes only what it depends on, directly or not.
function(layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" WITH "")
  string(REPLACE / _ name ${folder})
  set(folders ${folder} ${arg_WITH})
  set(uses fmt unordered_dense utfcpp)
  foreach(dependency ${arg_UNPARSED_ARGUMENTS})
    if(NOT TARGET ${dependency})
      message(FATAL_ERROR "The layer ${name} may not depend on ${dependency}, which does not stand before it.")
    endif()
    list(APPEND uses ${dependency} ${${dependency}_uses})
  endforeach()
  list(REMOVE_DUPLICATES uses)
  set(${name}_uses ${uses} PARENT_SCOPE)
  file(APPEND "${table}" "list(APPEND layers ${name})\nset(${name}_uses ${uses})\nset(${name}_folders ${folders})\n")

  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  add_library(${name} STATIC ${sources})
  glassjar_target(${name})
  target_link_libraries(${name} PUBLIC utfcpp ${arg_UNPARSED_ARGUMENTS})
  add_dependencies(${name} check_includes)
  file(GLOB additions CONFIGURE_DEPENDS ${folder}/CMakeLists.txt)
  if(additions)
    add_subdirectory(${folder})
  endif()
endfunction()

layer(classfile)
layer(text classfile nlohmann_json)
layer(verify classfile)
layer(jdk_image nlohmann_json zlib zstd)
layer(file_system jdk_image)
layer(program classfile text file_system minizip)
layer(trace/records classfile text)
layer(explain trace_records classfile nlohmann_json)
layer(heap)
# Resolving loads classes, and linking a class asks what overrides what, so the two are one library.
layer(runtime heap verify jdk_image file_system WITH dispatch)
layer(trace/recorder runtime trace_records)
layer(interpreter runtime trace_recorder)
layer(natives runtime trace_recorder zlib libmd musl_math)
layer(jit interpreter)
layer(debugger interpreter)
layer(vm jit debugger natives)
layer(replay vm)
layer(javac vm program explain)

glassjar_favour_size(text)
glassjar_favour_size(program)
glassjar_favour_size(explain)
