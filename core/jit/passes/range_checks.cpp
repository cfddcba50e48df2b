// An index that follows a loop's counter is in range in every turn if it is in the first and in the last.
#include <algorithm>

#include "jit/passes/loop_view.h"

namespace glassjar::jit {
namespace {

// Checks before a loop do not pay if it is soon over.
constexpr float kMaxOddsOfEnding = 0.2F;

class RangeCheckRemover {
 public:
  RangeCheckRemover(const LoopView& view, const Counter& counter) : view_(view), counter_(counter) {}

  void run() {
    uint32_t removed = 0;
    for (Block* block : view_.loop.blocks) {
      const bool has_test = counter_.test->kind == Kind::guard && counter_.test->block == block;
      bool is_tested = !has_test && counter_.when_passed->dominates(*block);
      // One that is seldom reached may be there for the turns in which it would fail.
      const bool runs_always =
          std::ranges::all_of(view_.loop.latches(), [&](const Block* latch) { return block->dominates(*latch); });
      removed += std::erase_if(block->nodes, [&](const Node* node) {
        is_tested |= node == counter_.test;
        return node->is_range_check && can_remove(*node->inputs[0], is_tested, runs_always);
      });
    }
    if (removed > 0) view_.compilation.log("removed {} range checks from a loop", removed);
  }

 private:
  [[nodiscard]] bool is_long() const {
    const Node& test = *counter_.test;
    if (test.kind == Kind::guard) return true;
    return (test.block->successors[0] == counter_.when_passed ? 1 - test.probability : test.probability) <=
           kMaxOddsOfEnding;
  }

  // for (int i = 0; i < a.length; i++) a[i]
  [[nodiscard]] bool is_proven(const Node* index, const Node* length) const {
    return index == counter_.phi && length == counter_.limit && counter_.rises && counter_.is_surely_finite() &&
           counter_.offset == 0 && counter_.first->is_constant() && counter_.first->number() >= 0;
  }

  bool can_remove(const Node& check, bool is_tested, bool runs_always) {
    if (!check.is(Op::i32_lt_u) || !view_.is_invariant(check.inputs[1])) return false;
    Node* length = check.inputs[1];
    if (is_tested && is_proven(check.inputs[0], length)) return true;
    const auto terms = terms_beside(view_, counter_.phi, check.inputs[0]);
    if (!terms || !is_long() || (!runs_always && !terms->empty())) return false;

    require_modest(view_, counter_);
    Node* is_in_range = out_.i32(1);
    for (Node* end : {counter_.first, last_value(is_tested)}) {
      for (Node* term : *terms) end = out_.apply(Op::i32_add, end, term);
      is_in_range = out_.apply(Op::i32_and, is_in_range, out_.value_of(out_.below(end, length)));
    }
    view_.require({is_tested ? out_.apply(Op::i32_or, is_in_range, out_.value_of(fails_at_once())) : is_in_range});
    return true;
  }

  Condition fails_at_once() {
    Node* last = counter_.last_passing(out_);
    return counter_.rises ? out_.less(last, counter_.first) : out_.less(counter_.first, last);
  }

  // That the counter has after the test, or anywhere in the loop.
  Node* last_value(bool is_tested) {
    Node* last = counter_.last_passing(out_);
    if (!counter_.goes_by_ones())
      last = out_.apply(Op::i32_sub, last,
                        out_.apply(Op::i32_rem_s, out_.apply(Op::i32_sub, last, counter_.first), counter_.step));
    return is_tested ? last
                     : out_.select(fails_at_once(), counter_.first, out_.apply(Op::i32_add, last, counter_.step));
  }

  const LoopView& view_;
  const Counter& counter_;
  Writer& out_ = view_.before;
};

}  // namespace

void remove_range_checks(const LoopView& view, const Counter& counter) { RangeCheckRemover(view, counter).run(); }

}  // namespace glassjar::jit
