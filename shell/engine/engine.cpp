#include "engine/engine.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// clang-format off
EM_JS_DEPS(engine, "$wasmTable");

// The table grows in large steps, since the engine tells every module that imports it.
EM_JS(uint32_t, reserve_table_entries, (uint32_t count), {
  const first = wasmTable.firstUnused ?? wasmTable.length;
  wasmTable.firstUnused = first + count;
  if (first + count > wasmTable.length) wasmTable.grow(Math.max(count, wasmTable.length));
  return first;
});

// snapshot.js says whether the modules are kept.
EM_JS(void, install_module, (const uint8_t* start, size_t size), {
  const bytes = HEAPU8.subarray(start >>> 0, (start >>> 0) + size);
  wasmTable.modules?.push(bytes.slice());
  new WebAssembly.Instance(new WebAssembly.Module(bytes), {"vm": {"memory": wasmMemory, "table": wasmTable}});
});
// clang-format on
#endif

namespace glassjar {

CodeInstaller* wasm_engine() {
#ifdef __EMSCRIPTEN__
  struct Engine final : CodeInstaller {
    uint32_t reserve_functions(uint32_t count) override { return reserve_table_entries(count); }
    void install(std::span<const uint8_t> module) override { install_module(module.data(), module.size()); }
    int64_t nanos() override { return static_cast<int64_t>(emscripten_get_now() * 1e6); }
  };
  static Engine engine;
  return &engine;
#else
  return nullptr;
#endif
}

}  // namespace glassjar
