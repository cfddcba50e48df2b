#include "interpreter/interpreted_code.h"

namespace glassjar {

uint32_t InterpretedCode::bci_at(const Instruction* pc) const { return shapes ? positions[pc - entry].bci : 0; }

void InterpretedCode::visit_references(const Instruction* pc, Slot* slots, uint32_t slot_count,
                                       const std::function<void(Ref&)>& visit) const {
  if (method == nullptr) return;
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
