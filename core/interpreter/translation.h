#pragma once

#include <algorithm>
#include <vector>

#include "interpreter/emitter.h"
#include "interpreter/translator.h"

namespace glassjar {

// One pass over a method's bytecode, which fills in its register code.
class Translation {
 public:
  enum class Style : uint8_t { fast, plain };

  // A fast translation notes its shortcuts, unless `shortcuts` is null. A plain one reads them.
  Translation(InterpretedCode& code, Style style, Shortcuts* shortcuts);

  void run(Tracing tracing);

 private:
  static constexpr uint32_t kNoInstruction = UINT32_MAX;
  // In the order of ifeq to ifle.
  enum Condition : uint8_t { kEqual, kNotEqual, kLess, kNotLess, kGreater, kNotGreater };

  [[nodiscard]] SlotIndex reference_local(uint32_t local) const {
    return static_cast<SlotIndex>(shapes_.has_subroutines() ? shapes_.locals_used() + local : local);
  }
  [[nodiscard]] SlotIndex local(char type) const {
    return type == 'R' ? reference_local(current_.local()) : static_cast<SlotIndex>(current_.local());
  }
  static uint32_t size_of(char type) { return slot_count({&type, 1}); }

  // translator.cpp: the way in and out, and whatever names a class or a member
  void translate_prologue();
  void translate_current();
  void emit_hook(Operation hook, uint32_t result_size);
  void translate_return();
  void translate_field_access();
  void translate_call();
  void translate_object_operation();

  // translate_values.cpp
  void translate_constant();
  void translate_array_access();
  void translate_stack_shuffle();
  void translate_arithmetic();

  // translate_jumps.cpp
  bool fuse_comparison();
  void emit_integer_branch(Operation first, Condition condition, uint32_t size);
  void translate_branch();
  void emit_branch(Instruction instruction, uint32_t popped) { emit_branch(instruction, popped, current_.target()); }
  void emit_branch(Instruction instruction, uint32_t popped, uint32_t target);
  bool repeat_loop_test();
  void translate_jump();
  void translate_switch();
  void resolve_labels();

  InterpretedCode& code_;
  const Style style_;
  Shortcuts* shortcuts_;
  Method& method_ = *code_.method;
  const ConstantPool& pool_ = method_.owner->pool();
  const CodeAttribute& source_ = *method_.info->code;
  const FrameShapes& shapes_ = *code_.shapes;
  // Of a store or of taking a lock: see `ticks_of`.
  const SlotIndex ticks_ = method_.owner->in_program ? 1 : 0;
  Tracing tracing_ = Tracing::off;
  Emitter out_;
  Bytecode current_;
  std::vector<uint32_t> labels_;    // by bci: the instruction that a jump leads to
  std::vector<uint32_t> branches_;  // ascending
  std::vector<std::pair<uint32_t, Switch*>> switches_;
  // An operand that merely looks like monitorenter costs a needless check, no more.
  const bool takes_locks_ =
      method_.is_synchronized() || std::ranges::contains(source_.bytecode, std::to_underlying(Opcode::monitorenter));
};

}  // namespace glassjar
