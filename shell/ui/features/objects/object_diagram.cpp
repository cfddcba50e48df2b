#include "ui/features/objects/object_diagram.h"

#include <algorithm>
#include <cmath>

#include "messages/objects.h"

namespace glassjar::ui {
namespace {

using Align = Diagram::Align;
using Cell = ObjectGraph::Cell;
using Kind = ObjectGraph::Box::Kind;
using Look = Cell::Look;
using Pen = Diagram::Pen;
using Row = ObjectGraph::Row;
using Setting = BoxGeometry::Setting;

constexpr float kPadding = BoxGeometry::kPadding;
constexpr float kCorner = 6, kGap = 6, kDotRoom = 10;
constexpr float kShortestNote = 34;

Pen pen_of(const Cell& cell, Align align) {
  switch (cell.look) {
    case Look::plain: return {Face::code, Paint::text, align};
    case Look::number: return {Face::code, Paint::number, align};
    case Look::literal: return {Face::code, Paint::literal, align};
    case Look::keyword: return {Face::code, Paint::muted, align};
    case Look::remark: return {Face::plain, Paint::muted, align};
    case Look::fold: return {Face::plain, Paint::link, align};
  }
  std::unreachable();
}

void add_ground(Diagram& diagram, const Area& area, Paint paint, float opacity, float rounding = 3) {
  diagram.add(Diagram::Box{area.left, area.top, area.width, area.height, paint, opacity, rounding});
}

void add_outline(Diagram& diagram, const Area& area, Paint paint, float opacity, float rounding) {
  diagram.add(Diagram::Box{area.left, area.top, area.width, area.height, paint, opacity, rounding, true});
}

// With a bar, so that it does not rest on colour alone.
void mark_changed(Diagram& diagram, const Area& area) {
  add_ground(diagram, {area.left + 2, area.top + 1, area.width - 4, area.height - 2}, Paint::good, 0.16F);
  add_ground(diagram, {area.left + 2, area.top + 1, 3, area.height - 2}, Paint::good, 1, 1);
}

// The name and the value share the line, and the type gets what they leave.
void add_line(Diagram& diagram, const Row& row, const Area& area) {
  const float y = area.middle();
  float left = area.left + kPadding;
  float right = area.right() - kPadding;
  if (row.cells.empty()) {
    add_ground(diagram, {area.left + 1, area.top, area.width - 2, 1}, Paint::line, 1, 0);
    diagram.write({Face::plain, Paint::muted}, {left, y + 1}, row.name, right - left);
    return;
  }
  const Cell& cell = row.cells[0];
  if (row.is_marked) add_ground(diagram, {area.left + 2, area.top, area.width - 4, area.height}, Paint::dynamic, 0.18F);
  const bool is_alone = row.name.empty() && (cell.look == Look::remark || cell.look == Look::fold);
  const Pen pen = pen_of(cell, is_alone ? Align::left : Align::right);
  const float room = right - left;
  const float name = diagram.ruler.width(Face::code, row.name);
  if (cell.target != ObjectGraph::kNoBox) {
    right -= kDotRoom + kGap;
  } else {
    // Which class a field is from tells it from one that it hides, so a long value leaves room for that.
    const float origin = row.origin.empty() ? 0 : diagram.ruler.width(Face::plain, row.origin) + kGap;
    const float most = row.name.empty() ? room : std::max(room - name - kGap - origin, room * 0.3F);
    right -= kGap + diagram.write(pen, {is_alone ? left : right, y}, cell.text, most);
  }
  if (!row.name.empty()) left += kGap + diagram.write({Face::code}, {left, y}, row.name, right - left);
  std::string_view note = row.origin.empty() ? row.type : row.origin;
  const auto fits = [&] { return diagram.ruler.width(Face::plain, note) <= right - left; };
  if (!fits() && !row.short_origin.empty()) note = row.short_origin;
  if (fits() || right - left >= kShortestNote)
    diagram.write({Face::plain, Paint::muted}, {left, y}, note, right - left);
}

void add_centered(Diagram& diagram, const Cell& cell, const Area& area) {
  if (cell.target == ObjectGraph::kNoBox)
    diagram.write(pen_of(cell, Align::center), {area.center(), area.middle()}, cell.text, area.width - 4);
}

void add_cell(Diagram& diagram, const Cell& cell, const Area& area) {
  add_outline(diagram, {area.left, area.top, area.width + 1, area.height + 1}, Paint::line, 1, 0);
  add_centered(diagram, cell, area);
}

void add_named_cell(Diagram& diagram, const Row& row, const Area& area) {
  constexpr float kName = 15;
  const std::string_view name = row.name;
  diagram.write({Face::plain, Paint::muted, Align::center}, {area.center(), area.top + (kName / 2) + 1},
                name.starts_with('[') ? name.substr(1, name.size() - 2) : name, area.width - 2);
  const Area value{area.left, area.top + kName + 1, area.width, area.height - kName - 2};
  if (!row.is_link) return add_cell(diagram, row.cells[0], value);
  add_ground(diagram, {area.left, area.top, area.width, 1}, Paint::line, 1, 0);
  add_centered(diagram, row.cells[0], value.moved(0, -1));
}

void add_column_numbers(Diagram& diagram, const BoxGeometry& geometry) {
  const auto widest = std::ranges::max_element(geometry.rows, {}, [](const BoxGeometry::Row& row) {
    return row.setting == Setting::matrix ? row.cells.size() : 0;
  });
  for (size_t column = 0; column < widest->cells.size(); ++column) {
    const Area cell = geometry.cell(widest - geometry.rows.begin(), column);
    diagram.write({Face::plain, Paint::muted, Align::center}, {cell.center(), geometry.header().bottom() + 12},
                  std::to_string(column), cell.width);
  }
}

void add_header(Diagram& diagram, const ObjectGraph::Box& box, const Area& header, bool is_receiver) {
  if (box.is_changed) mark_changed(diagram, {header.left, header.top + 1, header.width, header.height - 1});
  const bool is_fold = std::holds_alternative<press::ShowAllFrames>(box.press);
  const Pen pen = is_fold ? Pen{Face::plain, Paint::link} : Pen{Face::strong};
  const float remark = diagram.ruler.width(Face::plain, box.remark);
  float room = header.width - (2 * kPadding);
  // A frame's line matters more than the end of its name.
  const float most = box.kind == Kind::frame ? room - remark - kGap : room;
  room -= kGap + diagram.write(pen, {header.left + kPadding, header.middle()}, box.title, most);
  const std::string& text = remark > room && !box.short_remark.empty() ? box.short_remark : box.remark;
  if (diagram.ruler.width(Face::plain, text) <= room + 1 || room > 2 * kShortestNote) {
    diagram.write({Face::plain, is_receiver ? Paint::dynamic : Paint::muted, Align::right},
                  {header.right() - kPadding, header.middle()}, text, room);
  }
  if (!box.rows.empty()) add_ground(diagram, {header.left, header.bottom(), header.width, 1}, Paint::line, 1, 0);
}

void add_box(Diagram& diagram, const ObjectGraph::Box& box, const BoxGeometry& geometry, bool is_receiver) {
  add_ground(diagram, geometry.area, box.kind == Kind::object ? Paint::pane : Paint::card, 1, kCorner);
  add_header(diagram, box, geometry.header(), is_receiver);
  if (box.form == ObjectGraph::Box::Form::grid) add_column_numbers(diagram, geometry);
  for (size_t index = 0; index < box.rows.size(); ++index) {
    const Row& row = box.rows[index];
    for (size_t cell = 0; cell < row.cells.size(); ++cell) {
      if (row.cells[cell].is_changed) mark_changed(diagram, geometry.cell(index, cell));
    }
    const Area first = geometry.cell(index, 0);
    switch (geometry.rows[index].setting) {
      case Setting::line: add_line(diagram, row, first); break;
      case Setting::name_above: add_named_cell(diagram, row, first); break;
      case Setting::matrix:
        diagram.write({Face::plain, Paint::muted, Align::right}, {first.left - kGap, first.middle()}, row.name,
                      first.left - geometry.area.left);
        for (size_t cell = 0; cell < row.cells.size(); ++cell)
          add_cell(diagram, row.cells[cell], geometry.cell(index, cell));
        break;
    }
  }
  const Area& area = geometry.area;
  const Paint paint = is_receiver ? Paint::dynamic : box.is_current ? Paint::link : Paint::faint;
  add_outline(diagram, area, paint, paint == Paint::faint ? 0.6F : 1, kCorner);
  if (is_receiver)
    add_outline(diagram, {area.left - 1, area.top - 1, area.width + 2, area.height + 2}, paint, 1, kCorner + 1);
}

}  // namespace

Diagram::Point dot_of(const BoxGeometry& box, size_t row) {
  const Area cell = box.cell(row, 0);
  if (box.rows[row].setting == Setting::line) return {cell.right() - kPadding - 4, std::round(cell.middle())};
  return {std::round(cell.center()), cell.bottom() - 11};
}

std::vector<Spot> add_objects(Diagram& diagram, const ObjectGraph& graph, const Placement& placement) {
  const auto add_title = [&](float left, std::string_view text) {
    diagram.write({Face::strong, Paint::muted}, {left, 10}, text, placement.objects_left);
  };
  if (std::ranges::contains(graph.boxes, Kind::frame, &ObjectGraph::Box::kind))
    add_title(0, msg::objects_frames_column().plain());
  if (std::ranges::contains(graph.boxes, Kind::object, &ObjectGraph::Box::kind))
    add_title(placement.objects_left, msg::objects_objects_column().plain());

  std::vector<Spot> spots;
  diagram.width = 0;
  for (size_t index = 0; index < graph.boxes.size(); ++index) {
    const ObjectGraph::Box& box = graph.boxes[index];
    const BoxGeometry& geometry = placement.boxes[index];
    add_box(diagram, box, geometry, index == graph.receiver);
    diagram.width = std::max(diagram.width, geometry.area.right());
    diagram.height = std::max(diagram.height, geometry.area.bottom());
    spots.push_back({geometry.header(), index});
    for (size_t row = 0; row < box.rows.size(); ++row) {
      for (size_t cell = 0; cell < box.rows[row].cells.size(); ++cell)
        spots.push_back({geometry.cell(row, cell), index, row, cell});
    }
  }
  add_arrows(diagram, graph, placement);
  return spots;
}

}  // namespace glassjar::ui
