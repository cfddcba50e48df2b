# The target api is libglassjar.so natively, and the npm package's module in wasm.
if(EMSCRIPTEN)
  add_executable(api job.cpp bindings.cpp)
  target_link_libraries(api PRIVATE page_module worker_runner)
  target_link_options(api PRIVATE -sENVIRONMENT=worker)
  set_target_properties(api PROPERTIES SUFFIX .mjs)
else()
  add_library(api_wire STATIC wire.cpp)
  glassjar_target(api_wire)
  target_link_libraries(api_wire PUBLIC fence)

  add_library(child_runner STATIC child_runner.cpp)
  glassjar_target(child_runner)
  target_link_libraries(child_runner PUBLIC worker_messages fence)

  add_executable(api_child child_native.cpp job.cpp)
  glassjar_target(api_child)
  target_link_libraries(api_child PRIVATE api_wire child_runner worker_runner)
  target_link_options(api_child PRIVATE -static-libstdc++ -static-libgcc)
  set_target_properties(api_child PROPERTIES OUTPUT_NAME child RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

  add_library(api SHARED run_native.cpp)
  add_dependencies(api api_child)
  # It has its own C++ library and shows none of it, so an older compiler can use it. With all its symbols bound inside,
  # it can be made of the runner's objects, which are position-independent as an executable's are.
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  target_link_options(api PRIVATE -fuse-ld=lld -static-libstdc++ -static-libgcc
                      LINKER:-Bsymbolic "LINKER:--version-script=${exports}")
  # The sanitizers' runtime comes with the executable.
  if(NOT GLASSJAR_SANITIZE)
    target_link_options(api PRIVATE LINKER:--no-undefined)
  endif()
  target_link_libraries(api PRIVATE api_wire ${CMAKE_DL_LIBS})
  # SOVERSION goes up whenever a type of glassjar.h changes its layout.
  set_target_properties(api PROPERTIES OUTPUT_NAME glassjar SOVERSION 0.2
                        EXCLUDE_FROM_ALL OFF POSITION_INDEPENDENT_CODE OFF DEFINE_SYMBOL "" LINK_DEPENDS "${exports}")
endif()
glassjar_target(api)
