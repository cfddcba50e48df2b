#include "jit/ir/writer.h"

#include <algorithm>

#include "jit/ir/folding.h"
#include "runtime/classes/class.h"

namespace glassjar::jit {
namespace {

uint64_t hash_of(const Node& node, std::span<Node* const> inputs) {
  constexpr uint64_t kFactor = 0x9E3779B97F4A7C15;
  uint64_t hash = (node.bits * kFactor) + std::to_underlying(node.op);
  for (const Node* input : inputs) hash = (hash * kFactor) + (input->floats() ? ~input->bits : input->id);
  return hash;
}

// Strips what only turns a condition around.
Condition simplest(Condition condition) {
  while (condition.value->is(Op::i32_eqz)) condition = {condition.value->inputs[0], !condition.is_negated};
  return condition;
}

bool says_more(Bound bound, Bound than) {
  if (bound.klass == nullptr || than.is_exact) return false;
  return bound.is_exact || than.klass == nullptr || !than.klass->is_subtype_of(*bound.klass);
}

}  // namespace

void Writer::resume(Block* block) {
  block_ = block;
  const bool is_new = block->index >= graph_.blocks.size() || graph_.blocks[block->index] != block;
  if (is_new) {
    block->index = static_cast<uint32_t>(graph_.blocks.size());
    block->find_dominator();
    graph_.blocks.push_back(block);
  }
  dominators_.resize(block->depth + 1);
  for (const Block* each = block; each != nullptr && dominators_[each->depth] != each; each = each->dominator)
    dominators_[each->depth] = each;
}

Node* Writer::append(const Node& node, std::span<Node* const> inputs) {
  Node* added = block_->nodes.emplace_back(graph_.add(node, inputs));
  added->block = block_;
  return added;
}

Node* Writer::append_once(const Node& node, std::initializer_list<Node*> inputs) {
  Node*& known = made_[hash_of(node, inputs)];
  const bool is_equal = known != nullptr && known->kind == node.kind && known->op == node.op &&
                        known->type == node.type && known->bits == node.bits && known->shift == node.shift &&
                        std::ranges::equal(known->inputs, inputs, are_same);
  if (!is_equal || !is_at_hand(known->block)) known = append(node, inputs);
  return known;
}

Node* Writer::apply(Op op, Node* operand) {
  if (Node* simpler = fold(*this, op, operand)) return simpler;
  return append_once({.kind = Kind::operation, .type = result_of(op), .op = op}, {operand});
}

Node* Writer::apply(Op op, Node* left, Node* right) {
  if (commutes(op) && (left->floats() || (!right->floats() && right->id < left->id))) std::swap(left, right);
  if (Node* simpler = fold(*this, op, left, right)) return simpler;
  return append_once({.kind = Kind::operation, .type = result_of(op), .op = op}, {left, right});
}

Node* Writer::select(Condition condition, Node* if_so, Node* if_not) {
  if (const auto holds = truth(condition)) return *holds ? if_so : if_not;
  if (condition.is_negated) std::swap(if_so, if_not);
  return append_once({.kind = Kind::operation, .type = if_so->type, .op = Op::select},
                     {if_so, if_not, condition.value});
}

Node* Writer::value_of(Condition condition) {
  if (const auto holds = truth(condition)) return i32(*holds ? 1 : 0);
  if (condition.is_negated) return apply(Op::i32_eqz, condition.value);
  return is_boolean(*condition.value) ? condition.value : apply(Op::i32_eqz, apply(Op::i32_eqz, condition.value));
}

Node* Writer::as(Type type, Node* value) {
  if (value->type == type) return value;
  if (value->is_constant()) return graph_.constant(type, value->bits);
  switch (type) {
    case Type::i64: return apply(Op::i64_reinterpret_f64, value);
    case Type::f64: return apply(Op::f64_reinterpret_i64, value);
    case Type::f32: return apply(Op::f32_reinterpret_i32, value);
    default: return value->type == Type::f32 ? apply(Op::i32_reinterpret_f32, value) : value;
  }
}

Condition Writer::equal(Node* left, Node* right) {
  if (left->is_constant()) std::swap(left, right);
  const bool is_word = left->type == Type::i32 || left->type == Type::ref;
  if (is_word && right->is_constant() && right->bits == 0) return simplest(!Condition{left});
  return {apply(by_type(left->type, {Op::i32_eq, Op::i64_eq, Op::f32_eq, Op::f64_eq}), left, right)};
}

Condition Writer::less(Node* left, Node* right) {
  return {apply(by_type(left->type, {Op::i32_lt_s, Op::i64_lt_s, Op::f32_lt, Op::f64_lt}), left, right)};
}

Condition Writer::below(Node* left, Node* right) {
  return {apply(left->type == Type::i64 ? Op::i64_lt_u : Op::i32_lt_u, left, right)};
}

std::optional<bool> Writer::truth(Condition condition) const {
  const auto [value, is_negated] = simplest(condition);
  if (value->is_non_null) return !is_negated;
  if (value->is_constant()) return (value->bits != 0) != is_negated;
  for (const Fact* fact = value->facts; fact != nullptr; fact = fact->next) {
    if (fact->is_nonzero && is_at_hand(fact->block)) return *fact->is_nonzero != is_negated;
  }
  return {};
}

Bound Writer::bound_of(const Node* value) const {
  for (const Fact* fact = value->facts; fact != nullptr; fact = fact->next) {
    if (fact->bound.klass != nullptr && is_at_hand(fact->block)) return fact->bound;
  }
  return value->bound;
}

void Writer::add_fact(Node* value, Fact fact) {
  if (value->floats()) return;
  fact.block = block_;
  fact.next = value->facts;
  value->facts = std::pmr::polymorphic_allocator<>(&graph_.arena()).new_object<Fact>(fact);
}

void Writer::assume(Condition condition) {
  if (truth(condition)) return;
  const auto [value, is_negated] = simplest(condition);
  add_fact(value, {.is_nonzero = !is_negated});
  if (is_negated || value->subject == nullptr || value->bound.klass == nullptr || value->type != Type::i32) return;
  assume({value->subject});
  narrow(value->subject, value->bound);
}

void Writer::narrow(Node* value, Bound bound) {
  if (says_more(bound, bound_of(value))) add_fact(value, {.bound = bound});
}

Node* Writer::end(const Node& node, std::initializer_list<Node*> inputs) {
  Node* added = block_->end = graph_.add(node, inputs);
  added->block = suspend();
  return added;
}

void Writer::jump(Block* target) {
  block_->successors = {target};
  target->predecessors.push_back(block_);
  end({Kind::jump});
}

Block* Writer::add_successor(Block& from, float probability) {
  Block* successor = from.successors.emplace_back(graph_.add_block());
  successor->predecessors = {&from};
  successor->frequency = from.frequency * probability;
  return successor;
}

std::array<Block*, 2> Writer::branch(Condition condition, float probability) {
  condition = simplest(condition);
  Block& from =
      *end({.kind = Kind::branch, .is_negated = condition.is_negated, .probability = probability}, {condition.value})
           ->block;
  const std::array sides = {add_successor(from, probability), add_successor(from, 1 - probability)};
  for (Block* side : sides) {
    resume(side);
    assume(side == sides[0] ? condition : !condition);
  }
  suspend();
  return sides;
}

}  // namespace glassjar::jit
