# Each NAME_fuzzer.cpp is a libFuzzer target. They share the tests' sanitized build, to which counters are added where
# the fuzzers should explore. Tracing comparisons too would slow every test that runs Java.
set(counters -fsanitize-coverage=inline-8bit-counters,pc-table)
foreach(layer classfile verify runtime interpreter document)
  target_compile_options(${layer} PRIVATE ${counters})
endforeach()
target_compile_options(document PRIVATE -fsanitize-coverage=trace-cmp)

add_custom_target(fuzzers)
function(fuzzer name)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  glassjar_target(${name}_fuzzer test_headers)
  target_link_libraries(${name}_fuzzer PRIVATE test_support ${ARGN})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name}_fuzzer)
endfunction()

fuzzer(class_file explain)
fuzzer(descriptor explain)
fuzzer(document document zlib)
fuzzer(execution vm explain)
target_sources(execution_fuzzer PRIVATE bytecode_mutator.cpp)

file(GLOB seeds CONFIGURE_DEPENDS seeds/*.java ../corpus/dispatch/*.java)
foreach(name ArrayRules DataClasses FinallyBlocks IntegerEdges Lambdas NullMessages)
  list(APPEND seeds "${PROJECT_SOURCE_DIR}/tests/corpus/programs/${name}.java")
endforeach()
glassjar_java(fuzz_classes OUTPUT "${FIXTURES}/fuzz" SOURCES driver/Driver.java ${seeds} OPTIONS -nowarn)
add_dependencies(execution_fuzzer fuzz_classes class_library)
