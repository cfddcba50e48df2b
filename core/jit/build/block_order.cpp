#include "jit/build/block_order.h"

#include <algorithm>

namespace glassjar::jit {

BlockOrder::BlockOrder(const FlowGraph& flow) : nodes_(flow.blocks().size()) { analyse(flow, 0); }

BlockOrder::BlockOrder(const FlowGraph& flow, const BlockOrder& whole, uint32_t entry) : nodes_(flow.blocks().size()) {
  for (const uint32_t block : whole.blocks()) {
    nodes_[block].is_seen =
        whole.is_header(block) && block != whole.header_around(entry) && whole.loop_contains(block, entry);
  }
  analyse(flow, entry);
}

void BlockOrder::analyse(const FlowGraph& flow, uint32_t entry) {
  find_order(flow, entry);
  find_dominators();
  find_loops(flow);
  for (Node& node : nodes_) node.predecessors = {};
}

void BlockOrder::find_order(const FlowGraph& flow, uint32_t entry) {
  // Each with the number of its edges that have been followed.
  std::vector<std::pair<uint32_t, uint32_t>> path{{entry, 0}};
  nodes_[entry].is_seen = true;
  while (!path.empty()) {
    const uint32_t from = path.back().first;
    const uint32_t edge = path.back().second++;
    const FlowGraph::Block& block = flow.blocks()[from];
    if (edge == block.handlers.size() + block.successors.size()) {
      order_.push_back(from);
      path.pop_back();
      continue;
    }
    const bool is_handler = edge < block.handlers.size();
    const uint32_t to =
        is_handler ? flow.block_of_handler(block.handlers[edge]) : block.successors[edge - block.handlers.size()];
    // The handler that releases a lock covers itself, which is no loop to speak of.
    if (is_handler && to <= from) continue;
    nodes_[to].predecessors.push_back(from);
    if (!std::exchange(nodes_[to].is_seen, true)) path.emplace_back(to, 0);
  }
  std::ranges::reverse(order_);
  for (uint32_t rank = 0; rank < order_.size(); ++rank) nodes_[order_[rank]].rank = rank;
}

// Cooper, Harvey and Kennedy's iteration.
void BlockOrder::find_dominators() {
  const auto common = [&](uint32_t one, uint32_t other) {
    while (one != other) {
      if (rank(one) < rank(other)) std::swap(one, other);
      one = nodes_[one].dominator;
    }
    return one;
  };
  nodes_[order_[0]].dominator = order_[0];
  for (bool changed = true; std::exchange(changed, false);) {
    for (const uint32_t block : std::span(order_).subspan(1)) {
      uint32_t dominator = kNone;
      for (const uint32_t each : nodes_[block].predecessors) {
        if (nodes_[each].dominator != kNone) dominator = dominator == kNone ? each : common(dominator, each);
      }
      changed |= std::exchange(nodes_[block].dominator, dominator) != dominator;
    }
  }
}

bool BlockOrder::dominates(uint32_t upper, uint32_t lower) const {
  while (rank(lower) > rank(upper)) lower = nodes_[lower].dominator;
  return lower == upper;
}

void BlockOrder::find_loops(const FlowGraph& flow) {
  std::vector<std::pair<uint32_t, std::vector<uint32_t>>> loops;  // a header and the blocks that jump back to it
  for (const uint32_t block : order_) {
    std::vector<uint32_t> latches;
    for (const uint32_t each : nodes_[block].predecessors) {
      if (dominates(block, each)) latches.push_back(each);
    }
    if (!latches.empty()) loops.emplace_back(block, std::move(latches));
  }
  members_ = BitTable(loops.size(), static_cast<uint32_t>(nodes_.size()));
  written_ = BitTable(loops.size(), flow.code().frame_slots);
  for (uint32_t loop = 0; loop < loops.size(); ++loop) {
    auto& [header, pending] = loops[loop];
    nodes_[header].loop = loop;
    const Bits members = members_[loop];
    members.add(header);
    while (!pending.empty()) {
      const uint32_t block = pending.back();
      pending.pop_back();
      if (members.has(block)) continue;
      members.add(block);
      pending.append_range(nodes_[block].predecessors);
    }
    members.for_each([&](uint32_t block) {
      nodes_[block].header = header;
      written_[loop].add_all(flow.written_in(block));
    });
  }
}

}  // namespace glassjar::jit
