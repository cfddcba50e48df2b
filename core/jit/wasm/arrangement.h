#pragma once

#include <vector>

#include "jit/ir/loops.h"

namespace glassjar::jit {

// Orders the blocks for wasm, which can jump only to the end of an enclosing `block` or the start of an enclosing
// `loop`. A block follows its dominator's code, and the `block` that ends just before it opens just before that code.
// If it lies outside a loop that its dominator is in, it follows the whole loop instead.
class Arrangement {
 public:
  struct Place {
    std::vector<const Block*> after_loop, after_code;
    uint32_t position = 0;
    uint32_t loop_end = 0;  // of a header: the position after its loop's last block
  };

  Arrangement(const Graph& graph, const Loops& loops);

  [[nodiscard]] const std::vector<const Block*>& order() const { return order_; }
  const Place& operator[](const Block& block) const { return places_[block.index]; }

 private:
  std::vector<Place> places_;
  std::vector<const Block*> order_;
};

}  // namespace glassjar::jit
