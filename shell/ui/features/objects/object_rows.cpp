// The rows of one object's box.
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "heap/layout.h"
#include "messages/objects.h"
#include "ui/features/objects/graph_builder.h"

namespace glassjar::ui {
namespace {

using debug::HeapObject;
using debug::HeapValue;
using debug::kNoObject;
using Kind = debug::HeapClass::Kind;
using Role = debug::Declaration::Role;
using Form = ObjectGraph::Box::Form;
using Row = ObjectGraph::Row;

// Of those outside the page.
constexpr size_t kMostChangedElements = 6;

// Lists and trees are laid out along their other links.
bool leads_back(std::string_view name) {
  constexpr std::string_view kNames[] = {"prev", "previous", "prior", "before", "parent", "up", "owner"};
  return std::ranges::contains(kNames, name);
}

class RowMaker {
 public:
  RowMaker(GraphBuilder& builder, const GraphBuilder::Visit& visit)
      : builder_(builder),
        visit_(visit),
        object_(builder.heap.objects[visit.object]),
        type_(builder.class_of(visit.object)),
        earlier_(earlier_of(visit.object)) {}

  void make();

 private:
  [[nodiscard]] const HeapObject* earlier_of(uint32_t object) const {
    const HeapObject* earlier = builder_.before.object_like(builder_.now, object);
    return earlier != nullptr && earlier->is_read ? earlier : nullptr;
  }
  [[nodiscard]] uint32_t stride() const { return type_.kind == Kind::map ? 2 : 1; }
  [[nodiscard]] const HeapValue* earlier_element(uint32_t index) const;
  [[nodiscard]] bool has_changed(uint32_t index) const;
  [[nodiscard]] bool was_read_whole() const {
    return earlier_ != nullptr && earlier_->elements.size() == size_t{earlier_->size} * stride();
  }
  [[nodiscard]] std::vector<uint32_t> shown_elements() const;
  ObjectGraph::Cell array_cell(uint32_t array, uint32_t index);
  void add_grid_row(uint32_t index);
  void add_element(uint32_t index);
  void add_elements();
  void add_fields();

