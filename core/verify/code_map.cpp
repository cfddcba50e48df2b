#include "verify/code_map.h"

namespace glassjar {

CodeMap::CodeMap(const CodeAttribute& code) : marks_(code.bytecode.size()) {
  for (const ExceptionHandler& entry : code.handlers) {
    set(entry.start, kHandledRange);
    set(entry.handler, kJumpTarget);
  }
  for (uint32_t bci = 0; bci < marks_.size(); ++instruction_count_) {
    const auto instruction = decode_bytecode_checked(code.bytecode, bci);
    if (!instruction) {
      undecodable_ = {.bci = bci, .error = instruction.error()};
      return;
    }
    set(bci, kInstruction);
    for_each_target(code.bytecode, *instruction, [&](uint32_t target) { set(target, kJumpTarget); });
    bci = instruction->next_bci;
    if (instruction->opcode == Opcode::jsr) {
      has_subroutines_ = true;
      set(bci, kJumpTarget);
    }
  }
}

void CodeMap::set(uint32_t bci, Mark mark) {
  if (bci < marks_.size()) marks_[bci] |= mark;
}

}  // namespace glassjar
