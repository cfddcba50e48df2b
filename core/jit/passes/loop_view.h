#pragma once

#include <optional>

#include "jit/compilation.h"
#include "jit/ir/loops.h"
#include "jit/ir/writer.h"

namespace glassjar::jit {

// A loop without calls, and the end of the block before it, where checks may be added.
struct LoopView {
  Compilation& compilation;
  const Loops& loops;
  const Loop& loop;
  Writer& before;
  Snapshot* snapshot;  // of the loop's first turn

  [[nodiscard]] bool is_invariant(const Node* node) const {
    return node->floats() || !loops.contains(loop, *node->block);
  }
  // If it fails, the loop is compiled again with nothing moved out.
  void require(Condition condition) const;
};

// A value that goes from `first` by `step`, for as long as a test lets it.
struct Counter {
  Node *phi, *first, *step;
  bool rises;
  // The loop goes on if phi + offset has not passed the limit or, unless that is included, reached it.
  Node* limit;
  int32_t offset;
  bool includes_limit;
  Node* test;          // a guard, or a branch
  Block* when_passed;  // the test's own block, or its successor

  [[nodiscard]] bool goes_by_ones() const { return step->is_constant() && step->number() == (rises ? 1 : -1); }
  // Whether it cannot go on for ever by overflowing.
  [[nodiscard]] bool is_surely_finite() const {
    return goes_by_ones() && !includes_limit && (offset == 0 || offset == step->number());
  }
  // The last value that passes the test.
  [[nodiscard]] Node* last_passing(Writer& out) const;
};

std::vector<Counter> find_counters(const LoopView& view);
// Makes sure that no sum of the counter's numbers overflows.
void require_modest(const LoopView& view, const Counter& counter);
// If `value` is the phi plus what does not change in the loop, the terms of that sum.
std::optional<std::vector<Node*>> terms_beside(const LoopView& view, const Node* phi, Node* value);

void move_invariants(const LoopView& view);
void remove_range_checks(const LoopView& view, const Counter& counter);
// The blocks of a loop to go before this one, if it is simple enough.
std::vector<Block*> vectorize(const LoopView& view, const Counter& counter);

}  // namespace glassjar::jit
