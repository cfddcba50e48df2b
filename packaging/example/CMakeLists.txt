cmake_minimum_required(VERSION 3.16)
project(trace_calls LANGUAGES CXX)

find_package(glassjar 0.1 REQUIRED)
add_executable(trace_calls main.cpp)
target_link_libraries(trace_calls PRIVATE glassjar::glassjar)
