export interface ModuleOptions {
  canvas?: HTMLCanvasElement;
  locateFile(name: string): string;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}

// Makes Emscripten's glue use a module that we have downloaded and compiled ourselves.
export function instantiator(module: WebAssembly.Module, seen?: (instance: WebAssembly.Instance) => void): ModuleOptions {
  return {
    locateFile: (name) => name,
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(module, imports).then((instance) => {
        seen?.(instance);
        done(instance);
      }, reportError);
    },
  };
}

// For bytes that have been copied. A jar's are freed now, and not at some later collection.
export function free(bytes: Uint8Array<ArrayBuffer>): void {
  bytes.buffer.transfer(0);
}
