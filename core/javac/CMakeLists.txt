# The driver is patched into jdk.compiler. Its classes are built into this library.
set(driver "${CMAKE_CURRENT_BINARY_DIR}/driver")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS java/*.java)
glassjar_java(compiler_driver OUTPUT "${driver}" SOURCES ${sources}
              OPTIONS -Xlint:all -Werror -XDstringConcat=inline --patch-module jdk.compiler=java)
set(GLASSJAR_DRIVER "${driver}" CACHE INTERNAL "The folder of the javac driver's classes")
glassjar_embed(javac compiler_driver "${driver}" driver_classes.inc)

# What javac rehearses with.
set(samples "${CMAKE_CURRENT_BINARY_DIR}/samples")
file(GLOB sources CONFIGURE_DEPENDS samples/*.java)
add_custom_command(OUTPUT "${samples}.stamp"
                   COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/samples" "${samples}"
                   COMMAND "${CMAKE_COMMAND}" -E touch "${samples}.stamp"
                   DEPENDS ${sources} VERBATIM)
add_custom_target(compiler_samples DEPENDS "${samples}.stamp")
glassjar_embed(javac compiler_samples "${samples}" samples.inc)
