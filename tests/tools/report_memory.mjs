// For `node --import`: as the process ends, writes the size of its wasm memory to stderr.
/* global process, WebAssembly */
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parameters) => {
  const result = await instantiate(...parameters);
  const memory = Object.values((result.instance ?? result).exports).find((each) => each instanceof WebAssembly.Memory);
  process.on("exit", () => process.stderr.write(`${memory.buffer.byteLength}\n`));
  return result;
};