  GraphBuilder& builder_;
  const GraphBuilder::Visit& visit_;
  const HeapObject& object_;
  const debug::HeapClass& type_;
  const HeapObject* earlier_;
  ankerl::unordered_dense::map<std::string, uint32_t> earlier_keys_;  // of a set or a map
  std::vector<Row> rows_;
  Form form_ = Form::lines;
};

// A set's element, or a map's value, is known by its key and not by its place.
const HeapValue* RowMaker::earlier_element(uint32_t index) const {
  if (earlier_ == nullptr) return nullptr;
  if (type_.kind == Kind::set || type_.kind == Kind::map) {
    const auto found = earlier_keys_.find(builder_.now.identity_of(object_.elements[size_t{index} * stride()]));
    return found == earlier_keys_.end() ? nullptr : &earlier_->elements[found->second + stride() - 1];
  }
  return index < earlier_->elements.size() ? &earlier_->elements[index] : nullptr;
}

bool RowMaker::has_changed(uint32_t index) const {
  const HeapValue& value = object_.elements[((index + 1) * stride()) - 1];
  const HeapValue* was = earlier_element(index);
  if (was == nullptr) return was_read_whole();
  if (builder_.before.identity_of(*was) != builder_.now.identity_of(value)) return true;
  const HeapObject* row = form_ == Form::grid && value.object != kNoObject ? earlier_of(value.object) : nullptr;
  return row != nullptr &&
         std::ranges::any_of(
             std::views::zip(row->elements, builder_.heap.objects[value.object].elements), [&](const auto& cells) {
               return builder_.before.identity_of(std::get<0>(cells)) != builder_.now.identity_of(std::get<1>(cells));
             });
}

// Those of the page, the last, and a few that have changed.
std::vector<uint32_t> RowMaker::shown_elements() const {
  const auto [first, count] = builder_.page_of(visit_.object);
  std::vector<uint32_t> shown;
  size_t changed = 0;
  for (uint32_t index = 0; index < object_.elements.size() / stride(); ++index) {
    const bool is_on_page = (index >= first && index - first < count) || object_.size <= count + 2;
    if (is_on_page || index + 1 == object_.size) {
      shown.push_back(index);
    } else if (changed < kMostChangedElements && earlier_ != nullptr && has_changed(index)) {
      shown.push_back(index);
      ++changed;
    }
  }
  return shown;
}

ObjectGraph::Cell RowMaker::array_cell(uint32_t array, uint32_t index) {
  const HeapObject* earlier = earlier_of(array);
  const HeapValue* was = earlier != nullptr && index < earlier->elements.size() ? &earlier->elements[index] : nullptr;
  ObjectGraph::Cell cell =
      builder_.cell_of(visit_, builder_.heap.objects[array].elements[index], was, /*is_new=*/false, visit_.is_linked);
  const char type = builder_.class_of(array).element_type;
  cell.location = {.holder = array, .offset = kElementsOffset + (index * size_of_type(type)), .type = type};
  return cell;
}

void RowMaker::add_grid_row(uint32_t index) {
  Row& row = rows_.emplace_back(fmt::format("[{}]", index));
  const uint32_t array = object_.elements[index].object;
  if (array == kNoObject) return row.cells.push_back(array_cell(visit_.object, index));
  const HeapObject& cells = builder_.heap.objects[array];
  const auto [first, most] = builder_.page_of(visit_.object);
  const size_t count = std::min<size_t>(cells.elements.size(), most + 2 < cells.size ? most : cells.size);
  for (uint32_t column = 0; column < count; ++column) row.cells.push_back(array_cell(array, column));
  if (cells.size == 0) row.cells.push_back(remark_row("[]").cells[0]);
  if (count == cells.size) return;
  const ObjectId id = builder_.now.ids[visit_.object];
  const bool can_widen = !builder_.unfolded.pages.contains(id);
  row.cells.push_back(remark_row("…", can_widen ? Press(press::ShowElements{id, first}) : Press()).cells[0]);
}

void RowMaker::add_element(uint32_t index) {
  if (form_ == Form::grid) return add_grid_row(index);
  Row row{.name = type_.kind == Kind::set ? "•" : fmt::format("[{}]", index)};
  const HeapValue* was = earlier_element(index);
  if (type_.kind == Kind::map) {
    const HeapValue& key = object_.elements[size_t{2} * index];
    ObjectGraph::Cell cell = builder_.cell_of(visit_, key, nullptr, was == nullptr && was_read_whole());
    row.name = builder_.is_inline(key) ? cell.text : msg::objects_value().plain();
    if (!builder_.is_inline(key)) rows_.push_back({.name = msg::objects_key().plain(), .cells = {std::move(cell)}});
  }
  const HeapValue& value = object_.elements[((index + 1) * stride()) - 1];
  row.cells = {type_.kind == Kind::array ? array_cell(visit_.object, index)
                                         : builder_.cell_of(visit_, value, was, was_read_whole(), visit_.is_linked)};
  row.is_link = visit_.is_linked && !builder_.is_inline(value);
  rows_.push_back(std::move(row));
}

void RowMaker::add_elements() {
  if (builder_.is_grid(visit_.object)) {
    form_ = Form::grid;
  } else if (type_.kind == Kind::array && type_.element_type != 'L' && type_.element_type != '[') {
    form_ = Form::strip;
  } else if (visit_.is_linked) {
    form_ = Form::fork;
  }
  if (earlier_ != nullptr && (type_.kind == Kind::set || type_.kind == Kind::map)) {
    for (uint32_t key = 0; key < earlier_->elements.size(); key += stride())
      earlier_keys_.emplace(builder_.before.identity_of(earlier_->elements[key]), key);
  }

  const ObjectId id = builder_.now.ids[visit_.object];
  const GraphBuilder::Page page = builder_.page_of(visit_.object);
  const size_t read = object_.elements.size() / stride();
  uint32_t next = 0;
  const auto fold_up_to = [&](uint32_t end) {
    if (end <= next) return;
    const std::string number = grouped(end - next);
    if (next >= read) return rows_.push_back(remark_row(msg::objects_more_unread({.number = number}).plain()));
    const bool is_first = !builder_.unfolded.pages.contains(id) && next == page.count;
    const uint32_t first = is_first ? 0 : end == page.first ? end - std::min(end, page.count) : next;
    rows_.push_back(remark_row(msg::objects_more({.number = number}).plain(), press::ShowElements{id, first}));
  };
  for (const uint32_t index : shown_elements()) {
    fold_up_to(index);
    add_element(index);
    next = index + 1;
  }
  fold_up_to(object_.size);
}

void RowMaker::add_fields() {
  const bool has_other_owners = std::ranges::any_of(
      type_.fields, [&](const auto& field) { return builder_.shows(field) && field.owner != type_.name; });
  const bool is_comparable = earlier_ != nullptr && earlier_->fields.size() == object_.fields.size();
  std::vector<Row> links;
  for (size_t index = 0; index < object_.fields.size(); ++index) {
    const debug::Declaration& field = type_.fields[index];
    if (!builder_.shows(field)) continue;
    Row row{.name = field.name, .type = type_of(field), .is_link = field.is_link && !leads_back(field.name)};
    if (field.role == Role::captured || field.role == Role::outer) {
      row.origin = (field.role == Role::captured ? msg::objects_captured() : msg::objects_outer()).plain();
    } else if (has_other_owners) {
      row.origin = msg::objects_from({.owner = field.owner}).plain();
      row.short_origin = field.owner;
    }
    row.cells = {builder_.cell_of(visit_, object_.fields[index], is_comparable ? &earlier_->fields[index] : nullptr,
                                  /*is_new=*/false, row.is_link)};
    row.cells[0].location = {.holder = visit_.object, .offset = field.place, .type = field.descriptor[0]};
    // A link that is no node itself leads to a node's children.
    const bool holds_children = field.descriptor[0] == '[' || field.descriptor.starts_with("Ljava/");
    if (row.is_link && (holds_children || !links.empty())) form_ = Form::fork;
    (row.is_link ? links : rows_).push_back(std::move(row));
  }
  rows_.append_range(std::move(links));
}

void RowMaker::make() {
  const bool is_collection = type_.kind >= Kind::list && object_.is_read && object_.size != debug::kUnknownSize;
  std::string remark = type_.kind == Kind::lambda ? type_.name : type_.description;
  if (is_collection) remark = msg::objects_size({.number = grouped(object_.size)}).plain();
  if (type_.kind == Kind::lambda && !type_.description.empty())
    rows_.push_back({.name = msg::objects_runs().plain(), .cells = {{.text = type_.description}}});
  if (!object_.text.empty()) {
    const HeapObject* earlier = builder_.before.object_like(builder_.now, visit_.object);
    rows_.push_back({.cells = {{.text = object_.text,
                                .look = ObjectGraph::Cell::Look::literal,
                                .is_changed = earlier != nullptr && earlier->text != object_.text}}});
  }

  if (object_.is_read) {
    if (type_.kind == Kind::array || (is_collection && !builder_.options.shows_real_fields)) add_elements();
    add_fields();
  } else if (object_.text.empty() || builder_.options.shows_real_fields) {
    rows_.push_back(remark_row(msg::objects_unread().plain()));
  }
  ObjectGraph::Box& box = builder_.graph.boxes[visit_.box];
  box.is_changed |= is_collection && earlier_ != nullptr && earlier_->size > object_.size;
  box.remark = std::move(remark);
  if (is_collection) box.short_remark = grouped(object_.size);
  box.form = form_;
  box.rows = std::move(rows_);
}

}  // namespace

void add_object_rows(GraphBuilder& builder, const GraphBuilder::Visit& visit) { RowMaker(builder, visit).make(); }

}  // namespace glassjar::ui
