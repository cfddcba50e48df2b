# The driver is patched into jdk.compiler. Its classes are built into this library.
set(driver "${CMAKE_CURRENT_BINARY_DIR}/driver")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS java/*.java)
glassjar_java(compiler_driver OUTPUT "${driver}" SOURCES ${sources}
              OPTIONS -Xlint:all -Werror -XDstringConcat=inline --patch-module jdk.compiler=java)
set(GLASSJAR_DRIVER "${driver}" CACHE INTERNAL "The folder of the javac driver's classes")

add_custom_command(
  OUTPUT driver_classes.inc
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${driver}" -DOUTPUT=driver_classes.inc -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS "${driver}.stamp" embed.cmake
  VERBATIM)
add_custom_target(compiler_driver_embedded DEPENDS driver_classes.inc)
add_dependencies(compiler_driver_embedded compiler_driver)
add_dependencies(compiler compiler_driver_embedded)
target_include_directories(compiler SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
