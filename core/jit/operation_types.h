#pragma once

#include <optional>
#include <string_view>

#include "interpreter/instruction.h"
#include "jit/wasm_module.h"

namespace glassjar {

struct ArithmeticTypes {
  wasm::Type left, right, result;  // `none` for an operand that is absent, and for a branch's result
  bool right_is_constant = false;
};

// For arithmetic, conversions, comparisons and conditional branches.
std::optional<ArithmeticTypes> arithmetic_types(Operation operation);

// By the first character of a descriptor.
constexpr wasm::Type wasm_type(char descriptor) {
  switch (descriptor) {
    case 'V': return wasm::Type::none;
    case 'J': return wasm::Type::i64;
    case 'F': return wasm::Type::f32;
    case 'D': return wasm::Type::f64;
    default: return wasm::Type::i32;
  }
}

constexpr uint32_t slots_of(wasm::Type type) {
  if (type == wasm::Type::none) return 0;
  return wasm::is_wide(type) ? 2 : 1;
}

// A method's own parameters and result.
struct JavaSignature {
  JavaSignature(std::string_view descriptor, bool has_receiver);

  std::vector<wasm::Type> parameters;
  wasm::Type result;
};

}  // namespace glassjar
