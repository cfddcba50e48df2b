#pragma once

#include "jit/compilation.h"
#include "jit/wasm/homes.h"

namespace glassjar::jit {

// The record by which the VM finds an exit's values. Those in locals are spilled one after another.
const Exit& record_exit(Compilation& compilation, const Schedule::PlannedExit& planned, const Homes& homes);

// What the interpreter's frames would take at that exit.
uint32_t java_bytes_at(const Exit& exit);

}  // namespace glassjar::jit
