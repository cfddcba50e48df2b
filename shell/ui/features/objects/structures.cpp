#include "ui/features/objects/structures.h"

namespace glassjar::ui {
namespace {

constexpr size_t kNoBox = ObjectGraph::kNoBox;

}  // namespace

Structures::Structures(const ObjectGraph& graph)
    : parents_(graph.boxes.size(), kNoBox), children_(graph.boxes.size()), is_tree_(graph.boxes.size()) {
  for (size_t box = 0; box < graph.boxes.size(); ++box) {
    for (const ObjectGraph::Row& row : graph.boxes[box].rows) {
      if (!row.is_link) continue;
      const size_t target = row.cells[0].target;
      const bool is_child = target != kNoBox && parents_[target] == kNoBox && root_of(box) != target;
      if (is_child) parents_[target] = box;
      children_[box].push_back(is_child ? target : kNoBox);
    }
  }
  for (size_t box = 0; box < graph.boxes.size(); ++box) {
    if (graph.boxes[box].form == ObjectGraph::Box::Form::fork) is_tree_[root_of(box)] = true;
  }
}

size_t Structures::root_of(size_t box) const {
  while (parents_[box] != kNoBox) box = parents_[box];
  return box;
}

std::vector<size_t> Structures::members(size_t root) const {
  std::vector<size_t> found{root};
  for (size_t next = 0; next < found.size(); ++next) {
    for (const size_t child : children_[found[next]]) {
      if (child != kNoBox) found.push_back(child);
    }
  }
  return found;
}

}  // namespace glassjar::ui
