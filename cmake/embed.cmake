# Writes to OUTPUT the path and the bytes of each file under FOLDER, as a list of C++ initialisers.
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
set(text "")
foreach(path ${paths})
  file(READ "${FOLDER}/${path}" hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
  string(APPEND text "{\"${path}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "${text}")
