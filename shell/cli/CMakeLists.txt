file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(glassjar)
glassjar_target(glassjar)
target_link_libraries(glassjar PRIVATE launch engine cli11)
add_dependencies(glassjar class_library)
set_target_properties(glassjar PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS "GLASSJAR_VERSION=\"${PROJECT_VERSION}\"")

if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "_native.cpp$")
  foreach(script main mounts snapshot windows)
    set(${script} "${CMAKE_CURRENT_SOURCE_DIR}/node_${script}.js")
  endforeach()
  # The snapshots, which are taken after linking, hold classes of the library.
  set_target_properties(glassjar PROPERTIES SUFFIX .mjs
                        LINK_DEPENDS "${main};${mounts};${snapshot};${windows};${CLASS_LIBRARY_DIR}/manifest.json")
  target_link_libraries(glassjar PRIVATE snapshots)
  target_link_options(glassjar PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sENVIRONMENT=node -sEXPORT_NAME=createGlassjar
                      -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain
                      -sEXPORTED_FUNCTIONS=_main,_boot_ahead,_warm_javac,___emscripten_environ_constructor
                      "--post-js=${windows}" "--post-js=${mounts}" "--post-js=${snapshot}"
                      "--extern-post-js=${main}")
  add_custom_command(TARGET glassjar POST_BUILD
                     COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:glassjar> -Xshare:dump VERBATIM)
else()
  list(FILTER sources EXCLUDE REGEX "_node.cpp$")
  target_link_libraries(glassjar PRIVATE fence)
  # It starts sooner, and runs where the toolchain is not installed.
  target_link_options(glassjar PRIVATE -static-libstdc++ -static-libgcc)
endif()
target_sources(glassjar PRIVATE ${sources})
