#pragma once

#include <vector>

#include "jit/build/flow_graph.h"

namespace glassjar::jit {

// The blocks that can be reached from an entry, each after its predecessors but for the jumps back, and their loops.
class BlockOrder {
 public:
  static constexpr uint32_t kNone = UINT32_MAX;

  // From the method's start.
  explicit BlockOrder(const FlowGraph& flow);
  // From inside a loop. The way back to the head of a loop around that one is left out: it would make one loop of both.
  BlockOrder(const FlowGraph& flow, const BlockOrder& whole, uint32_t entry);

  [[nodiscard]] const std::vector<uint32_t>& blocks() const { return order_; }
  // None for a block that is left out.
  [[nodiscard]] uint32_t rank(uint32_t block) const { return nodes_[block].rank; }
  [[nodiscard]] bool is_header(uint32_t block) const { return nodes_[block].loop != kNone; }
  [[nodiscard]] bool loop_contains(uint32_t header, uint32_t block) const {
    return members_[nodes_[header].loop].has(block);
  }
  [[nodiscard]] Bits written_in_loop(uint32_t header) const { return written_[nodes_[header].loop]; }
  // Of the innermost loop that the block is in, or none.
  [[nodiscard]] uint32_t header_around(uint32_t block) const { return nodes_[block].header; }

 private:
  struct Node {
    uint32_t rank = kNone, dominator = kNone, loop = kNone, header = kNone;
    bool is_seen = false;
    std::vector<uint32_t> predecessors;
  };

  void analyse(const FlowGraph& flow, uint32_t entry);
  void find_order(const FlowGraph& flow, uint32_t entry);
  void find_dominators();
  [[nodiscard]] bool dominates(uint32_t upper, uint32_t lower) const;
  void find_loops(const FlowGraph& flow);

  std::vector<Node> nodes_;
  std::vector<uint32_t> order_;
  BitTable members_, written_;  // by loop
};

}  // namespace glassjar::jit
