#include "verify/operand_origins.h"

#include "verify/code_map.h"
#include "verify/plain_machine.h"

namespace glassjar {
namespace {

constexpr uint32_t kTrackedLocals = 64;
constexpr size_t kMaxSlotsKept = 1'000'000;

}  // namespace

OperandOrigins::OperandOrigins(const ConstantPool& pool, const CodeAttribute& code, uint32_t goal)
    : pool_(pool), code_(code.bytecode), states_(code.bytecode.size()) {
  states_[0].emplace();
  for (const ExceptionHandler& entry : code.handlers) {
    states_[entry.handler] = State{.stack = {SlotType(SlotType::reference, entry.handler)}};
  }
  while (std::exchange(has_advanced_, false)) {
    for (uint32_t bci = 0; bci < code_.size();) {
      if ((bci == goal && states_[goal]) || slots_kept_ > kMaxSlotsKept) return;
      const Bytecode instruction = decode_bytecode(code_, bci);
      if (states_[bci]) step(instruction);
      bci = instruction.next_bci;
    }
  }
}

void OperandOrigins::step(const Bytecode& instruction) {
  State state = *states_[instruction.bci];
  std::swap(frame_.stack, state.stack);
  PlainMachine machine(frame_, instruction.bci);
  apply_effect(machine, pool_, instruction);
  std::swap(frame_.stack, state.stack);
  if (is_between(instruction.opcode, Opcode::istore, Opcode::astore) && instruction.local() < kTrackedLocals) {
    const uint64_t halves = slot_count(local_type(instruction.opcode)) == 2 ? 0b11 : 0b01;
    state.overwritten_locals |= halves << instruction.local();
  }
  if (falls_through(instruction.opcode)) flow_to(instruction.next_bci, state);
  for_each_target(code_, instruction, [&](uint32_t target) { flow_to(target, state); });
}

void OperandOrigins::flow_to(uint32_t bci, State& state) {
  if (bci >= states_.size()) return;
  if (const std::optional<State>& known = states_[bci]) {
    state.overwritten_locals |= known->overwritten_locals;
    for (size_t i = 0; i < std::min(state.stack.size(), known->stack.size()); ++i) {
      if (state.stack[i] != known->stack[i]) state.stack[i] = SlotType::top;
    }
  } else {
    has_advanced_ = true;
    slots_kept_ += state.stack.size();
  }
  states_[bci] = state;
}

std::optional<Bytecode> OperandOrigins::origin(uint32_t bci, uint32_t depth) const {
  if (!states_[bci]) return std::nullopt;
  const std::vector<SlotType>& stack = states_[bci]->stack;
  const SlotType operand = stack[stack.size() - 1 - depth];
  if (operand.kind == SlotType::top) return std::nullopt;
  return decode_bytecode(code_, operand.detail);
}

bool OperandOrigins::is_overwritten(uint32_t bci, uint32_t local) const {
  return local >= kTrackedLocals || ((states_[bci]->overwritten_locals >> local) & 1U) != 0;
}

}  // namespace glassjar
