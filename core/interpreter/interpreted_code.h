#pragma once

#include <forward_list>
#include <optional>
#include <vector>

#include "classfile/descriptor.h"
#include "dispatch/call_linking.h"
#include "interpreter/instruction.h"
#include "runtime/classes/native_method.h"
#include "verify/frame_shapes.h"

namespace glassjar {

struct CallSite {
  // The inline cache: the first receiver class seen here, and its body. Other calls keep their one body here too.
  ClassId cached_class = 0;
  const Code* cached_body = nullptr;
  uint32_t selector = 0;  // the method table's slot, or the key of the interface cache
  uint32_t trace_id = 0;
  // For the compiler: the class that leads among the other receivers, by how much, and whether there were several.
  ClassId other_class = 0;
  int16_t other_lead = 0;
  bool is_megamorphic = false;
  uint64_t others = 0;  // a bit for each, by the low bits of its id
  LinkedCall linked;

  static uint64_t bit_of(ClassId receiver) { return uint64_t{1} << (receiver % 64); }
  [[nodiscard]] bool may_have_met(ClassId receiver) const {
    return receiver == cached_class || (others & bit_of(receiver)) != 0;
  }
  void note_other_receiver(ClassId receiver) {
    constexpr int16_t kMaxLead = 64;
    if (receiver == other_class) {
      if (other_lead < kMaxLead) ++other_lead;
    } else if (receiver != 0) {
      others |= bit_of(receiver);
      is_megamorphic |= other_class != 0;
      other_lead -= 3;
      if (other_lead < 0) other_class = receiver, other_lead = 0;
    }
  }
};

// Distances are in bytes, from the switch.
struct Switch {
  int32_t default_distance = 0;
  std::vector<int32_t> keys;  // ascending; a table_switch has no gaps
  std::vector<int32_t> distances;
  std::vector<uint8_t> counts;  // as a branch has them, with the default's last
};

class InterpretedCode final : public Code {
 public:
  // Operands below this depth may be deferred: left in a local or in the instruction stream until they are used.
  static constexpr uint32_t kDeferrableDepth = 32;

  // Where an instruction stands in the bytecode.
  struct Position {
    uint32_t bci;
    uint32_t deferred_operands;  // a bit for each that is not in its slot
  };
  struct Handler {
    ExceptionHandler entry;
    uint32_t instruction;
    bool was_entered = false;

    [[nodiscard]] bool covers(uint32_t bci) const { return entry.start <= bci && bci < entry.end; }
  };

  [[nodiscard]] uint32_t bci_at(const Instruction* pc) const override;
  void visit_references(const Instruction* pc, Slot* slots, uint32_t slot_count,
                        const std::function<void(Ref&)>& visit) const override;

  // At the start of a block.
  [[nodiscard]] bool holds_reference(const Instruction* pc, uint32_t slot) const;
  [[nodiscard]] bool has_handler_at(const Instruction* pc) const;

  [[nodiscard]] bool is_traced() const { return entry->operation == Operation::trace_entry; }

  std::vector<Instruction> instructions;
  std::vector<Position> positions;
  std::vector<Handler> handlers;
  std::forward_list<CallSite> call_sites;
  std::forward_list<Switch> switches;
  std::optional<FrameShapes> shapes;  // none without bytecode
  uint32_t prologue_size = 0;         // instructions that run before the bytecode's, with only the arguments in place
  uint32_t result_slots = 0;
  uint32_t first_operand = 0;  // the slot of the operand stack's bottom
  bool is_plain = false;       // see `translate_plainly`
  bool has_stops = false;
  NativeMethod native;  // of a method that C++ implements
};

inline InterpretedCode& code_of(const Frame& frame) { return static_cast<InterpretedCode&>(*frame.method()->code); }

template <typename Visitor>
void for_each_reference_argument(const Method& method, const Visitor& visit) {
  uint32_t slot = 0;
  if (!method.flags.is_static()) visit(slot++);
  for_each_parameter(method.descriptor, [&](std::string_view parameter) {
    if (is_reference_descriptor(parameter)) visit(slot);
    slot += slot_count(parameter);
  });
}

// With subroutines, which locals hold references depends on the path taken. Such a method keeps its references in a
// second bank of locals, which holds nothing else but return addresses. Those are odd, and no reference is.
constexpr Slot encode_return_address(uint32_t instruction) { return (instruction << 1) | 1; }
constexpr uint32_t decode_return_address(Slot address) { return address >> 1; }

// What compiled code leaves in a slot whose value it had no more use for. It is odd too.
inline constexpr Slot kLostSlot = 0x9D3B'6E57;

}  // namespace glassjar
