#pragma once

#include "jit/compilation.h"

namespace glassjar::jit {

// Removes the phis that have one value, and the nodes that nothing needs.
void clean_up(Graph& graph);

// An object that is only read, written and remembered for the interpreter is never allocated: its fields become values.
void replace_scalars(Compilation& compilation);

// In loops without calls: moves out what does not change, and replaces the range checks of a counted loop by checks
// before it. A simple one then takes several elements at a time.
void optimize_loops(Compilation& compilation);

}  // namespace glassjar::jit
