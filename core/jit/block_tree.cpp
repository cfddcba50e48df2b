#include "jit/block_tree.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace glassjar {
namespace {

std::vector<uint32_t> reverse_postorder(const FlowGraph& graph, uint32_t entry) {
  std::vector<uint32_t> order;
  std::vector<bool> seen(graph.blocks().size());
  std::vector<std::pair<uint32_t, size_t>> path{{entry, 0}};
  seen[entry] = true;
  while (!path.empty()) {
    auto& [block, done] = path.back();
    const std::vector<uint32_t>& successors = graph.blocks()[block].successors;
    if (done == successors.size()) {
      order.push_back(block);
      path.pop_back();
    } else if (const uint32_t next = successors[done++]; !seen[next]) {
      seen[next] = true;
      path.emplace_back(next, 0);
    }
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace

// Dominators by the iteration of Cooper, Harvey and Kennedy.
BlockTree::BlockTree(const FlowGraph& graph, uint32_t entry) : nodes_(graph.blocks().size()) {
  const std::vector<uint32_t> order = reverse_postorder(graph, entry);
  std::vector<std::vector<uint32_t>> predecessors(nodes_.size());
  for (uint32_t place = 0; place < order.size(); ++place) {
    nodes_[order[place]].order = place;
    for (const uint32_t successor : graph.blocks()[order[place]].successors)
      predecessors[successor].push_back(order[place]);
  }
  nodes_[entry].dominator = entry;
  for (bool changed = true; std::exchange(changed, false);) {
    for (const uint32_t block : order | std::views::drop(1)) {
      uint32_t common = predecessors[block].front();
      for (const uint32_t other : predecessors[block]) {
        if (nodes_[other].dominator == UINT32_MAX) continue;
        while (!dominates(common, other)) common = nodes_[common].dominator;
      }
      if (std::exchange(nodes_[block].dominator, common) != common) changed = true;
    }
  }
  for (const uint32_t block : order) {
    if (block != entry) nodes_[nodes_[block].dominator].children.push_back(block);
    for (const uint32_t from : predecessors[block]) {
      if (dominates(block, from)) add_loop(graph, block, from, predecessors);
    }
  }
}

bool BlockTree::dominates(uint32_t above, uint32_t below) const {
  while (nodes_[below].order > nodes_[above].order) below = nodes_[below].dominator;
  return below == above;
}

void BlockTree::add_loop(const FlowGraph& graph, uint32_t header, uint32_t last,
                         const std::vector<std::vector<uint32_t>>& predecessors) {
  Node& node = nodes_[header];
  node.is_loop = true;
  std::vector<bool> seen(nodes_.size());
  for (std::vector<uint32_t> pending{last}; !pending.empty();) {
    const uint32_t block = pending.back();
    pending.pop_back();
    if (seen[block]) continue;
    seen[block] = true;
    node.written_in_loop |= graph.blocks()[block].written;
    if (block != header) pending.append_range(predecessors[block]);
  }
}

}  // namespace glassjar
