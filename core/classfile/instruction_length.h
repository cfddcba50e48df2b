#pragma once

#include "classfile/opcodes.h"

namespace glassjar {

// With the opcode. 1 for a switch and for `wide`, whose lengths vary.
constexpr uint32_t fixed_length(OperandFormat format) {
  using enum OperandFormat;
  switch (format) {
    case byte:
    case local:
    case constant_byte:
    case array_type: return 2;
    case short_value:
    case increment:
    case constant:
    case branch: return 3;
    case dimensions: return 4;
    case call_site:
    case far_branch: return 5;
    default: return 1;
  }
}

}  // namespace glassjar
