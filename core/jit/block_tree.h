#pragma once

#include <vector>

#include "jit/flow_graph.h"

namespace glassjar {

// The blocks that one entry reaches, arranged for structured control flow: each is placed inside its immediate
// dominator, after every block that jumps forward to it.
class BlockTree {
 public:
  struct Node {
    uint32_t order = UINT32_MAX;  // in reverse postorder
    uint32_t dominator = UINT32_MAX;
    std::vector<uint32_t> children;  // in order
    bool is_loop = false;
    SlotSet written_in_loop;
  };

  BlockTree(const FlowGraph& graph, uint32_t entry);

  const Node& operator[](uint32_t block) const { return nodes_[block]; }
  [[nodiscard]] bool dominates(uint32_t above, uint32_t below) const;

 private:
  void add_loop(const FlowGraph& graph, uint32_t header, uint32_t last,
                const std::vector<std::vector<uint32_t>>& predecessors);

  std::vector<Node> nodes_;
};

}  // namespace glassjar
