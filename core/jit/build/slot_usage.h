#pragma once

#include <array>
#include <string_view>

#include "interpreter/interpreted_code.h"

namespace glassjar::jit {

struct SlotRange {
  uint32_t first = 0, count = 0;
};

// The slots that an instruction reads, and those that it then writes.
struct SlotUsage {
  std::array<SlotRange, 3> reads, writes;
};

SlotUsage slot_usage(const InterpretedCode& code, uint32_t index);

Bytecode bytecode_of(const InterpretedCode& code, uint32_t index);
// Of the field or the method that a bytecode names.
std::string_view member_descriptor(const InterpretedCode& code, const Bytecode& source);

constexpr bool is_between(Operation operation, Operation first, Operation last) {
  return first <= operation && operation <= last;
}

constexpr bool is_link_to(Operation operation) {
  return is_between(operation, Operation::link_to_static, Operation::link_to_interface);
}

}  // namespace glassjar::jit
