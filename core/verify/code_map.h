#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "classfile/bytecode.h"
#include "classfile/class_file.h"

namespace glassjar {

// Where a method's instructions start and where its paths join. Safe on any code, and for any offset.
class CodeMap {
 public:
  explicit CodeMap(const CodeAttribute& code);

  struct Undecodable {
    uint32_t bci;
    DecodeError error;
  };
  // The first bytes that are no instruction.
  [[nodiscard]] std::optional<Undecodable> undecodable() const { return undecodable_; }
  // Whether the map reaches the end of the code, which it may do in spite of them.
  [[nodiscard]] bool is_complete() const { return is_complete_; }

  [[nodiscard]] bool starts_instruction(uint32_t bci) const { return has(bci, kInstruction); }
  // Like a range's end, which may also be the end of the code.
  [[nodiscard]] bool is_boundary(uint32_t bci) const { return starts_instruction(bci) || bci == marks_.size(); }
  [[nodiscard]] bool is_jump_target(uint32_t bci) const { return has(bci, kJumpTarget); }
  [[nodiscard]] bool starts_handled_range(uint32_t bci) const { return has(bci, kHandledRange); }
  [[nodiscard]] bool has_subroutines() const { return has_subroutines_; }
  [[nodiscard]] uint32_t instruction_count() const { return instruction_count_; }

 private:
  enum Mark : uint8_t { kInstruction = 1, kJumpTarget = 2, kHandledRange = 4 };

  [[nodiscard]] bool has(uint32_t bci, Mark mark) const { return bci < marks_.size() && (marks_[bci] & mark) != 0; }
  void set(uint32_t bci, Mark mark);

  std::vector<uint8_t> marks_;
  std::optional<Undecodable> undecodable_;
  uint32_t instruction_count_ = 0;
  bool is_complete_ = false;
  bool has_subroutines_ = false;
};

}  // namespace glassjar
