# Fills LICENSES_DIR with the licences of all that this build's programs contain, taken from the packages they came in.
# web/licenses.ts adds those of the site's npm packages.
set(LICENSES_DIR "${PROJECT_BINARY_DIR}/licenses")
file(REMOVE_RECURSE "${LICENSES_DIR}")
configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${LICENSES_DIR}/LICENSE" COPYONLY)
configure_file("${PROJECT_SOURCE_DIR}/NOTICE.md" "${LICENSES_DIR}/NOTICE.md" COPYONLY)

# license(NAME PATTERN...): adds the files that match to NAME.txt.
function(license name)
  file(GLOB files ${ARGN})
  if(NOT files)
    message(FATAL_ERROR "The licence of ${name} is not at ${ARGN}")
  endif()
  foreach(file ${files})
    file(READ "${file}" text)
    file(APPEND "${LICENSES_DIR}/${name}.txt" "${text}\n")
  endforeach()
endfunction()

# license_in_header(NAME PATTERN...): the same, for the comments above a header's first directive.
function(license_in_header name)
  file(GLOB header ${ARGN})
  file(READ "${header}" text)
  string(FIND "${text}" "\n#if" end)
  string(SUBSTRING "${text}" 0 ${end} text)
  file(APPEND "${LICENSES_DIR}/${name}.txt" "${text}")
endfunction()

# An upstream archive has its licence at its root. conda does not install them, so ./dev keeps them apart.
foreach(name fmt unordered_dense nlohmann_json cli11)
  license(${name} "${${name}_dir}/LICENSE*" "$ENV{GLASSJAR_LICENSES}/${name}/LICENSE*")
endforeach()
license_in_header(utfcpp "${utfcpp_dir}/source/utf8.h" "${utfcpp_dir}/include/utf8.h")
license(musl "${musl_dir}/COPYRIGHT")
license(libmd "${libmd_dir}/COPYING")
license(zlib "${zlib_dir}/LICENSE")
license(zstd "${zstd_dir}/LICENSE")
license_in_header(minizip "${zlib_dir}/contrib/minizip/unzip.h")

# Parts of nlohmann_json have other authors, whom only their headers name.
file(GLOB_RECURSE headers "${nlohmann_json_dir}/include/nlohmann/*.hpp")
set(authors "")
foreach(header ${headers})
  file(STRINGS "${header}" lines REGEX "SPDX-FileCopyrightText" ENCODING UTF-8)
  list(APPEND authors ${lines})
endforeach()
list(REMOVE_DUPLICATES authors)
list(JOIN authors "\n" authors)
file(APPEND "${LICENSES_DIR}/nlohmann_json.txt" "${authors}\n")

if(EMSCRIPTEN)
  set(system "${EMSCRIPTEN_ROOT_PATH}/system/lib")
  license(emscripten "${EMSCRIPTEN_ROOT_PATH}/LICENSE" "${EMSCRIPTEN_ROOT_PATH}/AUTHORS")
  foreach(name libcxx libcxxabi libunwind compiler-rt)
    license(${name} "${system}/${name}/LICENSE.TXT")
  endforeach()
  license(imgui "${imgui_dir}/LICENSE.txt")
  license(libunibreak "${libunibreak_dir}/LICENCE")
  license(sdl2 "${sdl2_dir}/LICENSE.txt" "${sdl2_dir}/src/video/yuv2rgb/LICENSE")
else()
  # Where conda, Debian and Fedora keep it.
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH programs)
  file(GLOB exception "${programs}/../share/licenses/libstdc++/RUNTIME*")
  if(NOT exception)
    set(exception "/usr/share/doc/libstdc++6/copyright" "/usr/share/licenses/*gcc*/COPYING.RUNTIME")
  endif()
  license(gcc-runtime ${exception})
endif()

file(STRINGS "${JDK_HOME}/release" version REGEX "^JAVA_VERSION=")
string(REGEX MATCH "[0-9.]+" version "${version}")
file(WRITE "${LICENSES_DIR}/openjdk.txt"
     "The class library is that of OpenJDK ${version}. Its source is at\n"
     "https://github.com/openjdk/jdk25u/tree/jdk-${version}-ga\n"
     "The notices of the works that it includes are in library/legal.\n\n")
license(openjdk "${JDK_HOME}/legal/java.base/[A-Z][A-Z]*")
