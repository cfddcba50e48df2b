#pragma once

#include "jit/compilation.h"

// The wasm functions of a unit: what stands around its lowered code, and the way in from the interpreter.
namespace glassjar {

// The signature of a compiled method.
wasm::Signature compiled_signature(const JavaSignature& signature);

// Adds the unit's functions to the module: its entry, and before it, unless it is a loop, the method itself.
void compile_unit(JitState& jit_state, uint32_t unit, wasm::Module& module);

}  // namespace glassjar
