#pragma once

#include <optional>
#include <vector>

#include "interpreter/interpreted_code.h"

namespace glassjar {

// Appends instructions while it follows the operand stack. Pushing a local or a constant emits nothing: the operand is
// deferred, and the instruction that uses it names the local or carries the constant. Sizes and depths count slots,
// and a depth is an operand's distance from the top, so that the top int is at depth 1 and the top long at depth 2.
class Emitter {
 public:
  struct Operand {
    enum class Kind : uint8_t { in_place, copy, constant };
    Kind kind = Kind::in_place;
    uint32_t value = 0;        // a slot, or bits
    bool starts_wide = false;  // it is deferred together with the next
    bool is_floating = false;
  };
  // By instruction: the operands before it, from the bottom up, as far as they can be deferred.
  using History = std::vector<std::vector<Operand>>;

  // `history` may be null.
  Emitter(InterpretedCode& code, History* history) : code_(code), history_(history) {}

  void move_to(uint32_t bci) { bci_ = bci; }
  // Starts an instruction that others jump to, where every operand is in its slot.
  void start_block(uint32_t depth);
  [[nodiscard]] uint32_t next_index() const { return static_cast<uint32_t>(code_.instructions.size()); }

  void push_local(SlotIndex local, uint32_t size);
  // `type` is I, J, F or D.
  void push_constant(uint64_t bits, char type);
  void pop(uint32_t size) { operands_.resize(operands_.size() - size); }
  void store_local(SlotIndex local, uint32_t size);
  // Copies the top `size` slots to beneath the `under` slots below them.
  void duplicate(uint32_t size, uint32_t under);

  // Where an operand can be read.
  SlotIndex slot_of(uint32_t depth, uint32_t size = 1);
  [[nodiscard]] std::optional<uint64_t> constant_of(uint32_t depth, uint32_t size = 1) const;
  [[nodiscard]] SlotIndex own_slot(uint32_t depth) const;
  // Puts in their own slots the operands from `depth` up to, but without, the top `kept` slots.
  void materialize(uint32_t depth, uint32_t kept = 0);
  void materialize_all(uint32_t kept = 0) { materialize(static_cast<uint32_t>(operands_.size()), kept); }
  // Before a local changes under the operands that stand for it.
  void detach_from(SlotIndex local, uint32_t size, uint32_t kept = 0);

  // Appends an instruction that takes `popped` slots. If it has a result, `a` is set to where that goes.
  void emit(const Instruction& instruction, uint32_t popped = 0, uint32_t pushed = 0);
  // Appends the instructions from `first` up to `end` again, with their positions.
  void repeat(uint32_t first, uint32_t end);

 private:
  void push(Operand low, Operand high, uint32_t size);
  void append(const Instruction& instruction);
  [[nodiscard]] const Operand& at(uint32_t depth) const { return operands_[operands_.size() - depth]; }
  static Instruction copy_instruction(SlotIndex to, Operand low, Operand high, uint32_t size);

  InterpretedCode& code_;
  History* history_;
  std::vector<Operand> operands_;
  uint32_t bci_ = 0;
  bool last_made_top_ = false;  // the last instruction's result could still go elsewhere
};

}  // namespace glassjar
