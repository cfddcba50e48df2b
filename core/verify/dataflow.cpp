#include "verify/dataflow.h"

#include <fmt/format.h>

#include <algorithm>

namespace glassjar {

void Dataflow::run(TypeFrame entry) {
  TypeFrame frame = std::move(entry);
  if (map_.is_jump_target(0)) {
    flow_to(0, frame);
  } else {
    follow(0, frame);
  }
  while (!pending_.empty() && !is_stopped_) {
    const uint32_t bci = pending_.top();
    pending_.pop();
    Join& join = joins_[bci];
    join.is_pending = false;
    frame = join.frame;
    follow(bci, frame);
  }
}

// Executes instructions up to the next join.
void Dataflow::follow(uint32_t bci, TypeFrame& frame) {
  bool locals_are_new = true;
  while (!is_stopped_) {
    const Bytecode instruction = decode_bytecode(code_.bytecode, bci);
    const Opcode opcode = instruction.opcode;
    const bool is_in_subroutine = !frame.subroutines.empty();
    if (locals_are_new || map_.starts_handled_range(bci)) flow_to_handlers(bci, frame);
    if (!(is_in_subroutine ? execute_in_subroutine(instruction, frame) : execute(instruction, frame))) {
      is_stopped_ = true;
      return;
    }
    // A constructor that throws may or may not have initialised its object.
    if (opcode == Opcode::invokespecial) flow_to_handlers(bci, frame);
    locals_are_new = is_in_subroutine || is_between(opcode, Opcode::istore, Opcode::astore);

    if (opcode == Opcode::jsr) return enter_subroutine(instruction, frame);
    if (opcode == Opcode::ret) return leave_subroutine(instruction, frame);
    for_each_target(code_.bytecode, instruction, [&](uint32_t target) { flow_to(target, frame); });
    if (!falls_through(opcode)) return;
    bci = instruction.next_bci;
    if (map_.is_jump_target(bci) || bci == code_.bytecode.size()) return flow_to(bci, frame);
  }
}

void Dataflow::flow_to_handlers(uint32_t bci, const TypeFrame& frame) {
  for (const ExceptionHandler& entry : code_.handlers) {
    if (bci < entry.start || bci >= entry.end) continue;
    const SlotType exception = caught_by(entry);
    flow_to(entry.handler, frame, {&exception, 1});
  }
}

void Dataflow::flow_to(uint32_t bci, const TypeFrame& frame, std::span<const SlotType> stack) {
  if (bci == code_.bytecode.size()) return stop("Falling off the end of the code");
  const auto [position, is_first] = joins_.try_emplace(bci);
  Join& join = position->second;
  TypeFrame& known = join.frame;
  bool has_changed = is_first;
  if (is_first) {
    known = {frame.locals, {stack.begin(), stack.end()}, frame.this_is_uninitialised, frame.subroutines};
  } else {
    if (known.stack.size() != stack.size()) {
      return stop(fmt::format("Inconsistent stack height {} != {}", stack.size(), known.stack.size()));
    }
    if (merge_slots(known.stack, stack)) {
      if (std::ranges::contains(known.stack, SlotType{})) return stop("Mismatched stack types");
      has_changed = true;
    }
    has_changed |= merge_slots(known.locals, frame.locals);
    has_changed |= merge_subroutines(known.subroutines, frame.subroutines);
    has_changed |= frame.this_is_uninitialised && !std::exchange(known.this_is_uninitialised, true);
  }
  if (has_changed && !std::exchange(join.is_pending, true)) pending_.push(bci);
}

bool Dataflow::merge_slots(std::vector<SlotType>& known, std::span<const SlotType> arriving) {
  bool has_changed = arriving.size() < known.size();
  if (has_changed) known.resize(arriving.size());
  for (size_t i = 0; i < known.size(); ++i) {
    if (known[i] == arriving[i]) continue;
    const SlotType merged = merge(known[i], arriving[i]);
    has_changed |= std::exchange(known[i], merged) != merged;
  }
  return has_changed;
}

void Dataflow::stop(std::string_view message) {
  is_stopped_ = true;
  refuse(message);
}

}  // namespace glassjar
