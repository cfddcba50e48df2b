# glassjar_precompiled_header(NAME HEADER...): a target whose precompiled header others reuse.
function(glassjar_precompiled_header name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  target_precompile_headers(${name} PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE fmt unordered_dense)
  # The header holds this build's paths. ccache skips it and reads the .sum file in its place, so that clones can
  # share their object files.
  set_target_properties(${name} PROPERTIES CXX_COMPILER_LAUNCHER "")
  file(CONFIGURE OUTPUT CMakeFiles/${name}.dir/cmake_pch.hxx.pch.sum CONTENT "${ARGN}")
endfunction()

set(GLASSJAR_COMMON_HEADERS
    <algorithm> <array> <bit> <cmath> <cstdint> <cstring> <deque> <expected> <functional> <limits> <map> <memory>
    <optional> <ranges> <span> <string> <string_view> <utility> <variant> <vector>
    <ankerl/unordered_dense.h> <fmt/format.h>)
glassjar_precompiled_header(common_headers ${GLASSJAR_COMMON_HEADERS})

# glassjar_target(TARGET [PRECOMPILED_HEADER]): gives one of our own targets the warnings and the common headers.
function(glassjar_target target)
  set(headers ${ARGN} common_headers)
  list(GET headers 0 headers)
  target_compile_options(${target} PRIVATE ${GLASSJAR_WARNINGS})
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/core")
  target_link_libraries(${target} PUBLIC fmt unordered_dense)
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# glassjar_favour_size(TARGET): as wasm, for code that every visitor downloads and that no program's speed depends on.
if(EMSCRIPTEN)
  glassjar_precompiled_header(small_headers ${GLASSJAR_COMMON_HEADERS})
  target_compile_options(small_headers PRIVATE -Oz)
endif()
function(glassjar_favour_size target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz)
    set_property(TARGET ${target} PROPERTY PRECOMPILE_HEADERS_REUSE_FROM small_headers)
  endif()
endfunction()
