#pragma once

#include "jit/compilation.h"

namespace glassjar::jit {

// Adds the unit's function to the module, and gives the unit its place, its weight and its exits. False if the function
// is beyond wasm's limits.
bool write_function(Compilation& compilation);

}  // namespace glassjar::jit
