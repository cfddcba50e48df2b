#include "verify/code_map.h"

#include <array>

#include "classfile/instruction_length.h"

namespace glassjar {
namespace {

// HotSpot has instructions of its own after jsr_w. Its verifier steps over them to check the method's tables, and
// refuses them only later; which error a damaged class gets depends on that. 0 for a byte that it cannot step over.
uint32_t private_instruction_length(uint8_t opcode) {
  constexpr std::string_view kLengths = "1333333333333333331444243300231333121";
  const size_t index = opcode - kOpcodes.size();
  return index < kLengths.size() ? static_cast<uint32_t>(kLengths[index] - '0') : 0;
}

// By opcode, for the instructions that name no other and always have one length. 0 for the rest, which must be decoded.
constexpr auto kPlainLengths = [] {
  std::array<uint8_t, UINT8_MAX + 1> lengths{};
  for (size_t number = 0; number < kOpcodes.size(); ++number) {
    const auto opcode = static_cast<Opcode>(number);
    if (!is_branch(opcode) && !is_switch(opcode) && operand_format(opcode) != OperandFormat::wide_prefix)
      lengths[number] = static_cast<uint8_t>(fixed_length(operand_format(opcode)));
  }
  return lengths;
}();

}  // namespace

CodeMap::CodeMap(const CodeAttribute& code) : marks_(code.bytecode.size()) {
  for (const ExceptionHandler& entry : code.handlers) {
    set(entry.start, kHandledRange);
    set(entry.handler, kJumpTarget);
  }
  for (uint32_t bci = 0; bci < marks_.size(); ++instruction_count_) {
    set(bci, kInstruction);
    if (const uint32_t length = kPlainLengths[code.bytecode[bci]]; length != 0 && bci + length <= marks_.size()) {
      bci += length;
      continue;
    }
    const auto instruction = decode_bytecode_checked(code.bytecode, bci);
    if (!instruction) {
      if (!undecodable_) undecodable_ = {.bci = bci, .error = instruction.error()};
      const uint32_t length = private_instruction_length(code.bytecode[bci]);
      if (length == 0 || bci + length > marks_.size()) return;
      bci += length;
      continue;
    }
    for_each_target(code.bytecode, *instruction, [&](uint32_t target) { set(target, kJumpTarget); });
    bci = instruction->next_bci;
    if (instruction->opcode == Opcode::jsr) {
      has_subroutines_ = true;
      set(bci, kJumpTarget);
    }
  }
  is_complete_ = true;
}

void CodeMap::set(uint32_t bci, Mark mark) {
  if (bci < marks_.size()) marks_[bci] |= mark;
}

}  // namespace glassjar
