#pragma once

#include "jit/build/walker.h"

namespace glassjar::jit {

// At the walker's present call.
bool should_inline(const Walker& at, const InterpretedCode& body);

}  // namespace glassjar::jit
