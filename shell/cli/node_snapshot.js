// Part of Emscripten's glue: snapshots as files.
/* global Buffer, Module, fs, ENV, getEnvStrings, ___emscripten_environ_constructor */

Module.saveSnapshot = (path) => fs.writeFileSync(path, Buffer.concat(Module.takeSnapshot()));

Module.loadSnapshot = (path) => {
  const file = fs.openSync(path);
  Module.restoreSnapshot((bytes) => {
    if (fs.readSync(file, bytes) < bytes.length) throw new Error(`${path} is cut short`);
  });
  fs.closeSync(file);
};

// The C library has a copy of the environment in the memory that a snapshot replaces.
Module.useEnvironment = (variables) => {
  Object.assign(ENV, variables);
  getEnvStrings.strings = undefined;
  ___emscripten_environ_constructor();
};
