# The target class_library fills CLASS_LIBRARY_DIR, the folder that a host serves pieces from.

add_library(whole_files STATIC whole_files.cpp)
glassjar_target(whole_files)
target_include_directories(whole_files PUBLIC .)

add_executable(packer layout_writer.cpp main.cpp pack_home.cpp)
glassjar_target(packer)
target_link_libraries(packer PRIVATE jdk_image whole_files zstd_compress)
glassjar_node_program(packer)

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/java/*.java")
# They run before java.lang.invoke is ready, and so must concatenate without it.
glassjar_support_classes(java.base SOURCES ${support_sources} OPTIONS -XDstringConcat=inline)
get_property(support GLOBAL PROPERTY GLASSJAR_SUPPORT_FOLDERS)
get_property(support_targets GLOBAL PROPERTY GLASSJAR_SUPPORT_TARGETS)
set(support_stamps ${support})
list(FILTER support_stamps INCLUDE REGEX "/")
list(TRANSFORM support_stamps APPEND .stamp)

# What the JDK's pieces depend on, beside the JDK.
set(rehearsal "${PROJECT_SOURCE_DIR}/core/vm/Rehearsal.java")
set(samples "${PROJECT_SOURCE_DIR}/core/javac/samples")
file(GLOB recipe CONFIGURE_DEPENDS *.cpp *.cmake training/*.java "${samples}/*" "${PROJECT_SOURCE_DIR}/core/jdk_image/[imp]*"
     "${rehearsal}" "${PROJECT_SOURCE_DIR}/core/javac/java/glassjar/compiler/Driver.java")
set(cache "$ENV{GLASSJAR_CACHE}")
if(NOT cache)
  set(cache "${CMAKE_CURRENT_BINARY_DIR}")
endif()
set(packer ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:packer>)

add_custom_command(
  OUTPUT "${CLASS_LIBRARY_DIR}/manifest.json"
  COMMAND "${CMAKE_COMMAND}" "-DPACKER=${packer}" "-DJDK_HOME=${JDK_HOME}" "-DJAVA=${JAVA}" "-DRECIPE=${recipe}"
          "-DCACHE=${cache}" "-DSUPPORT=${support}" "-DOUT=${CLASS_LIBRARY_DIR}"
          "-DREHEARSAL=${rehearsal}" "-DSAMPLES=${samples}" "-DDRIVER=${GLASSJAR_DRIVER}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/pack.cmake"
  DEPENDS packer compiler_driver ${recipe} ${support_targets} ${support_stamps}
  COMMENT "Packing the class library"
  VERBATIM)
add_custom_target(class_library ALL DEPENDS "${CLASS_LIBRARY_DIR}/manifest.json")
