#pragma once

#include <optional>
#include <vector>

#include "ui/features/objects/placement.h"

namespace glassjar::ui {

// A part of the picture that can be chosen: a box's header, or a cell.
struct Spot {
  Area area;
  size_t box = 0;
  std::optional<size_t> row;
  size_t cell = 0;
};

// Gives the diagram its shapes and its size. The spots are in the order of the graph's boxes and rows.
std::vector<Spot> add_objects(Diagram& diagram, const ObjectGraph& graph, const Placement& placement);
// Where an arrow starts in a cell.
Diagram::Point dot_of(const BoxGeometry& box, size_t row);
void add_arrows(Diagram& diagram, const ObjectGraph& graph, const Placement& placement);

}  // namespace glassjar::ui
