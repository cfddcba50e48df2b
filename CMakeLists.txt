cmake_minimum_required(VERSION 3.28)
project(glassjar VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/precompiled_header.cmake)
include(cmake/java.cmake)

add_subdirectory(core)
add_subdirectory(cmake/packer)
add_subdirectory(shell/engine)
foreach(folder shell/cli shell/ui shell/worker web examples)
  if(EXISTS "${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt" AND (EMSCRIPTEN OR folder MATCHES "cli|examples"))
    add_subdirectory(${folder})
  endif()
endforeach()

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
