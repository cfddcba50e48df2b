#include "jit/flow_graph.h"

#include <algorithm>
#include <ranges>

#include "jit/slot_usage.h"

namespace glassjar {
namespace {

using Op = Operation;

bool goes_on(Operation operation) {
  return !is_between(operation, Op::jump, Op::return_from_subroutine) &&
         !is_between(operation, Op::return_void, Op::return_wide) && operation != Op::throw_exception;
}

SlotSet slots_in(const std::array<SlotRange, 3>& ranges) {
  SlotSet slots;
  for (const auto [first, count] : ranges) {
    for (uint32_t slot = first; slot < first + count; ++slot) slots.set(slot);
  }
  return slots;
}

}  // namespace

FlowGraph::FlowGraph(const InterpretedCode& code)
    : code_(code), block_of_(code.instructions.size()), live_before_(code.instructions.size()) {
  for (uint32_t index = 0; code.shapes->has_subroutines() && index + 1 < code.instructions.size(); ++index) {
    if (code.instructions[index].operation == Op::jump && bytecode_of(code, index).opcode == Opcode::jsr)
      return_points_.push_back(index + 1);
  }
  find_blocks();
  find_live_slots();
}

std::vector<uint32_t> FlowGraph::jump_targets(uint32_t index) const {
  const Instruction& instruction = code_.instructions[index];
  if (is_between(instruction.operation, Op::if_int_eq, Op::jump))
    return {jump_target(index, instruction.branch.distance)};
  if (instruction.operation == Op::return_from_subroutine) return return_points_;
  if (instruction.operation != Op::table_switch && instruction.operation != Op::lookup_switch) return {};
  std::vector<uint32_t> targets{jump_target(index, instruction.table->default_distance)};
  for (const int32_t distance : instruction.table->distances) targets.push_back(jump_target(index, distance));
  std::ranges::sort(targets, std::greater{});
  targets.erase(std::ranges::unique(targets).begin(), targets.end());
  return targets;
}

void FlowGraph::find_blocks() {
  const auto size = static_cast<uint32_t>(code_.instructions.size());
  std::vector<bool> starts_block(size + 1);
  starts_block[0] = true;
  for (const InterpretedCode::Handler& handler : code_.handlers) starts_block[handler.instruction] = true;
  for (uint32_t index = 0; index < size; ++index) {
    const std::vector<uint32_t> targets = jump_targets(index);
    for (const uint32_t target : targets) starts_block[target] = true;
    if (!targets.empty() || !goes_on(code_.instructions[index].operation)) starts_block[index + 1] = true;
  }
  for (uint32_t index = 0; index < size; ++index) {
    if (starts_block[index]) blocks_.push_back({.first = index});
    blocks_.back().end = index + 1;
    block_of_[index] = static_cast<uint32_t>(blocks_.size() - 1);
  }
  // The fall-through comes last, so that it is placed first.
  for (Block& block : blocks_) {
    for (const uint32_t target : jump_targets(block.end - 1)) block.successors.push_back(block_of_[target]);
    if (goes_on(code_.instructions[block.end - 1].operation)) block.successors.push_back(block_of_[block.end]);
  }
}

SlotSet FlowGraph::live_in_handlers(uint32_t instruction) const {
  SlotSet live;
  const uint32_t bci = code_.positions[instruction].bci;
  for (const auto& [entry, first] : code_.handlers) {
    if (entry.start <= bci && bci < entry.end) live |= live_before_[first];
  }
  return live.reset(code_.first_operand);  // the exception
}

void FlowGraph::find_live_slots() {
  std::vector<std::pair<SlotSet, SlotSet>> reads_and_writes;
  for (uint32_t index = 0; index < code_.instructions.size(); ++index) {
    const SlotUsage usage = slot_usage(code_, index);
    blocks_[block_of_[index]].written |=
        reads_and_writes.emplace_back(slots_in(usage.reads), slots_in(usage.writes)).second;
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Block& block : blocks_ | std::views::reverse) {
      SlotSet live;
      for (const uint32_t successor : block.successors) live |= live_before_[blocks_[successor].first];
      for (uint32_t index = block.end; index-- > block.first;) {
        const auto& [reads, writes] = reads_and_writes[index];
        live = (live & ~writes) | reads | live_in_handlers(index);
        if (std::exchange(live_before_[index], live) != live) changed = true;
      }
    }
  }
}

SlotSet FlowGraph::live_during_call(uint32_t instruction) const {
  return (live_before_[instruction + 1] & ~slots_in(slot_usage(code_, instruction).writes)) |
         live_in_handlers(instruction);
}

}  // namespace glassjar
