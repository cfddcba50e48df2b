// Appended to Emscripten's module, which only defines `createGlassjar`, to make it a command.
/* global createGlassjar, process */
const commandLine = process.argv.slice(2);
const isDumping = commandLine.join(" ") === "-Xshare:dump";
const glassjar = await createGlassjar({ thisProgram: "glassjar" });
const here = glassjar.pathFromHost(import.meta.dirname);
const [plain, withJavac] = [`${here}/glassjar.snapshot`, `${here}/javac.snapshot`];

// A wrong guess costs only time: either snapshot can do anything.
function mayCompile(word, index) {
  if (/\.(java|zip)$|^--source/i.test(word)) return true;
  const mayBeInput = !word.startsWith("-") && !commandLine[index - 1]?.startsWith("-");
  return mayBeInput && process.getBuiltinModule("fs").existsSync(`${word}/`);
}

if (isDumping) {
  // A snapshot must not hold the environment or the paths of the machine that took it.
  process.chdir(import.meta.dirname);
  glassjar.useEnvironment({ GLASSJAR_LIBRARY_FOLDER: "library" });
  glassjar.expectSnapshot(true);
  for (const [prepare, snapshot] of [[glassjar._boot_ahead, plain], [glassjar._warm_javac, withJavac]]) {
    if (prepare() !== 0) process.exit(1);
    glassjar.saveSnapshot(snapshot);
  }
} else {
  glassjar.loadSnapshot(commandLine.some(mayCompile) ? withJavac : plain);
  // All that the module is given, a corrupted VM could read.
  const wanted = ["CLASSPATH", "TZ", "GLASSJAR_STRESS_GC", "GLASSJAR_STRESS_JIT", "GLASSJAR_STRESS_YIELD"];
  glassjar.useEnvironment({
    ...Object.fromEntries(wanted.map((name) => [name, process.env[name]])),
    GLASSJAR_LIBRARY_FOLDER: glassjar.pathFromHost(process.env.GLASSJAR_LIBRARY_FOLDER ?? `${import.meta.dirname}/library`),
  });
  glassjar.callMain(commandLine);
}
