// For `node --import`: as the process ends, writes the size of its wasm memory to the file $MEMORY_REPORT.
/* global process, WebAssembly */
import { writeFileSync } from "node:fs";

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parameters) => {
  const result = await instantiate(...parameters);
  const memory = Object.values((result.instance ?? result).exports).find((each) => each instanceof WebAssembly.Memory);
  process.on("exit", () => writeFileSync(process.env.MEMORY_REPORT, String(memory.buffer.byteLength)));
  return result;
};
