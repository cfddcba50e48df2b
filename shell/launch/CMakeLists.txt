# The page's own thread only looks at programs, and has no VM.
add_library(program_layout STATIC argument_text.cpp program.cpp vm_options.cpp)
glassjar_target(program_layout)
target_include_directories(program_layout PUBLIC ..)
target_link_libraries(program_layout PUBLIC program PRIVATE engine)

add_library(launch STATIC launch.cpp named_language.cpp)
glassjar_target(launch)
target_link_libraries(launch PUBLIC program_layout javac)
