#pragma once

#include <ankerl/unordered_dense.h>

#include <vector>

#include "ui/features/objects/box_geometry.h"

namespace glassjar::ui {

// Where the objects' boxes were in the last picture.
struct Places {
  struct Place {
    float left, top;
    float structure_top;    // of the tree that it was in
    size_t structure_size;  // 1 outside a tree
  };

  float room = 0;
  ankerl::unordered_dense::map<ObjectId, Place> by_id;
};

struct Placement {
  static constexpr float kTop = 24;  // beneath the columns' titles

  std::vector<BoxGeometry> boxes;  // as the graph has them
  float objects_left = 0;
};

// Frames go down the left, and objects in as many columns as fit in `room`. Lists run down and trees spread out. A box
// stays where `places` has it, unless one above it has grown or its list or tree would be out of order.
Placement place(const ObjectGraph& graph, float room, const Ruler& ruler, Places& places);

}  // namespace glassjar::ui
