#include "jit/ir/loops.h"

#include <algorithm>
#include <ranges>

namespace glassjar::jit {

Loops::Loops(const Graph& graph) : innermost_(graph.blocks.size()) {
  for (Block* header : graph.blocks | std::views::reverse) {
    if (!header->is_loop()) continue;
    Loop& loop = loops_.emplace_back(header);
    innermost_[header->index] = &loop;
    // Backwards from the jumps to the header, stepping over the loops within.
    std::vector<Block*> pending(loop.latches().begin(), loop.latches().end());
    while (!pending.empty()) {
      Block* block = pending.back();
      pending.pop_back();
      Loop* found = std::exchange(innermost_[block->index], around(*block) != nullptr ? around(*block) : &loop);
      if (found == nullptr) {
        pending.append_range(block->predecessors);
        continue;
      }
      while (found->parent != nullptr) found = found->parent;
      if (found == &loop) continue;
      found->parent = &loop;
      loop.is_innermost = false;
      pending.push_back(&found->entry());
    }
  }
  for (Block* block : graph.blocks) {
    if (around(*block) == nullptr) continue;
    const auto calls = static_cast<float>(std::ranges::count(block->nodes, Kind::call, &Node::kind));
    for (Loop* loop = around(*block); loop != nullptr; loop = loop->parent) {
      loop->blocks.push_back(block);
      loop->call_frequency += calls * block->frequency;
      loop->has_calls |= calls > 0;
    }
  }
}

bool Loops::contains(const Loop& loop, const Block& block) const {
  const Loop* each = around(block);
  while (each != nullptr && each != &loop) each = each->parent;
  return each != nullptr;
}

}  // namespace glassjar::jit
