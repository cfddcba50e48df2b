// What Glassjar needs from a browser, checked first so that the splash can name what is missing.

// Whether a module is valid whose one function, without parameters or result, has this code.
function accepts(...code: number[]): boolean {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const [types, functions] = [[1, 4, 1, 0x60, 0, 0], [3, 2, 1, 0]];
  const body = [0, ...code, 0x0b];
  return WebAssembly.validate(Uint8Array.from([header, types, functions, [10, body.length + 2, 1, body.length], body].flat()));
}

function hasWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

function abilities(): Record<string, boolean> {
  const wasm = "WebAssembly" in globalThis;
  return {
    WebAssembly: wasm,
    "WebAssembly exceptions": !wasm || accepts(0x06, 0x40, 0x19, 0x0b), // try catch_all end
    "WebAssembly SIMD": !wasm || accepts(0x41, 0, 0xfd, 0x0f, 0x1a), // i32.const 0, i8x16.splat, drop
    "WebGL 2": hasWebGl2(),
    "web workers": "Worker" in globalThis,
    OffscreenCanvas: "OffscreenCanvas" in globalThis,
    "ArrayBuffer.transfer": "transfer" in ArrayBuffer.prototype,
    "Response.bytes": "bytes" in Response.prototype,
  };
}

export function lackingAbilities(): string[] {
  return Object.entries(abilities()).flatMap(([name, has]) => (has ? [] : [name]));
}
