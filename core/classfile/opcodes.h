#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace glassjar {

enum class Opcode : uint8_t {
#define OPCODE(name, format, effect) name,
#include "classfile/opcodes.def"
#undef OPCODE
};

// What follows an opcode in the code array.
enum class OperandFormat : uint8_t {
  none,
  byte,           // a signed byte
  short_value,    // a signed 16-bit value
  local,          // a local's index
  implied_local,  // nothing: the opcode names the local
  increment,      // a local's index and a signed delta
  constant_byte,  // an 8-bit constant pool index
  constant,       // a 16-bit constant pool index
  call_site,      // a constant pool index and two more bytes
  dimensions,     // a constant pool index and a count
  array_type,     // newarray's code for a primitive type
  branch,         // a signed 16-bit offset
  far_branch,     // a signed 32-bit offset
  switch_table,   // padding, then a table
  wide_prefix,    // another instruction, with 16-bit operands
};

struct OpcodeInfo {
  std::string_view name;
  OperandFormat format;
  std::string_view effect;
};

inline constexpr std::array<OpcodeInfo, std::to_underlying(Opcode::jsr_w) + 1> kOpcodes{{
#define OPCODE(name, format, effect) {#name, OperandFormat::format, effect},
#include "classfile/opcodes.def"
#undef OPCODE
}};

constexpr std::string_view mnemonic(Opcode opcode) {
  std::string_view name = kOpcodes[std::to_underlying(opcode)].name;
  if (name.ends_with('_')) name.remove_suffix(1);
  return name;
}

constexpr OperandFormat operand_format(Opcode opcode) { return kOpcodes[std::to_underlying(opcode)].format; }

// "JI:J" for lshl; see opcodes.def.
constexpr std::string_view stack_effect(Opcode opcode) { return kOpcodes[std::to_underlying(opcode)].effect; }

// The place of an opcode in its family: `dload - iload` is 3.
constexpr int operator-(Opcode last, Opcode first) { return std::to_underlying(last) - std::to_underlying(first); }

constexpr bool is_between(Opcode opcode, Opcode first, Opcode last) { return first <= opcode && opcode <= last; }

constexpr bool is_invoke(Opcode opcode) { return is_between(opcode, Opcode::invokevirtual, Opcode::invokedynamic); }
constexpr bool is_switch(Opcode opcode) { return operand_format(opcode) == OperandFormat::switch_table; }

// Of an invoke instruction.
constexpr bool has_receiver(Opcode opcode) { return opcode != Opcode::invokestatic && opcode != Opcode::invokedynamic; }

// Whether the operand is the offset of another instruction.
constexpr bool is_branch(Opcode opcode) {
  return operand_format(opcode) == OperandFormat::branch || operand_format(opcode) == OperandFormat::far_branch;
}

// Whether control can pass straight to the next instruction. After a jsr it gets there only through a ret.
constexpr bool falls_through(Opcode opcode) {
  return !is_between(opcode, Opcode::goto_, Opcode::return_) && opcode != Opcode::athrow && opcode < Opcode::goto_w;
}

}  // namespace glassjar
