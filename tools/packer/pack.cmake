# Packs the JDK into the cache, unless another build already has, then links its pieces into OUT and adds the
# support classes.

macro(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${work}" INPUT_FILE /dev/null COMMAND_ERROR_IS_FATAL ANY)
endmacro()

# train(NAME ARGUMENT...): runs a program on HotSpot, whatever its exit code, and lists in NAME.log the classes that it
# loads, and in NAME.err what it prints. As in Glassjar, there is no archive of shared classes, and the JDK reads its image as a file.
macro(train name)
  execute_process(COMMAND ${JAVA} -Xshare:off -Djdk.image.use.jvm.map=false -Djdk.image.map.all=false
                          -Xlog:class+load:file=${name}.log:none ${ARGN}
                  WORKING_DIRECTORY "${work}" INPUT_FILE /dev/null OUTPUT_QUIET ERROR_FILE "${work}/${name}.err")
endmacro()

set(key "${JDK_HOME}")
foreach(file "${JDK_HOME}/release" ${RECIPE})
  file(SHA1 "${file}" hash)
  string(SHA1 key "${key}${hash}")
endforeach()
string(SUBSTRING ${key} 0 10 key)
set(packed "${CACHE}/library-${key}")

file(LOCK "${CACHE}/library.lock")
if(NOT EXISTS "${packed}")
  set(work "${CACHE}/library-unfinished")
  set(training "${CMAKE_CURRENT_LIST_DIR}/training")
  file(REMOVE_RECURSE "${work}")
  file(MAKE_DIRECTORY "${work}/pieces")
  file(GLOB sources "${training}/*.java")
  run("${JDK_HOME}/bin/javac" -d classes ${sources} "${SAMPLES}/Everyday.java" "${REHEARSAL}")
  run("${JDK_HOME}/bin/jar" --create --file training.jar -C classes .)
  train(Starting -cp classes Starting)
  train(Everyday -cp training.jar Everyday)
  set(compile --patch-module "jdk.compiler=${DRIVER}" glassjar.compiler.Driver report.json -proc:none -g -d compiled
              --enable-preview --source=25)
  train(Compiling ${compile} "${SAMPLES}/Everyday.java" "${REHEARSAL}")
  train(Rejecting ${compile} "${SAMPLES}/Mistaken.java")
  foreach(sample Everyday Mistaken)
    train(Reading${sample} ${compile} -verbose "${SAMPLES}/${sample}.java")
  endforeach()
  run(${PACKER} home pieces "${JDK_HOME}" .)
  file(RENAME "${work}/pieces" "${packed}")
  file(REMOVE_RECURSE "${work}")
endif()
file(LOCK "${CACHE}/library.lock" RELEASE)

set(work "${OUT}")
file(REMOVE_RECURSE "${OUT}")
file(COPY "${packed}/manifest.json" DESTINATION "${OUT}")
file(GLOB pieces RELATIVE "${packed}" "${packed}/*.bin")
foreach(piece ${pieces})
  file(CREATE_LINK "${packed}/${piece}" "${OUT}/${piece}" COPY_ON_ERROR)
endforeach()
run(${PACKER} support . ${SUPPORT})

# The licence travels with the library.
file(COPY "${JDK_HOME}/legal" DESTINATION "${OUT}")
