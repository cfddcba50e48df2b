set(rehearsal "${CMAKE_CURRENT_BINARY_DIR}/rehearsal")
glassjar_java(rehearsal OUTPUT "${rehearsal}" SOURCES Rehearsal.java)
glassjar_embed(vm rehearsal "${rehearsal}" rehearsal_classes.inc)
