find_program(JAVAC javac HINTS "$ENV{JAVA_HOME}/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(REAL_PATH "${JAVAC}" JDK_HOME)
cmake_path(GET JDK_HOME PARENT_PATH JDK_HOME)
cmake_path(GET JDK_HOME PARENT_PATH JDK_HOME)
file(STRINGS "${JDK_HOME}/release" jdk_version REGEX "^JAVA_VERSION=\"25")
if(NOT jdk_version)
  message(FATAL_ERROR "${JDK_HOME} is not JDK 25. Set JAVA_HOME, or build with ./dev.")
endif()

# Short runs start faster, and cost less, without the optimising compiler.
set(QUICK_JVM -XX:TieredStopAtLevel=1 -XX:+UseSerialGC)
set(JAVA "${JDK_HOME}/bin/java" ${QUICK_JVM})
list(TRANSFORM QUICK_JVM PREPEND -J)

# glassjar_java(TARGET OUTPUT folder SOURCES file... [OPTIONS flag...] [DEPENDS file...])
# Compiles the sources into an emptied folder, then touches folder.stamp.
function(glassjar_java target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" OUTPUT "SOURCES;OPTIONS;DEPENDS")
  add_custom_command(
    OUTPUT "${arg_OUTPUT}.stamp"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${arg_OUTPUT}"
    COMMAND "${JAVAC}" ${QUICK_JVM} -encoding UTF-8 -d "${arg_OUTPUT}" ${arg_OPTIONS} ${arg_SOURCES}
    COMMAND "${CMAKE_COMMAND}" -E touch "${arg_OUTPUT}.stamp"
    DEPENDS ${arg_SOURCES} ${arg_DEPENDS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Compiling Java for ${target}"
    VERBATIM)
  add_custom_target(${target} DEPENDS "${arg_OUTPUT}.stamp")
endfunction()

# glassjar_embed(TARGET JAVA_TARGET FOLDER HEADER): lets TARGET include the classes that glassjar_java put in FOLDER.
function(glassjar_embed target java_target folder header)
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  add_custom_command(
    OUTPUT ${header}
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" -DOUTPUT=${header} -P "${script}"
    DEPENDS "${folder}.stamp" "${script}"
    VERBATIM)
  add_custom_target(${java_target}_embedded DEPENDS ${header})
  add_dependencies(${java_target}_embedded ${java_target})
  add_dependencies(${target} ${java_target}_embedded)
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

set(CLASS_LIBRARY_DIR "${PROJECT_BINARY_DIR}/library")

# glassjar_support_classes(MODULE SOURCES file... [OPTIONS flag...])
# Compiles classes as part of a module of the JDK, where the class library will find them.
function(glassjar_support_classes module)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OPTIONS")
  set(folder "${PROJECT_BINARY_DIR}/support/${module}")
  glassjar_java(${module}_support OUTPUT "${folder}" SOURCES ${arg_SOURCES}
                OPTIONS --patch-module "${module}=${PROJECT_SOURCE_DIR}/core" -implicit:none ${arg_OPTIONS})
  set_property(GLOBAL APPEND PROPERTY GLASSJAR_SUPPORT_FOLDERS ${module} "${folder}")
  set_property(GLOBAL APPEND PROPERTY GLASSJAR_SUPPORT_TARGETS ${module}_support)
endfunction()
