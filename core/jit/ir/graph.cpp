#include "jit/ir/graph.h"

#include <algorithm>

namespace glassjar::jit {
namespace {

Block* common_dominator(Block* one, Block* other) {
  while (one != other) {
    if (one->depth < other->depth) std::swap(one, other);
    one = one->dominator;
  }
  return one;
}

}  // namespace

void Block::find_dominator() {
  dominator = nullptr;
  for (Block* each : std::span(predecessors).first(is_header ? 1 : predecessors.size()))
    dominator = dominator != nullptr ? common_dominator(dominator, each) : each;
  depth = dominator != nullptr ? dominator->depth + 1 : 0;
}

void Graph::find_dominators() {
  for (uint32_t index = 0; index < blocks.size(); ++index) {
    blocks[index]->index = index;
    blocks[index]->find_dominator();
  }
}

bool Block::dominates(const Block& other) const {
  const Block* ancestor = &other;
  while (ancestor->depth > depth) ancestor = ancestor->dominator;
  return ancestor == this;
}

Node* Graph::add(const Node& node, std::span<Node* const> inputs) {
  std::pmr::polymorphic_allocator<> allocator(&arena_);
  Node* added = allocator.new_object<Node>(node);
  added->id = ++node_count_;
  added->inputs = {allocator.allocate_object<Node*>(inputs.size()), inputs.size()};
  std::ranges::copy(inputs, added->inputs.begin());
  return added;
}

void Graph::add_input(Node& node, Node* input) {
  const size_t size = node.inputs.size() + 1;
  const std::span grown(std::pmr::polymorphic_allocator<>(&arena_).allocate_object<Node*>(size), size);
  *std::ranges::copy(node.inputs, grown.begin()).out = input;
  node.inputs = grown;
}

Node* Graph::constant(Type type, uint64_t bits) {
  if (!is_wide(type)) bits = static_cast<uint32_t>(bits);
  Node*& recent = recent_constants_[((bits * 7) + std::to_underlying(type)) % recent_constants_.size()];
  if (recent == nullptr || recent->type != type || recent->bits != bits)
    recent = add({.kind = Kind::constant, .type = type, .bits = bits});
  return recent;
}

void Graph::clear_marks() {
  for_each_node([](Node& node) { node.mark = 0; });
  for (Snapshot& snapshot : snapshots) snapshot.mark = 0;
}

}  // namespace glassjar::jit
