#pragma once

#include <vector>

#include "ui/features/objects/object_graph.h"

namespace glassjar::ui {

// The lists and trees among a graph's objects: their links, but for those to a node that has a parent or that close a
// cycle. Any other object is a list of one.
class Structures {
 public:
  explicit Structures(const ObjectGraph& graph);

  [[nodiscard]] size_t root_of(size_t box) const;
  [[nodiscard]] bool is_in_tree(size_t box) const { return is_tree_[root_of(box)]; }
  // One for each of the box's links: kNoBox where that leads to no child.
  [[nodiscard]] const std::vector<size_t>& children(size_t box) const { return children_[box]; }
  // Each before its children.
  [[nodiscard]] std::vector<size_t> members(size_t root) const;

 private:
  std::vector<size_t> parents_;
  std::vector<std::vector<size_t>> children_;
  std::vector<bool> is_tree_;  // of a root
};

}  // namespace glassjar::ui
