# Each library is a target built from its sources alone, as their own CMake projects are slow to configure.
include(FetchContent)

# fetch(NAME INSTALLED ARCHIVE SHA256 [FILE VERSION_PATTERN]) sets <name>_dir. ./dev has the sources ready and names their
# folders in the environment; without it they are downloaded. Debian's come with no choice of version, so they are used
# only if FILE shows one of the archive's series.
function(fetch name installed archive sha256)
  string(TOUPPER ${name} upper)
  if(ARGC GREATER 4 AND IS_DIRECTORY "${installed}")
    set(text "")
    if(EXISTS "${installed}/${ARGV4}")
      file(READ "${installed}/${ARGV4}" text)
    endif()
    if(NOT text MATCHES "${ARGV5}")
      message(WARNING "${installed} is not of the version that Glassjar needs, so ${archive} is downloaded")
      set(installed "")
      unset(FETCHCONTENT_SOURCE_DIR_${upper} CACHE)
    endif()
  endif()
  if(IS_DIRECTORY "${installed}")
    set(FETCHCONTENT_SOURCE_DIR_${upper} "${installed}" CACHE PATH "Sources of ${name}" FORCE)
  endif()
  if(NOT archive MATCHES "^https:")
    set(archive https://github.com/${archive})
  endif()
  FetchContent_Declare(${name} URL ${archive} URL_HASH SHA256=${sha256} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(${name}_dir "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

function(header_library name)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${ARGN})
endfunction()

function(source_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDE;SOURCES")
  file(GLOB sources ${arg_SOURCES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${arg_INCLUDE})
  target_compile_options(${name} PRIVATE -w)
endfunction()

set(headers "$ENV{GLASSJAR_HEADERS}")
set(sources "$ENV{GLASSJAR_SOURCES}")

fetch(fmt "${headers}" fmtlib/fmt/archive/12.2.0.tar.gz
      8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)
source_library(fmt INCLUDE "${fmt_dir}/include" SOURCES "${CMAKE_CURRENT_LIST_DIR}/fmt.cpp")

fetch(unordered_dense "${headers}" martinus/unordered_dense/archive/v4.8.1.tar.gz
      9f7202ec6d8353932ef865d33f5872e4b7a1356e9032da7cd09c3a0c5bb2b7de)
header_library(unordered_dense "${unordered_dense_dir}/include")

fetch(nlohmann_json "${headers}" nlohmann/json/archive/v3.12.0.tar.gz
      4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
header_library(nlohmann_json "${nlohmann_json_dir}/include")

fetch(cli11 "${headers}" CLIUtils/CLI11/archive/v2.7.2.tar.gz
      46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)
header_library(cli11 "${cli11_dir}/include")

fetch(utfcpp "${headers}" nemtrif/utfcpp/archive/v4.09.tar.gz
      0902218f606e942ccc10724df8a988fc993c12da4b3adeace28a7f0211970e08)
header_library(utfcpp "${utfcpp_dir}/source" "${utfcpp_dir}/include")

fetch(zlib "${sources}/zlib" madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
      9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
      zlib.h [=[ZLIB_VERSION "1\.3[."]]=])
source_library(zlib INCLUDE "${zlib_dir}" SOURCES "${zlib_dir}/[acditu]*.c" "${zlib_dir}/zutil.c")
source_library(minizip INCLUDE "${zlib_dir}/contrib" SOURCES
               "${zlib_dir}/contrib/minizip/ioapi.c" "${zlib_dir}/contrib/minizip/unzip.c"
               "${zlib_dir}/contrib/minizip/zip.c")
target_link_libraries(minizip PUBLIC zlib)

# A few functions of each. Their headers are kept from the layers that do not call them.
set(routine_sources "$ENV{GLASSJAR_ROUTINE_SOURCES}")
fetch(musl "${routine_sources}/musl" https://musl.libc.org/releases/musl-1.2.5.tar.gz
      a9a118bbe84d8764da0ea0d28b3ab3fae8477fc7e4085d90102b8596fc7c75e4
      VERSION [[^1\.2\.]])
set(files exp exp_data log log_data log10 pow pow_data __rem_pio2 __rem_pio2_large __math_divzero __math_invalid
    __math_[oux]flow)
list(TRANSFORM files REPLACE ".+" "${musl_dir}/src/math/\\0.c")
source_library(musl_math SOURCES ${files})
target_compile_options(musl_math PRIVATE "-include${CMAKE_CURRENT_LIST_DIR}/musl_names.h"
                       "-iquote${musl_dir}/src/internal" "-iquote${musl_dir}/arch/generic")

fetch(libmd "${routine_sources}/libmd" https://archive.hadrons.org/software/libmd/libmd-1.1.0.tar.xz
      1bd6aa42275313af3141c7cf2e5b964e8b1fd488025caf2f971f43b00776b332)
file(CONFIGURE OUTPUT libmd/config.h CONTENT "#include <endian.h>\n#define SHA2_UNROLL_TRANSFORM\n")
source_library(libmd SOURCES "${libmd_dir}/src/md5.c" "${libmd_dir}/src/sha[12].c")
target_include_directories(libmd PRIVATE "${libmd_dir}/include" "${CMAKE_CURRENT_BINARY_DIR}/libmd")

fetch(zstd "${routine_sources}/libzstd" facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
      eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3
      lib/zstd.h "ZSTD_VERSION_MINOR +5")
source_library(zstd SOURCES "${zstd_dir}/lib/common/*.c" "${zstd_dir}/lib/decompress/*.c")
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_TRACE=0 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
# Only the packer compresses, and only at the highest levels. Under the sanitizers it would take minutes.
source_library(zstd_compress INCLUDE "${zstd_dir}/lib" SOURCES "${zstd_dir}/lib/compress/*.c")
set(faster_levels DFAST GREEDY LAZY LAZY2 BTLAZY2)
list(TRANSFORM faster_levels REPLACE ".+" "ZSTD_EXCLUDE_\\0_BLOCK_COMPRESSOR")
target_compile_definitions(zstd_compress PRIVATE ZSTD_TRACE=0 ${faster_levels})
target_compile_options(zstd_compress PRIVATE -fno-sanitize=all)
target_link_libraries(zstd_compress PRIVATE zstd)

fetch(googletest "${sources}/googletest" google/googletest/releases/download/v1.16.0/googletest-1.16.0.tar.gz
      78c676fc63881529bf97bf9d45948d905a66833fbfa5318ea2cd7478cb98f399
      CMakeLists.txt [[GOOGLETEST_VERSION 1\.16\.]])
source_library(googletest INCLUDE "${googletest_dir}/googletest/include" "${googletest_dir}/googlemock/include"
               SOURCES "${googletest_dir}/google*/src/*-all.cc" "${googletest_dir}/googlemock/src/gmock_main.cc")
target_include_directories(googletest PRIVATE "${googletest_dir}/googletest" "${googletest_dir}/googlemock")
target_compile_options(googletest PRIVATE -O0)

if(EMSCRIPTEN)
  fetch(sdl2 "${sources}/libsdl2" libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz
        f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934
        include/SDL_version.h "SDL_MINOR_VERSION +32")
  set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic haptic/dummy joystick locale
      loadso/dlopen misc power render render/opengles2 render/software sensor sensor/dummy stdlib thread
      thread/generic timer timer/unix video video/dummy video/yuv2rgb */emscripten)
  list(TRANSFORM folders REPLACE ".+" "${sdl2_dir}/src/\\0/*.c")
  source_library(sdl2 INCLUDE "${sdl2_dir}/include" SOURCES ${folders})
  target_compile_options(sdl2 PRIVATE -fwrapv-pointer)
elseif(GLASSJAR_DESKTOP)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
  add_library(sdl2 ALIAS PkgConfig::sdl2)
endif()

if(TARGET sdl2)
  fetch(imgui "${sources}/imgui" ocornut/imgui/archive/refs/tags/v1.92.2b.tar.gz
        da3d453cce74e0fb3d67f8d798a2a8d04fcaf0b33ce0e0131d0695dfc4f64191
        imgui.h [[IMGUI_VERSION +"1\.92\.]])
  source_library(imgui INCLUDE "${imgui_dir}" "${imgui_dir}/backends" SOURCES
                 "${imgui_dir}/imgui.cpp" "${imgui_dir}/imgui_draw.cpp" "${imgui_dir}/imgui_tables.cpp"
                 "${imgui_dir}/imgui_widgets.cpp" "${imgui_dir}/backends/imgui_impl_sdl2.cpp"
                 "${imgui_dir}/backends/imgui_impl_opengl3.cpp")
  target_compile_definitions(imgui PUBLIC IMGUI_USE_WCHAR32)
  target_link_libraries(imgui PUBLIC sdl2)
  if(EMSCRIPTEN)
    target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEBUG_TOOLS
                               IMGUI_DISABLE_FILE_FUNCTIONS)
    target_compile_options(imgui PRIVATE -Os)
    target_link_options(imgui PUBLIC -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  else()
    target_sources(imgui PRIVATE "${imgui_dir}/misc/cpp/imgui_stdlib.cpp")
    target_link_libraries(imgui PUBLIC ${CMAKE_DL_LIBS})
  endif()

  fetch(libunibreak "$ENV{GLASSJAR_TEXT_SOURCES}/libunibreak" adah1972/libunibreak/archive/refs/tags/libunibreak_6_1.tar.gz
        890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41
        src/unibreakbase.h "UNIBREAK_VERSION +0x06")
  source_library(unibreak INCLUDE "${libunibreak_dir}/src" SOURCES "${libunibreak_dir}/src/*def.c"
                 "${libunibreak_dir}/src/linebreak*.c" "${libunibreak_dir}/src/graphemebreak.c")
endif()
