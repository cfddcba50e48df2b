#include "interpreter/interpreted_code.h"

#include <algorithm>

namespace glassjar {

static const Instruction* own_instruction(const Instruction* pc) {
  return pc->operation == Operation::waiting ? pc->call : pc;
}

uint32_t InterpretedCode::bci_at(const Instruction* pc) const {
  return shapes ? positions[own_instruction(pc) - entry].bci : 0;
}

bool InterpretedCode::holds_reference(const Instruction* pc, uint32_t slot) const {
  const uint32_t bci = bci_at(pc);
  if (slot >= first_operand) return shapes->operand_is_reference(bci, slot - first_operand);
  return shapes->has_subroutines() ? slot >= shapes->locals_used() : shapes->local_is_reference(bci, slot);
}

bool InterpretedCode::has_handler_at(const Instruction* pc) const {
  return std::ranges::any_of(handlers, [&](const Handler& handler) { return handler.covers(bci_at(pc)); });
}

void InterpretedCode::visit_references(const Instruction* pc, Slot* slots, uint32_t slot_count,
                                       const std::function<void(Ref&)>& visit) const {
  if (method == nullptr) return;
  pc = own_instruction(pc);
  const auto visit_slot = [&](uint32_t slot) {
    if (slot < slot_count && slots[slot] != 0 && slots[slot] % 2 == 0) visit(reinterpret_cast<Ref&>(slots[slot]));
  };
  if (!shapes || pc < entry + prologue_size) return for_each_reference_argument(*method, visit_slot);

  const auto [bci, deferred] = positions[pc - entry];
  const uint32_t locals = shapes->locals_used();
  for (uint32_t local = 0; local < locals; ++local) {
    if (shapes->has_subroutines()) {
      visit_slot(locals + local);
    } else if (shapes->local_is_reference(bci, local)) {
      visit_slot(local);
    }
  }
  for (uint32_t operand = 0; operand < shapes->stack_depth(bci); ++operand) {
    const bool is_deferred = operand < kDeferrableDepth && (deferred >> operand & 1) != 0;
    if (!is_deferred && shapes->operand_is_reference(bci, operand)) visit_slot(first_operand + operand);
  }
}

}  // namespace glassjar
