#pragma once

#include <deque>
#include <vector>

#include "jit/ir/graph.h"

namespace glassjar::jit {

struct Loop {
  Block* header;
  Loop* parent = nullptr;
  std::vector<Block*> blocks;  // in the graph's order, with those of the loops within
  bool is_innermost = true;
  float call_frequency = 0;  // of its calls to Java, together
  bool has_calls = false;

  [[nodiscard]] Block& entry() const { return *header->predecessors[0]; }
  [[nodiscard]] std::span<Block* const> latches() const { return std::span(header->predecessors).subspan(1); }
};

class Loops {
 public:
  explicit Loops(const Graph& graph);

  // Each comes before the loops around it.
  std::deque<Loop>& all() { return loops_; }
  // The innermost one, or null.
  [[nodiscard]] Loop* around(const Block& block) const { return innermost_[block.index]; }
  [[nodiscard]] bool contains(const Loop& loop, const Block& block) const;

 private:
  std::deque<Loop> loops_;
  std::vector<Loop*> innermost_;
};

}  // namespace glassjar::jit
