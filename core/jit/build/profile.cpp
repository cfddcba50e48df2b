#include "jit/build/profile.h"

#include <algorithm>

#include "jit/build/slot_usage.h"

namespace glassjar::jit {

bool is_untried(const Compilation& compilation, uint32_t count, uint32_t others) {
  // Each time that code has been too hopeful, it takes more to convince the compiler.
  constexpr uint32_t kEvidence = 8;
  const uint32_t evidence =
      compilation.runtime.options.compile_at_first_call ? 1 : kEvidence << compilation.root.generation;
  return compilation.is_hopeful && count == 0 && others >= evidence;
}

uint32_t tried_size(const Compilation& compilation, const FlowGraph& flow, uint32_t limit) {
  const std::vector<Instruction>& instructions = flow.code().instructions;
  // Once the trace only counts, its hooks take no code.
  const bool has_idle_hooks = flow.code().is_traced() && !compilation.context.is_recording();
  const auto takes_code = [&](const Instruction& each) {
    return !has_idle_hooks || !is_between(each.operation, Operation::trace_entry, Operation::trace_exit);
  };
  if (instructions.size() <= limit && flow.blocks().size() == 1)
    return static_cast<uint32_t>(std::ranges::count_if(instructions, takes_code));
  std::vector<bool> is_seen(flow.blocks().size());
  std::vector<uint32_t> pending{0};
  uint32_t size = 0;
  while (!pending.empty() && size <= limit) {
    const uint32_t number = pending.back();
    pending.pop_back();
    if (is_seen[number]) continue;
    is_seen[number] = true;
    const FlowGraph::Block& block = flow.blocks()[number];
    uint32_t index = block.first;
    for (; index < block.end && instructions[index].operation != Operation::link; ++index)
      size += takes_code(instructions[index]) ? 1 : 0;
    if (index < block.end) continue;
    const Instruction& last = instructions[block.end - 1];
    if (is_between(last.operation, Operation::if_int_eq, Operation::if_double_le)) {
      const auto [passed, taken] = counts_of(last);
      if (!is_untried(compilation, taken, passed)) pending.push_back(block.successors.front());
      if (!is_untried(compilation, passed, taken)) pending.push_back(block.successors.back());
    } else {
      pending.append_range(block.successors);
    }
  }
  return size;
}

}  // namespace glassjar::jit
