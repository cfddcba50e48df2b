#include "verify/slot_types.h"

#include "verify/dataflow.h"
#include "verify/plain_machine.h"

namespace glassjar {
namespace {

// Also tells the kinds of number apart.
class NumberMachine : public PlainMachine {
 public:
  explicit NumberMachine(TypeFrame& frame) : PlainMachine(frame, 0), stack_(frame.stack) {}

  void push(std::string_view type) {
    switch (type[0]) {
      case 'F': return stack_.push_back(SlotType::float_value);
      case 'J': return stack_.append_range(std::array<SlotType, 2>{SlotType::long_value, SlotType::upper_half});
      case 'D': return stack_.append_range(std::array<SlotType, 2>{SlotType::double_value, SlotType::upper_half});
      default: return PlainMachine::push(type);
    }
  }
  void load(std::string_view type, uint32_t /*local*/) { push(type); }

 private:
  std::vector<SlotType>& stack_;
};

class TypeFinder final : public Dataflow {
 public:
  TypeFinder(const ConstantPool& pool, const CodeAttribute& code, const CodeMap& map, uint32_t goal)
      : Dataflow(code, map), pool_(pool), goal_(goal) {}

  TypeFrame found;  // the last visit's is the final one

 private:
  bool execute(const Bytecode& instruction, TypeFrame& frame) override {
    if (instruction.bci == goal_) found = frame;
    NumberMachine machine(frame);
    apply_effect(machine, pool_, instruction);
    return true;
  }
  SlotType merge(SlotType /*known*/, SlotType /*arriving*/) override { return SlotType::top; }
  SlotType caught_by(const ExceptionHandler& /*handler*/) override { return SlotType::reference; }
  void refuse(std::string_view /*message*/) override {}  // valid code breaks no rule

  const ConstantPool& pool_;
  uint32_t goal_;
};

}  // namespace

TypeFrame slot_types_at(const ConstantPool& pool, const MethodInfo& method, uint32_t bci) {
  TypeFrame caller;
  NumberMachine machine(caller);
  if (!method.flags.is_static()) machine.push(kAnyReference);
  for_each_parameter(method.descriptor, [&](std::string_view type) { machine.push(type); });

  const CodeMap map(*method.code);
  TypeFinder finder(pool, *method.code, map, bci);
  finder.run({.locals = std::move(caller.stack)});
  return std::move(finder.found);
}

}  // namespace glassjar
