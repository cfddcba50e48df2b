#pragma once

#include <cstdint>
#include <expected>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "classfile/opcodes.h"

namespace glassjar {

// One instruction in its plainest form: `wide` is folded in, iload_0 to astore_3 become iload to astore, and ldc_w,
// goto_w and jsr_w become ldc, goto_ and jsr.
struct Bytecode {
  uint32_t bci = 0, next_bci = 0;
  Opcode opcode = Opcode::nop;
  // A local, a pushed value, a constant pool index, newarray's type or a branch's absolute target.
  int32_t operand = 0;
  // iinc's delta, multianewarray's dimensions or invokeinterface's count.
  int32_t second = 0;

  [[nodiscard]] uint16_t pool_index() const { return static_cast<uint16_t>(operand); }
  [[nodiscard]] uint32_t local() const { return static_cast<uint32_t>(operand); }
  [[nodiscard]] uint32_t target() const { return static_cast<uint32_t>(operand); }
};

// For code that is known to be valid.
Bytecode decode_bytecode(ByteSpan code, uint32_t bci);

enum class DecodeError : uint8_t { unknown_opcode, bad_wide, bad_switch, truncated };

// For any code. Only the instruction's extent is checked, not what its operands refer to.
std::expected<Bytecode, DecodeError> decode_bytecode_checked(ByteSpan code, uint32_t bci);

struct SwitchCase {
  int32_t key;
  uint32_t target;
};

struct SwitchTable {
  uint32_t default_target = 0;
  std::vector<SwitchCase> cases;
};

// Of a tableswitch or lookupswitch that decodes. Targets are absolute.
SwitchTable decode_switch(ByteSpan code, uint32_t bci);

// Calls `visit` with each offset that a branch or a switch names, a switch's default first.
template <typename Visitor>
void for_each_target(ByteSpan code, const Bytecode& instruction, const Visitor& visit) {
  if (is_branch(instruction.opcode)) visit(instruction.target());
  if (!is_switch(instruction.opcode)) return;
  const SwitchTable table = decode_switch(code, instruction.bci);
  visit(table.default_target);
  for (const SwitchCase& entry : table.cases) visit(entry.target);
}

// Where the table of the switch at `bci` starts, after its padding.
constexpr uint32_t switch_table_start(uint32_t bci) { return (bci + 4) & ~3U; }

// "[I" for newarray's operand 10. Empty for an operand that names no type.
std::string_view newarray_descriptor(int32_t array_type);

}  // namespace glassjar
