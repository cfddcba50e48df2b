#pragma once

#include "runtime/host.h"

namespace glassjar {

// The wasm engine that this program runs in; null in a native build.
CodeInstaller* wasm_engine();

}  // namespace glassjar
