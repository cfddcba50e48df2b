target_link_libraries(replay_tests PRIVATE replay engine)

# The dispatch corpus, with the names of its locals.
file(GLOB corpus CONFIGURE_DEPENDS ../corpus/dispatch/*.java)
glassjar_java(replay_corpus OUTPUT "${FIXTURES}/replay_corpus" SOURCES ${corpus} OPTIONS -g -nowarn)
add_dependencies(replay_tests replay_corpus)

# For ./dev bench.
add_executable(recording_cost EXCLUDE_FROM_ALL ../speed/recording/recording_cost.cpp)
glassjar_target(recording_cost test_headers)
target_link_libraries(recording_cost PRIVATE test_support replay engine)
glassjar_node_program(recording_cost)
