#pragma once

#include <optional>
#include <string_view>

#include "interpreter/instruction.h"
#include "jit/ir/type.h"

namespace glassjar::jit {

struct ArithmeticTypes {
  Type left, right, result;  // `none` for an operand that is absent, and for a branch's result
  bool right_is_constant = false;
};

// For arithmetic, conversions, comparisons and conditional branches.
std::optional<ArithmeticTypes> arithmetic_types(Operation operation);

}  // namespace glassjar::jit
