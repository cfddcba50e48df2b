#include "jit/build/flow_graph.h"

#include <algorithm>
#include <ranges>

#include "jit/build/slot_usage.h"

namespace glassjar::jit {
namespace {

using Op = Operation;

bool goes_on(Operation operation) {
  return !is_between(operation, Op::jump, Op::return_from_subroutine) &&
         !is_between(operation, Op::return_void, Op::return_wide) && operation != Op::throw_exception;
}

template <typename Visitor>
void for_each_slot(const std::array<SlotRange, 3>& ranges, Visitor visit) {
  for (const auto [first, count] : ranges) {
    for (uint32_t slot = first; slot < first + count; ++slot) visit(slot);
  }
}

}  // namespace

FlowGraph::FlowGraph(const InterpretedCode& code)
    : code_(code),
      block_of_(code.instructions.size()),
      live_before_(code.instructions.size(), code.frame_slots),
      scratch_(3, code.frame_slots) {
  for (uint32_t index = 0; code.shapes->has_subroutines() && index + 1 < code.instructions.size(); ++index) {
    if (code.instructions[index].operation == Op::jump && bytecode_of(code, index).opcode == Opcode::jsr)
      return_points_.push_back(index + 1);
  }
  find_blocks();
  if (code.is_traced() && !code.shapes->has_subroutines()) keep_named_locals();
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

std::vector<uint32_t> FlowGraph::handlers_at(uint32_t index) const {
  std::vector<uint32_t> covering;
  for (uint32_t number = 0; number < code_.handlers.size(); ++number) {
    if (code_.handlers[number].covers(code_.positions[index].bci)) covering.push_back(number);
  }
  return covering;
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
    std::vector<uint32_t> handlers = handlers_at(index);
    if (starts_block[index] || handlers != blocks_.back().handlers)
      blocks_.push_back({.first = index, .handlers = std::move(handlers)});
    blocks_.back().end = index + 1;
    block_of_[index] = static_cast<uint32_t>(blocks_.size() - 1);
  }
  // The fall-through comes last, so that it is placed first.
  for (Block& block : blocks_) {
    for (const uint32_t target : jump_targets(block.end - 1)) block.successors.push_back(block_of_[target]);
    if (goes_on(code_.instructions[block.end - 1].operation)) block.successors.push_back(block_of_[block.end]);
  }
}

void FlowGraph::find_live_in_handlers(const Block& block, Bits live) const {
  live.clear();
  for (const uint32_t handler : block.handlers) live.add_all(live_before_[code_.handlers[handler].instruction]);
  live.remove(code_.first_operand);  // the exception
}

// A pause shows them, whether or not the rest of the method reads them.
void FlowGraph::keep_named_locals() {
  for (const LocalVariable& variable : code_.method->info->code->variables) {
    for (uint32_t index = code_.prologue_size; index < code_.instructions.size(); ++index) {
      if (code_.positions[index].bci - variable.start < variable.length) live_before_[index].add(variable.slot);
    }
  }
}

void FlowGraph::find_live_slots() {
  std::vector<SlotUsage> usages;
  usages.reserve(code_.instructions.size());
  written_ = BitTable(blocks_.size(), code_.frame_slots);
  for (uint32_t index = 0; index < code_.instructions.size(); ++index) {
    const Bits written = written_[block_of_[index]];
    for_each_slot(usages.emplace_back(slot_usage(code_, index)).writes, [&](uint32_t slot) { written.add(slot); });
    if (!blocks_[block_of_[index]].handlers.empty()) written.add(code_.first_operand);
  }
  const Bits live = scratch_[0], in_handlers = scratch_[1];
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Block& block : blocks_ | std::views::reverse) {
      live.clear();
      for (const uint32_t successor : block.successors) live.add_all(live_before_[blocks_[successor].first]);
      find_live_in_handlers(block, in_handlers);
      for (uint32_t index = block.end; index-- > block.first;) {
        for_each_slot(usages[index].writes, [&](uint32_t slot) { live.remove(slot); });
        for_each_slot(usages[index].reads, [&](uint32_t slot) { live.add(slot); });
        live.add_all(in_handlers);
        changed |= live_before_[index].add_all(live);
        live.add_all(live_before_[index]);
      }
    }
  }
}

Bits FlowGraph::live_during_call(uint32_t instruction) const {
  const Bits live = scratch_[2], in_handlers = scratch_[1];
  live.assign(live_before_[instruction + 1]);
  for_each_slot(slot_usage(code_, instruction).writes, [&](uint32_t slot) { live.remove(slot); });
  find_live_in_handlers(blocks_[block_of_[instruction]], in_handlers);
  live.add_all(in_handlers);
  return live;
}

}  // namespace glassjar::jit
