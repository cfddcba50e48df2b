#include <algorithm>

#include "jit/passes/loop_view.h"

namespace glassjar::jit {
namespace {

// Of the loop's turns. What runs less often stays where it is.
constexpr float kMinShare = 0.1F;

class InvariantMover {
 public:
  explicit InvariantMover(const LoopView& view) : view_(view) {
    for (const Block* block : view.loop.blocks) {
      for (const Node* node : block->nodes) {
        effect_ = std::max(effect_, node->effect);
        if (node->kind == Kind::store && !std::ranges::contains(written_, node->location))
          written_.push_back(node->location);
      }
    }
  }

  void run() {
    Block& entry = view_.loop.entry();
    for (Block* block : view_.loop.blocks) {
      const bool is_worth_it =
          view_.loops.around(*block) == &view_.loop && block->frequency >= kMinShare * view_.loop.header->frequency;
      std::erase_if(block->nodes, [&](Node* node) {
        if (!is_worth_it || !has_invariant_inputs(*node) || !can_move(*node)) {
          if (node->kind == Kind::guard) hold_back(node->inputs[0]);
          return false;
        }
        if (node->kind == Kind::guard) {
          view_.require(node->condition());
          range_checks_ += node->is_range_check ? 1 : 0;
        } else {
          entry.nodes.emplace_back(node)->block = &entry;
        }
        return true;
      });
      if (block->end->kind == Kind::branch || block->end->kind == Kind::table) hold_back(block->end->inputs[0]);
    }
    if (range_checks_ > 0) view_.compilation.log("moved {} range checks out of a loop", range_checks_);
  }

 private:
  [[nodiscard]] bool has_invariant_inputs(const Node& node) const {
    return std::ranges::all_of(node.inputs, [&](const Node* input) { return view_.is_invariant(input); });
  }

  [[nodiscard]] bool can_move(const Node& node) const {
    switch (node.kind) {
      case Kind::guard: return !node.inputs[0]->is_constant() && !is_held_back(node.inputs[0]);
      case Kind::operation: return !may_trap(node);
      case Kind::load: return (node.location == location::kFixed || !is_written(node.location)) && is_safe(node);
      default: return false;
    }
  }

  static bool may_trap(const Node& node) {
    const bool divides =
        node.op == Op::i32_div_s || node.op == Op::i32_rem_s || node.op == Op::i64_div_s || node.op == Op::i64_rem_s;
    return divides && (!node.inputs[1]->is_constant() || node.inputs[1]->number() <= 0);
  }

  [[nodiscard]] bool is_written(Location place) const {
    return place == location::kVolatile || std::ranges::contains(written_, place) || effect_ == Effect::anything ||
           (effect_ == Effect::primitive_elements && location::is_primitive_element(place));
  }

  // A load relies on the tests of its object and its index, so it cannot pass one that stays in the loop. Nor should a
  // check, which that test may be there to keep from failing.
  [[nodiscard]] bool is_safe(const Node& load) const {
    return std::ranges::none_of(load.inputs, [&](const Node* input) { return held_back_.contains(input); });
  }
  [[nodiscard]] bool is_held_back(const Node* condition) const {
    return held_back_.contains(condition) ||
           std::ranges::any_of(condition->inputs, [&](const Node* input) { return held_back_.contains(input); });
  }

  static bool is_derived(const Node& node) {
    return node.kind == Kind::operation || (node.kind == Kind::load && node.location == location::kFixed);
  }

  // Whether it is the same in every turn, though it may still be computed in the loop.
  bool is_steady(const Node* node, int depth = 0) const {
    constexpr int kMaxDepth = 8;
    if (view_.is_invariant(node) || depth == kMaxDepth) return true;
    return is_derived(*node) &&
           std::ranges::all_of(node->inputs, [&](const Node* input) { return is_steady(input, depth + 1); });
  }

  void hold_back(const Node* tested) {
    if (tested->floats() || !is_steady(tested) || !held_back_.insert(tested).second || !is_derived(*tested)) return;
    for (const Node* input : tested->inputs) hold_back(input);
  }

  const LoopView& view_;
  Effect effect_ = Effect::none;
  std::vector<Location> written_;
  ankerl::unordered_dense::set<const Node*> held_back_;
  uint32_t range_checks_ = 0;
};

}  // namespace

void move_invariants(const LoopView& view) { InvariantMover(view).run(); }

}  // namespace glassjar::jit
