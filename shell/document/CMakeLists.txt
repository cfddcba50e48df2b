add_library(document STATIC document.cpp)
glassjar_target(document)
target_include_directories(document PUBLIC ..)
target_link_libraries(document PRIVATE nlohmann_json zlib)
