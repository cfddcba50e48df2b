#include "debugger/frame_slots.h"

#include <algorithm>

#include "interpreter/interpreted_code.h"
#include "verify/slot_types.h"

namespace glassjar {
namespace {

// The descriptor of a value that starts in this slot; empty when none does.
std::string_view type_at(std::span<const SlotType> types, size_t slot) {
  const bool is_whole = slot + 1 < types.size() && types[slot + 1].kind == SlotType::upper_half;
  switch (types[slot].kind) {
    case SlotType::integer: return "I";
    case SlotType::float_value: return "F";
    case SlotType::long_value: return is_whole ? "J" : "";
    case SlotType::double_value: return is_whole ? "D" : "";
    case SlotType::reference: return "L";
    default: return "";
  }
}

// Nothing verifies the local variable table, so an entry counts only where it agrees with the code.
const LocalVariable* declaration_of(const CodeAttribute& code, uint32_t bci, uint32_t slot, std::string_view type) {
  const std::string_view allowed = type == "I" ? "IZBCS" : type == "L" ? "L[" : type;
  const auto found = std::ranges::find_if(code.variables, [&](const LocalVariable& each) {
    return each.slot == slot && bci >= each.start && bci - each.start < each.length &&
           allowed.contains(each.descriptor[0]);
  });
  return found == code.variables.end() ? nullptr : &*found;
}

std::vector<TypedSlot> filled_slots(std::span<const SlotType> types, const Slot* first) {
  std::vector<TypedSlot> slots;
  for (uint32_t slot = 0; slot < types.size(); ++slot) {
    const std::string_view type = type_at(types, slot);
    if (!type.empty() || types[slot].kind == SlotType::return_address)
      slots.push_back({.number = slot, .descriptor = type, .value = first + slot});
  }
  return slots;
}

}  // namespace

bool TypedSlot::is_lost() const { return *value == kLostSlot; }

FrameSlots slots_of(const Thread& thread, const Frame& frame) {
  const Method& method = *frame.method();
  const InterpretedCode& code = code_of(frame);
  TypeFrame types = slot_types_at(method.owner->pool(), *method.info, frame.bci());
  // Arguments belong to the callee, which may have overwritten them.
  if (&frame != thread.stack.top) {
    const auto own = static_cast<size_t>((&frame - 1)->slots - frame.slots) - code.first_operand;
    types.stack.resize(std::min(types.stack.size(), own));
  }

  FrameSlots slots{filled_slots(types.locals, frame.slots),
                   filled_slots(types.stack, frame.slots + code.first_operand)};
  for (TypedSlot& local : slots.locals) {
    if (local.descriptor.empty()) continue;
    if (local.descriptor == "L") {
      if (code.shapes->has_subroutines()) local.value += code.shapes->locals_used();
      if (local.number == 0 && !method.flags.is_static()) local.name = "this";
    }
    local.declared = declaration_of(*method.info->code, frame.bci(), local.number, local.descriptor);
    if (local.declared == nullptr) continue;
    local.name = local.declared->name;
    local.descriptor = local.declared->descriptor;
  }
  return slots;
}

}  // namespace glassjar
