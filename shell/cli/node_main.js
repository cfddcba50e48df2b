// Appended to Emscripten's module, which only defines `createGlassjar`, to make it a command.
/* global createGlassjar, process */
await createGlassjar({
  preRun: (module) => Object.assign(module.ENV, process.env, { GLASSJAR_PROGRAM_FOLDER: import.meta.dirname }),
});
