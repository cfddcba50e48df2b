set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS ON) # TRY is a statement expression
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Java rounds after every floating-point operation, and the same bytes of its heap are read as many types.
add_compile_options(-ffp-contract=off -fno-strict-aliasing)
set(GLASSJAR_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  set(features -fwasm-exceptions -msimd128)
  add_compile_options(${features})
  add_link_options(${features} -Wno-version-check -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=2MB)
endif()

if(GLASSJAR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE}")
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

# glassjar_node_program(TARGET): as wasm, the program runs under Node with the host's files.
function(glassjar_node_program target)
  if(EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES SUFFIX .cjs)
    target_link_options(${target} PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME -sENVIRONMENT=node)
  endif()
endfunction()
