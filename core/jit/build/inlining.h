#pragma once

#include "jit/build/walker.h"

namespace glassjar::jit {

// At the walker's present call, of which that share goes to this body.
bool should_inline(const Walker& at, const InterpretedCode& body, float share = 1);
// Such that a call would take most of its time.
bool is_small(Compilation& compilation, const InterpretedCode& body);

}  // namespace glassjar::jit
