#pragma once

#include <memory>

#include "interpreter/interpreted_code.h"
#include "runtime/native_method.h"

namespace glassjar {

enum class Tracing : uint8_t { off, on };

// Turns a verified method's bytecode into register code. Null when its frame has more slots than can be named.
std::unique_ptr<InterpretedCode> translate(Method& method, Tracing tracing);

// For a method that has no bytecode, or whose bytecode is replaced: `body`, and a return of its result.
std::unique_ptr<InterpretedCode> wrap_instruction(Method& method, Instruction body);

}  // namespace glassjar
