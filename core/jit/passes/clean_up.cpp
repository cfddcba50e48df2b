#include <algorithm>

#include "jit/passes/passes.h"

namespace glassjar::jit {
namespace {

// Null if it has several.
Node* only_value(Node& phi) {
  Node* only = nullptr;
  for (Node* input : phi.inputs) {
    input = resolved(input);
    if (input == &phi || are_same(input, only)) continue;
    if (only != nullptr) return nullptr;
    only = input;
  }
  return only;
}

void remove_idle_phis(Graph& graph) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (Block* block : graph.blocks) {
      changed |=
          std::erase_if(block->phis, [](Node* phi) { return (phi->replacement = only_value(*phi)) != nullptr; }) > 0;
    }
  }
}

bool is_needed_for_itself(const Node& node) {
  return node.kind != Kind::phi && node.kind != Kind::operation && node.kind != Kind::load;
}

}  // namespace

void clean_up(Graph& graph) {
  remove_idle_phis(graph);
  graph.clear_marks();
  std::vector<Node*> pending;
  const auto need = [&](Node*& node) {
    node = resolved(node);
    if (!node->floats() && !node->is_virtual && std::exchange(node->mark, 1) == 0) pending.push_back(node);
  };
  graph.for_each_node([&](Node& node) {
    if (Node* root = &node; is_needed_for_itself(node)) need(root);
  });
  while (!pending.empty()) {
    const Node& node = *pending.back();
    pending.pop_back();
    std::ranges::for_each(node.inputs, need);
    if (node.snapshot == nullptr || std::exchange(node.snapshot->mark, 1) != 0) continue;
    for (Snapshot::Entry& entry : node.snapshot->entries) need(entry.value);
  }
  const auto is_dead = [](const Node* node) { return node->mark == 0; };
  for (Block* block : graph.blocks) {
    std::erase_if(block->phis, is_dead);
    std::erase_if(block->nodes, is_dead);
  }
}

}  // namespace glassjar::jit
