#include "jit/wasm/arrangement.h"

#include <algorithm>
#include <ranges>

namespace glassjar::jit {

Arrangement::Arrangement(const Graph& graph, const Loops& loops) : places_(graph.blocks.size()) {
  for (const Block* block : std::span(graph.blocks).subspan(1)) {
    const Loop* left = nullptr;
    for (const Loop* loop = loops.around(*block->dominator); loop != nullptr && !loops.contains(*loop, *block);
         loop = loop->parent)
      left = loop;
    (left != nullptr ? places_[left->header->index].after_loop : places_[block->dominator->index].after_code)
        .push_back(block);
  }
  // No other block leads to one that has a single predecessor, so the likeliest of them can come first.
  for (Place& place : places_) {
    const auto likeliest = std::ranges::max_element(place.after_code, {}, [](const Block* block) {
      return block->predecessors.size() == 1 ? block->frequency : -1;
    });
    if (likeliest != place.after_code.end()) std::rotate(place.after_code.begin(), likeliest, likeliest + 1);
  }

  // With whether it stands for the end of its loop.
  std::vector<std::pair<const Block*, bool>> pending{{graph.blocks[0], false}};
  while (!pending.empty()) {
    const auto [block, ends_loop] = pending.back();
    pending.pop_back();
    Place& place = places_[block->index];
    (ends_loop ? place.loop_end : place.position) = static_cast<uint32_t>(order_.size());
    if (ends_loop) continue;
    order_.push_back(block);
    for (const Block* each : place.after_loop | std::views::reverse) pending.emplace_back(each, false);
    if (block->is_loop()) pending.emplace_back(block, true);
    for (const Block* each : place.after_code | std::views::reverse) pending.emplace_back(each, false);
  }
}

}  // namespace glassjar::jit
