#include "ui/features/pictures/class_diagrams.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "explain/labels.h"
#include "messages/pictures.h"

namespace glassjar::ui {
namespace {

using Align = Diagram::Align;
using Box = Diagram::Box;
using Line = Diagram::Line;
using Pen = Diagram::Pen;

constexpr float kLine = Diagram::kLineHeight;
constexpr float kPadding = 10;
constexpr float kCorner = 6;

struct Column {
  float left, width;

  [[nodiscard]] float right() const { return left + width; }
};

// Around all that was added since there were `count` shapes.
void add_frame(Diagram& diagram, size_t count, Column column, float top, Paint paint) {
  const float height = diagram.height - top;
  diagram.add_beneath(count, {column.left, top, column.width, height, Paint::pane, 1, kCorner});
  diagram.add(Box{column.left, top, column.width, height, paint, paint == Paint::faint ? 0.6F : 1, kCorner, true});
}

// One word on the line, or two astride it.
void add_margin_notes(Diagram& diagram, Diagram::Point at, Align align, std::string_view linked, std::string_view run) {
  const float apart = linked.empty() || run.empty() ? 0 : 7;
  diagram.write({Face::plain, Paint::static_binding, align}, {at.x, at.y - apart}, linked, diagram.width);
  diagram.write({Face::plain, Paint::dynamic, align}, {at.x, at.y + apart}, run, diagram.width);
}

float margin_for(const Ruler& ruler, const Message& linked, const Message& run) {
  return std::ceil(std::max(ruler.width(Face::plain, linked.plain()), ruler.width(Face::plain, run.plain()))) + 10;
}

void add_member(Diagram& diagram, const HierarchyLevel::Member& member, Column column) {
  const bool marked = member.resolved || member.selected;
  const size_t count = diagram.shapes.size();
  const float top = diagram.height;
  const float height =
      4 + diagram.write_wrapped({Face::code, marked ? Paint::text : Paint::muted}, {column.left + kPadding, top + 2},
                                member.label, column.width - 2 * kPadding);
  diagram.height += height;
  if (!marked) return;
  const Paint paint = member.selected ? Paint::dynamic : Paint::static_binding;
  diagram.add_beneath(count, {column.left + 1, top, column.width - 2, height, paint, 0.18F});
  add_margin_notes(diagram, {column.right() + 8, top + height / 2}, Align::left,
                   member.resolved ? msg::picture_resolved().plain() : "",
                   member.selected ? msg::picture_selected().plain() : "");
}

// `heritage` is "implements Pet", or empty.
void add_level(Diagram& diagram, const HierarchyLevel& level, std::string_view heritage, Column column, float lanes) {
  const size_t count = diagram.shapes.size();
  const float top = diagram.height;
  const bool matters = level.is_declared_type || level.is_receiver || !level.members.empty();
  float room = column.width - 2 * kPadding;
  if (level.is_interface) {
    room -= 6 + diagram.write({Face::plain, Paint::muted, Align::right}, {column.right() - kPadding, top + 15},
                              msg::picture_interface().plain(), room);
  }
  diagram.height += 8 + diagram.write_wrapped(matters ? Pen{Face::strong} : Pen{Face::plain, Paint::muted},
                                              {column.left + kPadding, top + 6}, level.label, room);
  diagram.height += diagram.write_wrapped({Face::plain, Paint::muted}, {column.left + kPadding, diagram.height - 2},
                                          heritage, column.width - 2 * kPadding);
  for (const auto& member : level.members) add_member(diagram, member, column);
  diagram.height += 4;
  add_frame(diagram, count, column, top, level.is_receiver ? Paint::dynamic : Paint::faint);
  add_margin_notes(diagram, {column.left - 8 - lanes, top + 15}, Align::right,
                   level.is_declared_type ? msg::picture_declared_type().plain() : "",
                   level.is_receiver ? msg::picture_actual_class().plain() : "");
}

void add_arrow_up(Diagram& diagram, float x) {
  const float top = diagram.height;
  diagram.height += 20;
  diagram.add(Line{{{x, top + 9}, {x - 4, top + 9}, {x, top + 1}, {x + 4, top + 9}, {x, top + 9}}, Paint::muted});
  diagram.add(Line{{{x, top + 9}, {x, diagram.height - 1}}, Paint::muted});
}

// Up a lane beside the boxes, dashed from a class, as in UML.
void add_arrow_to_interface(Diagram& diagram, float edge, float lane, float from, float to, bool is_from_class) {
  constexpr float kHead = 8;
  diagram.add(Line{{{edge, from}, {lane, from}, {lane, to}, {edge - kHead, to}}, Paint::muted, is_from_class});
  diagram.add(
      Line{{{edge - kHead, to - 4}, {edge - 1, to}, {edge - kHead, to + 4}, {edge - kHead, to - 4}}, Paint::muted});
}

struct TableColumns {
  Column method, parent, child;
};

float write_cell(Diagram& diagram, const Pen& pen, Column column, std::string_view text) {
  return diagram.write_wrapped(pen, {column.left + 8, diagram.height + 2}, text, column.width - 14);
}

void add_slot(Diagram& diagram, const TableColumns& columns, const MethodTables& tables, size_t index) {
  const MethodTables::Slot& slot = tables.slots[index];
  const bool is_used = tables.used_slot == index;
  const size_t count = diagram.shapes.size();
  const float top = diagram.height;
  const auto cell = [&](Paint paint, Column column, const std::string& owner, bool is_abstract) {
    return write_cell(diagram, {Face::code, paint}, column,
                      is_abstract ? msg::picture_abstract({.owner = owner}).plain() : owner);
  };
  const bool is_own = slot.is_overridden || slot.in_parent.empty();
  diagram.write({Face::code, is_used ? Paint::dynamic : Paint::muted, Align::right},
                {columns.method.left, top + 2 + kLine / 2}, fmt::to_string(index), diagram.width);
  diagram.height +=
      4 +
      std::max({write_cell(diagram, {Face::code}, columns.method, slot.signature),
                cell(Paint::muted, columns.parent, slot.in_parent, slot.is_abstract_in_parent),
                cell(is_own ? Paint::text : Paint::muted, columns.child, slot.in_child, slot.is_abstract_in_child)});
  diagram.write({Face::plain, slot.is_overridden ? Paint::dynamic : Paint::muted, Align::center},
                {(columns.parent.right() + columns.child.left) / 2, top + 2 + kLine / 2},
                slot.is_overridden ? "→"
                : is_own           ? "+"
                                   : "=",
                diagram.width);
  if (!is_used) return;
  diagram.add_beneath(count, {0, top, diagram.width, diagram.height - top, Paint::dynamic, 0.16F, 3});
  diagram.add(Box{0, top, diagram.width, diagram.height - top, Paint::dynamic, 1, 3, true});
}

// The library's methods that the child leaves alone would crowd out the rest. Returns the slot after a run of them.
size_t end_of_untouched(const MethodTables& tables, size_t first) {
  size_t end = first;
  for (; end < tables.slots.size() && tables.used_slot != end; ++end) {
    const MethodTables::Slot& slot = tables.slots[end];
    if (!slot.is_from_library || slot.is_overridden ||
        slot.in_parent.empty() != tables.slots[first].in_parent.empty() ||
        slot.in_child != tables.slots[first].in_child) {
      break;
    }
  }
  return end;
}

void add_untouched(Diagram& diagram, const TableColumns& columns, const MethodTables::Slot& like, size_t first,
                   size_t end) {
  const Pen pen{Face::code, Paint::muted};
  const float middle = diagram.height + 2 + kLine / 2;
  diagram.write({Face::plain, Paint::muted}, {6, middle},
                msg::picture_slots({.first = first, .last = end - 1, .count = end - first}).plain(),
                columns.parent.left - 8);
  diagram.write({Face::plain, Paint::muted, Align::center}, {(columns.parent.right() + columns.child.left) / 2, middle},
                like.in_parent.empty() ? "+" : "=", diagram.width);
  diagram.height += 4 + std::max(write_cell(diagram, pen, columns.parent, like.in_parent),
                                 write_cell(diagram, pen, columns.child, like.in_child));
}

Message role_of(const HandleNode& node) {
  Message role = role_in_words(node.role);
  if (node.course == Course::unknown || role.empty()) return role;
  return node.course == Course::ran ? msg::picture_part_ran({.role = role})
                                    : msg::picture_part_not_taken({.role = role});
}

void add_handle(Diagram& diagram, const HandleNode& node, float left) {
  constexpr float kIndent = 18;
  const size_t count = diagram.shapes.size();
  const float top = diagram.height;
  const auto width = [&](Face face, std::string_view text) { return diagram.ruler.width(face, text); };
  const bool is_left_out = node.course == Course::not_taken;
  const std::string role = role_of(node).plain();
  const float needed =
      std::max({width(Face::plain, role), width(Face::code, node.label), width(Face::code, node.type)});
  const Column column{left, std::min(std::ceil(needed) + 2 * kPadding, diagram.width - left)};
  const auto write = [&](const Pen& pen, std::string_view text) {
    diagram.height += diagram.write_wrapped(pen, {left + kPadding, diagram.height}, text, column.width - 2 * kPadding);
  };
  diagram.height += 4;
  write({Face::plain, is_left_out ? Paint::muted : Paint::bootstrap}, role);
  write({Face::code, is_left_out ? Paint::muted : Paint::text}, node.label);
  write({Face::code, Paint::muted}, node.type);
  diagram.height += 4;
  add_frame(diagram, count, column, top, node.parts.empty() && !is_left_out ? Paint::bootstrap : Paint::faint);

  // A deep tree is indented less and less, so that its text keeps some room.
  const float indent = diagram.width - left > 14 * kIndent ? kIndent : diagram.width - left > 8 * kIndent ? 6 : 0;
  const float stem = left + std::floor(indent / 2);
  const float bottom = diagram.height;
  for (const HandleNode& part : node.parts) {
    diagram.height += 6;
    const float joint = diagram.height + 13;
    diagram.add(Line{{{stem, bottom}, {stem, joint}, {left + indent, joint}}, Paint::faint});
    add_handle(diagram, part, left + indent);
  }
}

}  // namespace

void add_hierarchy(Diagram& diagram, std::span<const HierarchyLevel> levels,
                   std::span<const std::vector<size_t>> interfaces) {
  constexpr float kFirstLane = 14, kMostLanes = 42;
  // Each interface has a lane, and the highest the outermost.
  const auto targets = interfaces | std::views::join | std::ranges::to<std::set<size_t, std::greater<>>>();
  const float lane_gap = std::min(7.0F, std::floor(kMostLanes / static_cast<float>(targets.size() + 1)));
  const float lanes = targets.empty() ? 0 : kFirstLane + (lane_gap * static_cast<float>(targets.size() - 1));
  const float left = margin_for(diagram.ruler, msg::picture_declared_type(), msg::picture_actual_class()) + lanes;
  const float room = diagram.width - left - margin_for(diagram.ruler, msg::picture_resolved(), msg::picture_selected());
  const float width = std::min(room, 320.0F);
  const Column column{left + std::floor((room - width) / 2), width};
  std::vector<float> tops;
  for (size_t index = 0; index < levels.size(); ++index) {
    // The interfaces come first, and are not a chain.
    if (index > 0 && (levels[index - 1].is_interface || levels[index].is_interface)) {
      diagram.height += levels[index].is_interface ? 6 : 14;
    } else if (index > 0) {
      add_arrow_up(diagram, std::round(column.left + width / 2));
    }
    tops.push_back(diagram.height);
    const bool is_class = !levels[index].is_interface;
    std::string supertypes;
    for (const size_t above : index < interfaces.size() ? std::span(interfaces[index]) : std::span<const size_t>{}) {
      supertypes += (supertypes.empty() ? "" : ", ") + levels[above].label;
      const auto lane = static_cast<float>(std::distance(targets.begin(), targets.find(above)));
      add_arrow_to_interface(diagram, column.left, column.left - kFirstLane - (lane * lane_gap), tops[index] + 34,
                             tops[above] + 15, is_class);
    }
    const Message heritage = is_class ? msg::picture_implements({.interfaces = supertypes})
                                      : msg::picture_extends({.interfaces = supertypes});
    add_level(diagram, levels[index], supertypes.empty() ? "" : heritage.plain(), column, lanes);
  }
}

void add_method_tables(Diagram& diagram, const MethodTables& tables) {
  constexpr float kNumbers = 26;
  constexpr float kGap = 18;
  const float room = diagram.width - kNumbers - kGap;
  const float name =
      std::max(diagram.ruler.width(Face::strong, tables.parent), diagram.ruler.width(Face::strong, tables.child));
  const float table = std::floor(std::clamp(name + 24, room * 0.29F, room * 0.34F));
  const TableColumns columns{{kNumbers, diagram.width - kNumbers - kGap - 2 * table},
                             {diagram.width - 2 * table - kGap, table},
                             {diagram.width - table, table}};
  const size_t count = diagram.shapes.size();
  const float top = diagram.height;
  diagram.height += 4;
  diagram.write({Face::plain, Paint::muted}, {6, diagram.height + 2 + kLine / 2}, msg::picture_slot_heading().plain(),
                columns.parent.left);
  diagram.height += 8 + std::max(write_cell(diagram, {Face::strong}, columns.parent, tables.parent),
                                 write_cell(diagram, {Face::strong}, columns.child, tables.child));
  for (const Column column : {columns.parent, columns.child}) {
    diagram.add(Box{column.left, diagram.height - 2, column.width, 1, Paint::line});
  }
  for (size_t index = 0; index < tables.slots.size();) {
    const size_t end = end_of_untouched(tables, index);
    if (end > index + 2) {
      add_untouched(diagram, columns, tables.slots[index], index, end);
      index = end;
    } else {
      add_slot(diagram, columns, tables, index++);
    }
  }
  diagram.height += 4;
  for (const Column column : {columns.parent, columns.child}) add_frame(diagram, count, column, top, Paint::faint);

  diagram.height += 8;
  for (const Message& line : {msg::picture_cell_legend(), msg::picture_sign_legend()}) {
    diagram.height +=
        diagram.write_wrapped({Face::plain, Paint::muted}, {0, diagram.height}, line.plain(), diagram.width);
  }
  diagram.height += diagram.write_wrapped({}, {0, diagram.height + 4}, tables.note.plain(), diagram.width) + 4;
}

void add_handle_tree(Diagram& diagram, const HandleNode& root) { add_handle(diagram, root, 0); }

}  // namespace glassjar::ui
