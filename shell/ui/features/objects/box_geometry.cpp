#include "ui/features/objects/box_geometry.h"

#include <algorithm>
#include <cmath>

namespace glassjar::ui {
namespace {

using Box = ObjectGraph::Box;
using Form = Box::Form;
using Setting = BoxGeometry::Setting;

constexpr float kLine = BoxGeometry::kLine;
constexpr float kPadding = BoxGeometry::kPadding;
constexpr float kTwoLines = 35;
constexpr float kNarrowestCell = 26, kWidestCell = 96, kNarrowestNode = 84;

bool is_remark(const ObjectGraph::Row& row) { return row.name.empty() || row.cells.empty(); }

float cell_width(const Box& box, const Ruler& ruler) {
  float widest = 0;
  for (const ObjectGraph::Row& row : box.rows) {
    if (is_remark(row) || (box.form == Form::fork && !row.is_link)) continue;
    if (box.form != Form::grid) widest = std::max(widest, ruler.width(Face::plain, row.name) - 4);
    for (const ObjectGraph::Cell& cell : row.cells) {
      if (cell.target == ObjectGraph::kNoBox) widest = std::max(widest, ruler.width(Face::code, cell.text));
    }
  }
  return std::clamp(std::ceil(widest) + 10, kNarrowestCell, kWidestCell);
}

// The remark that marks the receiver takes no room, or the tree would shift as calls go through it.
float node_width(const Box& box, const Ruler& ruler) {
  float widest = ruler.width(Face::strong, box.title);
  for (const ObjectGraph::Row& row : box.rows) {
    if (row.is_link && box.form == Form::fork) continue;
    const bool has_text = !row.cells.empty() && row.cells[0].target == ObjectGraph::kNoBox;
    widest = std::max(widest, ruler.width(Face::code, row.name + "  " + (has_text ? row.cells[0].text : " ")));
  }
  return std::max(std::ceil(widest) + (2 * kPadding), kNarrowestNode);
}

void add_line(BoxGeometry& geometry, size_t row) {
  geometry.rows[row] = {Setting::line, {{0, geometry.area.height, geometry.area.width, kLine}}};
  geometry.area.height += kLine;
}

void set_strip(BoxGeometry& geometry, const Box& box, float cell) {
  Area& area = geometry.area;
  float left = area.width;
  for (size_t row = 0; row < box.rows.size(); ++row) {
    if (is_remark(box.rows[row])) {
      add_line(geometry, row);
      left = area.width;
      continue;
    }
    if (left + cell > area.width - 4) {
      left = 4;
      area.height += kTwoLines;
    }
    geometry.rows[row] = {Setting::name_above, {{left, area.height - kTwoLines, cell, kTwoLines}}};
    left += cell;
  }
}

void set_grid(BoxGeometry& geometry, const Box& box, float cell, const Ruler& ruler) {
  float names = 0;
  size_t columns = 0;
  for (const ObjectGraph::Row& row : box.rows) {
    names = std::max(names, std::ceil(ruler.width(Face::plain, row.name)) + kPadding + 6);
    columns = std::max(columns, row.cells.size());
  }
  Area& area = geometry.area;
  area.width = std::max(area.width, names + (cell * static_cast<float>(columns)) + kPadding);
  area.height += kLine - 2;  // for the columns' numbers
  for (size_t row = 0; row < box.rows.size(); ++row) {
    if (is_remark(box.rows[row])) {
      add_line(geometry, row);
      continue;
    }
    geometry.rows[row].setting = Setting::matrix;
    for (size_t column = 0; column < box.rows[row].cells.size(); ++column)
      geometry.rows[row].cells.push_back({names + (cell * static_cast<float>(column)), area.height, cell, kLine});
    area.height += kLine;
  }
  area.height += 3;
}

void set_fork(BoxGeometry& geometry, const Box& box, float cell) {
  Area& area = geometry.area;
  const auto links = static_cast<float>(std::ranges::count_if(box.rows, &ObjectGraph::Row::is_link));
  area.width = std::max(area.width, links * cell);
  for (size_t row = 0; row < box.rows.size(); ++row) {
    if (!box.rows[row].is_link) add_line(geometry, row);
  }
  float left = 0;
  for (size_t row = 0; row < box.rows.size(); ++row) {
    if (!box.rows[row].is_link) continue;
    geometry.rows[row] = {Setting::name_above, {{left, area.height, area.width / links, kTwoLines}}};
    left += area.width / links;
  }
  if (links > 0) area.height += kTwoLines - 3;
}

}  // namespace

BoxGeometry geometry_of(const Box& box, bool is_in_tree, float width, const Ruler& ruler) {
  BoxGeometry geometry{{0, 0, width, BoxGeometry::kHeader}, std::vector<BoxGeometry::Row>(box.rows.size())};
  if (is_in_tree || box.form == Form::fork) geometry.area.width = std::min(node_width(box, ruler), width);
  if (box.rows.empty()) return geometry;
  geometry.area.height += 3;
  switch (box.form) {
    case Form::strip: set_strip(geometry, box, cell_width(box, ruler)); break;
    case Form::grid: set_grid(geometry, box, cell_width(box, ruler), ruler); break;
    case Form::fork: set_fork(geometry, box, cell_width(box, ruler)); break;
    case Form::lines:
      for (size_t row = 0; row < box.rows.size(); ++row) add_line(geometry, row);
      break;
  }
  geometry.area.height += 3;
  return geometry;
}

}  // namespace glassjar::ui
