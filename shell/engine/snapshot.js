// Part of Emscripten's glue. Between calls, all of the module's state is in its memory and in the modules that the VM
// has compiled, so an image of those is a snapshot. It starts with 32-bit words: the memory's size, the first unused
// place in the table, the numbers of runs and of modules, each run's start and end, and each module's size. The runs'
// bytes follow, and then the modules'. What lies between runs is zero.
/* global WebAssembly, Module, HEAPU8, wasmMemory, wasmTable, growMemory, _end_of_used_memory, _zero_free_memory */

const SNAPSHOT_PAGE = 4096;

// An engine does not give back a module's bytes, so whoever means to take a snapshot says so before anything runs.
Module.expectSnapshot = (does) => (wasmTable.modules = does ? [] : undefined);

// Its parts are views of the memory, and last until the next call.
Module.takeSnapshot = () => {
  _zero_free_memory();
  const words = new Int32Array(HEAPU8.buffer);
  const isZero = (start) => {
    for (let at = start / 4, end = at + SNAPSHOT_PAGE / 4; at < end; at++) if (words[at] !== 0) return false;
    return true;
  };
  const runs = [];
  for (let start = 0; start < HEAPU8.length; start += SNAPSHOT_PAGE) {
    if (isZero(start)) continue;
    if (runs.at(-1)?.[1] === start) runs.at(-1)[1] += SNAPSHOT_PAGE;
    else runs.push([start, start + SNAPSHOT_PAGE]);
  }
  const { modules } = wasmTable;
  const counts = [HEAPU8.length, wasmTable.firstUnused ?? wasmTable.length, runs.length, modules.length];
  const header = Uint32Array.from([...counts, ...runs.flat(), ...modules.map(({ length }) => length)]);
  return [new Uint8Array(header.buffer), ...runs.map(([start, end]) => HEAPU8.subarray(start, end)), ...modules];
};

// `fill` puts the snapshot's next bytes in an array.
Module.restoreSnapshot = (fill) => {
  const words = (count) => {
    const array = new Uint32Array(count);
    fill(new Uint8Array(array.buffer));
    return array;
  };
  const [size, firstUnused, runCount, moduleCount] = words(4);
  const [bounds, moduleSizes] = [words(2 * runCount), words(moduleCount)];
  HEAPU8.fill(0, 0, _end_of_used_memory());
  if (size > HEAPU8.length && !growMemory(size)) throw new RangeError("there is no memory for the snapshot");
  for (let run = 0; run < runCount; run++) fill(HEAPU8.subarray(bounds[2 * run], bounds[2 * run + 1]));
  wasmTable.grow(firstUnused - wasmTable.length);
  for (const moduleSize of moduleSizes) {
    const bytes = new Uint8Array(moduleSize);
    fill(bytes);
    wasmTable.modules?.push(bytes);
    new WebAssembly.Instance(new WebAssembly.Module(bytes), { vm: { memory: wasmMemory, table: wasmTable } });
  }
};
