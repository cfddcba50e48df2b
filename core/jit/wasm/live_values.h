#pragma once

#include "jit/ir/bit_table.h"
#include "jit/wasm/arrangement.h"

namespace glassjar::jit {

// Folds each value that has one use nearby into that use's expression. The others need a place, and are numbered by
// their marks.
class LiveValues {
 public:
  LiveValues(Graph& graph, const Arrangement& arrangement);

  [[nodiscard]] const std::vector<Node*>& values() const { return values_; }
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(values_.size()); }
  // Without the block's phis.
  [[nodiscard]] Bits live_in(const Block& block) const { return in_[block.index]; }
  [[nodiscard]] Bits live_out(const Block& block) const { return out_[block.index]; }
  // From what is live after the node to what is live before it.
  static void step_back(const Node& node, Bits live);

 private:
  void fold_expressions(Graph& graph);
  void find_live_values(const Arrangement& arrangement);

  std::vector<Node*> values_;
  BitTable in_, out_;
};

inline bool has_place(const Node& node) {
  return node.type != Type::none && !node.floats() && !node.is_folded && !node.is_virtual;
}

// The values with places that the node's expression reads.
template <typename Visitor>
void for_each_operand(const Node& node, const Visitor& visit) {
  for (Node* input : node.inputs) {
    if (input->is_folded) {
      for_each_operand(*input, visit);
    } else if (has_place(*input)) {
      visit(*input);
    }
  }
}

template <typename Visitor>
void for_each_remembered(const Node& node, const Visitor& visit) {
  if (node.snapshot == nullptr) return;
  for (const Snapshot::Entry& entry : node.snapshot->entries) {
    if (has_place(*entry.value)) visit(*entry.value);
  }
}

// The values that the phis of the block's successor take from it, with those phis.
template <typename Visitor>
void for_each_phi_input(const Block& block, const Visitor& visit) {
  if (block.end->kind != Kind::jump) return;
  const Block& next = *block.successors[0];
  if (next.phis.empty()) return;
  const auto way = static_cast<size_t>(std::ranges::find(next.predecessors, &block) - next.predecessors.begin());
  for (Node* phi : next.phis) visit(*phi->inputs[way], *phi);
}

}  // namespace glassjar::jit
