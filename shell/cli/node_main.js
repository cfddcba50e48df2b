// Appended to Emscripten's module, which only defines `createGlassjar`, to make it a command.
/* global createGlassjar, process */
const snapshot = `${import.meta.dirname}/glassjar.snapshot`;
const commandLine = process.argv.slice(2);
const isDumping = commandLine.join(" ") === "-Xshare:dump";

// A snapshot must not hold the environment or the paths of the machine that took it.
if (isDumping) process.chdir(import.meta.dirname);
const environment = isDumping
  ? { GLASSJAR_LIBRARY_FOLDER: "library" }
  : { GLASSJAR_LIBRARY_FOLDER: `${import.meta.dirname}/library`, ...process.env };
const preRun = (module) => Object.assign(module.ENV, environment);
const glassjar = await createGlassjar({ thisProgram: "glassjar", preRun });

if (isDumping) {
  process.exitCode = glassjar._boot_ahead();
  if (process.exitCode === 0) glassjar.saveSnapshot(snapshot);
} else {
  glassjar.restoreSnapshot(snapshot);
  // The snapshot has replaced the C library's copy of the environment.
  glassjar.___emscripten_environ_constructor();
  glassjar.callMain(commandLine);
}
