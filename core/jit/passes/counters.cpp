#include <algorithm>

#include "jit/passes/loop_view.h"

namespace glassjar::jit {
namespace {

constexpr int32_t kMaxOffset = 1 << 20, kMaxStep = 1 << 27, kModest = 1 << 29;

bool is_small_constant(const Node* node) { return node->is_constant() && std::abs(node->number()) <= kMaxOffset; }

// What is added to the phi on every way back to the header, or null.
Node* step_of(const LoopView& view, const Node& phi) {
  Node* step = nullptr;
  for (const Node* next : phi.inputs.subspan(1)) {
    if (!next->is(Op::i32_add) || !std::ranges::contains(next->inputs, &phi)) return nullptr;
    Node* added = next->inputs[next->inputs[0] == &phi ? 1 : 0];
    if (!view.is_invariant(added) || (step != nullptr && !are_same(step, added))) return nullptr;
    step = added;
  }
  return !step->is_constant() || (is_small_constant(step) && step->bits != 0) ? step : nullptr;
}

// `goes_on` holds while the loop does.
std::optional<Counter> counter_of(const LoopView& view, Condition goes_on, Node* test, Block* when_passed) {
  if (!goes_on.value->is(Op::i32_lt_s)) return {};
  const bool is_left = view.is_invariant(goes_on.value->inputs[1]);
  Node* tested = goes_on.value->inputs[is_left ? 0 : 1];
  Node* limit = goes_on.value->inputs[is_left ? 1 : 0];
  if (!view.is_invariant(limit)) return {};
  Counter counter{.rises = is_left != goes_on.is_negated,
                  .limit = limit,
                  .includes_limit = goes_on.is_negated,
                  .test = test,
                  .when_passed = when_passed};

  const auto is_own = [&](const Node* node) { return node->kind == Kind::phi && node->block == view.loop.header; };
  Node* added = nullptr;
  if (tested->is(Op::i32_add)) {
    const bool is_first = is_own(tested->inputs[0]);
    added = tested->inputs[is_first ? 1 : 0];
    tested = tested->inputs[is_first ? 0 : 1];
  }
  counter.step = is_own(tested) ? step_of(view, *tested) : nullptr;
  if (counter.step == nullptr ||
      (counter.step->is_constant() ? counter.rises != (counter.step->number() > 0) : !counter.rises))
    return {};
  counter.phi = tested;
  counter.first = tested->inputs[0];
  if (added != nullptr && !is_small_constant(added)) {
    if (added != counter.step) return {};
    counter.limit = view.before.apply(Op::i32_sub, limit, added);
  } else if (added != nullptr) {
    counter.offset = static_cast<int32_t>(added->number());
  }
  return counter;
}

}  // namespace

void LoopView::require(Condition condition) const {
  if (before.truth(condition) == true) return;
  before.append({.kind = Kind::guard, .is_negated = condition.is_negated, .snapshot = snapshot}, {condition.value});
  before.assume(condition);
}

Node* Counter::last_passing(Writer& out) const {
  const int32_t short_of_limit = rises ? -1 : 1;
  return out.apply(Op::i32_add, limit, out.i32((includes_limit ? 0 : short_of_limit) - offset));
}

std::vector<Counter> find_counters(const LoopView& view) {
  std::vector<Counter> counters;
  const auto consider = [&](std::optional<Counter> counter) {
    if (counter && !std::ranges::contains(counters, counter->phi, &Counter::phi)) counters.push_back(*counter);
  };
  for (Block* block : view.loop.blocks) {
    if (!std::ranges::all_of(view.loop.latches(), [&](const Block* latch) { return block->dominates(*latch); }))
      continue;
    if (block->end->kind == Kind::branch) {
      const bool stays_if_so = view.loops.contains(view.loop, *block->successors[0]);
      if (stays_if_so != view.loops.contains(view.loop, *block->successors[1])) {
        const Condition holds = block->end->condition();
        consider(counter_of(view, stays_if_so ? holds : !holds, block->end, block->successors[stays_if_so ? 0 : 1]));
      }
    }
    for (Node* node : block->nodes) {
      if (node->kind == Kind::guard) consider(counter_of(view, node->condition(), node, block));
    }
  }
  return counters;
}

void require_modest(const LoopView& view, const Counter& counter) {
  Writer& out = view.before;
  for (Node* end : {counter.first, counter.limit})
    view.require(out.below(out.apply(Op::i32_add, end, out.i32(kModest)), out.i32(2 * kModest)));
  if (!counter.step->is_constant())
    view.require(out.below(out.apply(Op::i32_sub, counter.step, out.i32(1)), out.i32(kMaxStep)));
}

std::optional<std::vector<Node*>> terms_beside(const LoopView& view, const Node* phi, Node* value) {
  std::vector<Node*> terms;
  while (value != phi) {
    if (!value->is(Op::i32_add) || view.is_invariant(value)) return {};
    const bool is_left = view.is_invariant(value->inputs[0]);
    if (!is_left && !view.is_invariant(value->inputs[1])) return {};
    terms.push_back(value->inputs[is_left ? 0 : 1]);
    value = value->inputs[is_left ? 1 : 0];
  }
  return terms;
}

}  // namespace glassjar::jit
