# cmake -DCORE=folder -DTABLE=file -P check_includes.cmake
# Fails when a file of core includes what its layer may not use. All layers share one include path, so the compiler
# would not notice. TABLE sets `layers`, `<layer>_folders`, and `<layer>_uses` to all that a layer depends on, directly
# or not.
cmake_minimum_required(VERSION 3.28)
include("${TABLE}")

# The libraries of cmake/libraries.cmake, by how their headers' paths begin.
set(library_fmt fmt)
set(library_ankerl unordered_dense)
set(library_utf8.h utfcpp)
set(library_nlohmann nlohmann_json)
set(library_zlib.h zlib)
set(library_zstd.h zstd)
set(library_minizip minizip)

set(standard_headers_of_the_system csignal cstdio ctime filesystem fstream future iostream print thread)
set(outside "core knows nothing of the shells or the platform. Ask the outside world through Host (runtime/host.h).")

# Sets `reason`, which is empty when the layer may include the header.
function(judge layer header)
  string(REGEX MATCH "^[^/]*" owner "${header}")
  set(library "${library_${owner}}")
  if(library)
    set(owner ${library})
  endif()
  foreach(other ${layers})
    foreach(folder ${${other}_folders})
      if(header MATCHES "^${folder}/")
        set(owner ${other})
      endif()
    endforeach()
  endforeach()

  set(reason "")
  if(header MATCHES "(^|/)\\.\\./|^/")
    set(reason "an include starts at core's root, so that it names its layer.")
  elseif(owner STREQUAL layer OR owner IN_LIST ${layer}_uses)
  elseif(owner STREQUAL "base") # headers that every layer may use
  elseif(header MATCHES "^[^/]*\\.inc$") # made by the build
  elseif(owner STREQUAL "messages" AND (layer STREQUAL "text" OR "text" IN_LIST ${layer}_uses)) # made from the catalogue
  elseif(layer IN_LIST ${owner}_uses)
    set(reason "${owner} is above ${layer}, and depends on it. Move what both need down, or pass it in.")
  elseif(owner IN_LIST layers OR library)
    set(reason "${layer} does not depend on ${owner}. If it should, say so in core/CMakeLists.txt.")
  elseif(header IN_LIST standard_headers_of_the_system OR NOT header MATCHES "^[a-z_]+$")
    set(reason "${outside}")
  endif()
  return(PROPAGATE reason)
endfunction()

set(count 0)
set(base_folders base)
foreach(layer base ${layers})
  list(TRANSFORM ${layer}_folders REPLACE ".+" "${CORE}/\\0/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files RELATIVE "${CORE}" ${patterns})
  list(FILTER files INCLUDE REGEX "\\.(h|cpp|def)$")
  foreach(file ${files})
    file(STRINGS "${CORE}/${file}" lines REGEX "^[ \t]*#[ \t]*include" ENCODING UTF-8)
    foreach(line ${lines})
      if(line MATCHES "^[ \t]*#[ \t]*include[ \t]*[\"<]([^\">]+)")
        set(header "${CMAKE_MATCH_1}")
        judge(${layer} "${header}")
        if(reason)
          message("core/${file}: error: may not include ${header}: ${reason}")
          math(EXPR count "${count} + 1")
        endif()
      endif()
    endforeach()
  endforeach()
endforeach()
if(count GREATER 0)
  message(FATAL_ERROR "Includes that go against the layers: ${count}")
endif()
