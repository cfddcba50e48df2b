#pragma once

#include <ankerl/unordered_dense.h>

#include <initializer_list>
#include <optional>

#include "jit/ir/graph.h"

namespace glassjar::jit {

// What a check or a branch has shown of a value, for the rest of its block and the blocks which that dominates.
struct Fact {
  const Block* block;
  Fact* next;
  std::optional<bool> is_nonzero;
  Bound bound;
};

// Appends to a graph. It computes nothing twice and nothing that is constant, and remembers what checks have shown.
class Writer {
 public:
  explicit Writer(Graph& graph) : graph_(graph) {}

  [[nodiscard]] Graph& graph() const { return graph_; }
  // Null where nothing can be reached.
  [[nodiscard]] Block* block() const { return block_; }
  // Goes on in `block`, which may be new if it has all its forward predecessors.
  void resume(Block* block);
  Block* suspend() { return std::exchange(block_, nullptr); }

  Node* append(const Node& node, std::span<Node* const> inputs);
  Node* append(const Node& node, std::initializer_list<Node*> inputs = {}) { return append(node, std::span(inputs)); }
  // The same, unless an equal node is already at hand.
  Node* append_once(const Node& node, std::initializer_list<Node*> inputs);

  Node* i32(int64_t value) { return graph_.constant(Type::i32, value); }
  Node* i64(int64_t value) { return graph_.constant(Type::i64, value); }
  Node* null() { return graph_.constant(Type::ref, 0); }
  Node* apply(Op op, Node* operand);
  Node* apply(Op op, Node* left, Node* right);
  Node* select(Condition condition, Node* if_so, Node* if_not);
  // 1 or 0.
  Node* value_of(Condition condition);
  // The same bits as another type of the same size.
  Node* as(Type type, Node* value);

  Condition equal(Node* left, Node* right);
  Condition less(Node* left, Node* right);
  Condition below(Node* left, Node* right);  // unsigned
  [[nodiscard]] std::optional<bool> truth(Condition condition) const;
  [[nodiscard]] bool is_non_null(Node* value) const { return truth({value}) == true; }
  [[nodiscard]] Bound bound_of(const Node* value) const;
  void assume(Condition condition);
  void narrow(Node* value, Bound bound);

  // Each of these ends the block.
  Node* end(const Node& node, std::initializer_list<Node*> inputs = {});
  void jump(Block* target);
  // The blocks in which it holds, and in which it does not.
  std::array<Block*, 2> branch(Condition condition, float probability);
  Block* add_successor(Block& from, float probability);

 private:
  [[nodiscard]] bool is_at_hand(const Block* block) const {
    return block->depth < dominators_.size() && dominators_[block->depth] == block;
  }
  void add_fact(Node* value, Fact fact);

  Graph& graph_;
  Block* block_ = nullptr;
  std::vector<const Block*> dominators_;                // of the present block, by depth
  ankerl::unordered_dense::map<uint64_t, Node*> made_;  // by hash
};

}  // namespace glassjar::jit
