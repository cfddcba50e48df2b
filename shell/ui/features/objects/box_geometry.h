#pragma once

#include <vector>

#include "ui/features/objects/object_graph.h"
#include "ui/features/pictures/diagram.h"

namespace glassjar::ui {

struct Area {
  float left = 0, top = 0, width = 0, height = 0;

  [[nodiscard]] float right() const { return left + width; }
  [[nodiscard]] float bottom() const { return top + height; }
  [[nodiscard]] float center() const { return left + (width / 2); }
  [[nodiscard]] float middle() const { return top + (height / 2); }
  [[nodiscard]] Area moved(float x, float y) const { return {left + x, top + y, width, height}; }
  [[nodiscard]] bool contains(float x, float y) const { return x >= left && x < right() && y >= top && y < bottom(); }
  bool operator==(const Area&) const = default;
};

// A box's size, and where its cells lie in it.
struct BoxGeometry {
  static constexpr float kHeader = 27, kLine = 20, kPadding = 9;

  // Where a row's name and its value stand.
  enum class Setting : uint8_t { line, name_above, matrix };
  struct Row {
    Setting setting = Setting::line;
    std::vector<Area> cells;  // one for a heading too
  };

  Area area;
  std::vector<Row> rows;

  [[nodiscard]] Area cell(size_t row, size_t index) const { return rows[row].cells[index].moved(area.left, area.top); }
  [[nodiscard]] Area header() const { return {area.left, area.top, area.width, kHeader}; }
};

// `width` is that of a column. A grid may be wider, and a node of a tree is as narrow as its text allows.
BoxGeometry geometry_of(const ObjectGraph::Box& box, bool is_in_tree, float width, const Ruler& ruler);

}  // namespace glassjar::ui
