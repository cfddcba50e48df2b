#include <algorithm>

#include "classfile/descriptor.h"
#include "verify/dataflow.h"
#include "verify/effects.h"

// JVMS 4.10.2.5. A subroutine is analysed once for all its callers. When it returns, the locals that it touched have
// the types that it left, and the others have the types that each caller had.
namespace glassjar {
namespace {

bool is_touched(const ActiveSubroutine& subroutine, size_t local) {
  return local < subroutine.touched_locals.size() && subroutine.touched_locals[local];
}

// Whether that is news.
bool touch(ActiveSubroutine& subroutine, size_t local) {
  if (is_touched(subroutine, local)) return false;
  if (local >= subroutine.touched_locals.size()) subroutine.touched_locals.resize(local + 1);
  subroutine.touched_locals[local] = true;
  return true;
}

// A `new` could run again on the other side, and its two objects would then look alike.
void forget_uninitialised_objects(TypeFrame& frame) {
  const auto is_uninitialised = [](SlotType type) { return type.kind == SlotType::uninitialised; };
  std::ranges::replace_if(frame.locals, is_uninitialised, SlotType{});
  std::ranges::replace_if(frame.stack, is_uninitialised, SlotType{});
}

}  // namespace

bool Dataflow::execute_in_subroutine(const Bytecode& instruction, TypeFrame& frame) {
  const std::vector<SlotType> before = frame.locals;
  if (!execute(instruction, frame)) return false;
  const std::string_view type = local_type(instruction.opcode);
  for (ActiveSubroutine& subroutine : frame.subroutines) {
    for (uint32_t i = type.empty() ? 0 : slot_count(type); i > 0; --i) touch(subroutine, instruction.local() + i - 1);
    if (instruction.opcode != Opcode::invokespecial) continue;
    for (size_t local = 0; local < before.size(); ++local) {
      if (frame.locals[local] != before[local]) touch(subroutine, local);
    }
  }
  return true;
}

void Dataflow::enter_subroutine(const Bytecode& jsr, TypeFrame& frame) {
  if (std::ranges::contains(frame.subroutines, jsr.target(), &ActiveSubroutine::entry)) {
    return stop("Recursive call to jsr entry");
  }
  Subroutine& subroutine = subroutines_[jsr.target()];
  subroutine.callers[jsr.next_bci] = frame;
  if (subroutine.at_exit) resume_caller(jsr.next_bci, frame, *subroutine.at_exit);
  frame.subroutines.push_back({.entry = jsr.target(), .touched_locals = {}});
  forget_uninitialised_objects(frame);
  flow_to(jsr.target(), frame);
}

void Dataflow::leave_subroutine(const Bytecode& ret, TypeFrame& frame) {
  const uint32_t entry = frame.local(ret.local()).detail;
  Subroutine& subroutine = subroutines_[entry];
  if (subroutine.at_exit && subroutine.exit_bci != ret.bci) return stop("Multiple returns to single jsr");
  const auto active = std::ranges::find(frame.subroutines, entry, &ActiveSubroutine::entry);
  if (active == frame.subroutines.end()) return stop("Illegal return from subroutine");

  frame.subroutines.erase(active + 1, frame.subroutines.end());
  forget_uninitialised_objects(frame);
  subroutine.at_exit = frame;
  subroutine.exit_bci = ret.bci;
  for (const auto& [bci, caller] : subroutine.callers) resume_caller(bci, caller, frame);
}

void Dataflow::resume_caller(uint32_t bci, const TypeFrame& caller, const TypeFrame& at_exit) {
  TypeFrame frame = at_exit;
  frame.subroutines.pop_back();
  frame.locals.resize(std::max(frame.locals.size(), caller.locals.size()));
  for (size_t local = 0; local < frame.locals.size(); ++local) {
    if (!is_touched(at_exit.subroutines.back(), local)) frame.locals[local] = caller.local(local);
  }
  flow_to(bci, frame);
}

// Keeps the subroutines that are active on both paths, with the locals that either path touched.
bool Dataflow::merge_subroutines(std::vector<ActiveSubroutine>& known, const std::vector<ActiveSubroutine>& arriving) {
  bool has_changed = false;
  auto rest = arriving.begin();
  for (auto subroutine = known.begin(); subroutine != known.end();) {
    const auto match = std::ranges::find(rest, arriving.end(), subroutine->entry, &ActiveSubroutine::entry);
    if (match == arriving.end()) {
      subroutine = known.erase(subroutine);
      has_changed = true;
      continue;
    }
    for (size_t local = 0; local < match->touched_locals.size(); ++local) {
      if (match->touched_locals[local]) has_changed |= touch(*subroutine, local);
    }
    rest = match + 1;
    ++subroutine;
  }
  return has_changed;
}

}  // namespace glassjar
