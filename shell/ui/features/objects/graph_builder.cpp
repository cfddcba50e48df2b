#include "ui/features/objects/graph_builder.h"

#include <fmt/format.h>

#include <algorithm>

#include "explain/compile_time/generic_signature.h"
#include "messages/objects.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

using debug::HeapObject;
using debug::HeapValue;
using debug::kNoObject;
using Kind = debug::HeapClass::Kind;
using Look = ObjectGraph::Cell::Look;
constexpr size_t kNoBox = ObjectGraph::kNoBox;

constexpr uint32_t kMostBoxes = 40;  // beyond those that variables point at; each unfolding may add as many
constexpr uint32_t kDeepest = 8;
constexpr uint32_t kFirstRows = 10, kFirstCells = 32, kPageSize = 100;

Look look_of(std::string_view text) {
  if (text.starts_with('"') || text.starts_with('\'')) return Look::literal;
  if (text == "null" || text == "true" || text == "false") return Look::keyword;
  return text.find_first_of("-0123456789") == 0 ? Look::number : Look::plain;
}

}  // namespace

std::string type_of(const debug::Declaration& declaration) {
  if (std::string generic = declared_type(declaration.signature); !generic.empty()) return generic;
  return declaration.descriptor.empty() || declaration.descriptor == "L" ? "" : short_type_name(declaration.descriptor);
}

std::string grouped(uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

ObjectGraph::Row remark_row(std::string text, Press press) {
  return {.cells = {{.text = std::move(text), .look = press.index() == 0 ? Look::remark : Look::fold, .press = press}}};
}

GraphBuilder::GraphBuilder(const Moment& present, const Moment& earlier, const GraphOptions& wishes,
                           const Unfolded& opened)
    : now(present), before(earlier), heap(*present.heap), options(wishes), unfolded(opened), allowances_{kMostBoxes} {
  if (!options.shows_real_fields) find_grids();
}

const debug::HeapClass& GraphBuilder::class_of(uint32_t object) const {
  return heap.classes[heap.objects[object].type];
}

bool GraphBuilder::is_inline(const HeapValue& value) const {
  if (value.object == kNoObject) return true;
  if (value.object == heap.receiver) return false;
  const Kind kind = class_of(value.object).kind;
  return (kind == Kind::value && !options.shows_real_fields) ||
         (kind == Kind::array && heap.objects[value.object].size == 0);
}

bool GraphBuilder::shows(const debug::Declaration& field) const {
  return options.shows_real_fields || field.role != debug::Declaration::Role::internal;
}

GraphBuilder::Page GraphBuilder::page_of(uint32_t object) const {
  const auto page = unfolded.pages.find(now.ids[object]);
  if (page != unfolded.pages.end()) return {page->second < heap.objects[object].size ? page->second : 0, kPageSize};
  const char element = class_of(object).element_type;
  return {0, element != 0 && element != 'L' && element != '[' ? kFirstCells : kFirstRows};
}

// A grid's rows are its own. One that it shares, or has twice, is worth an arrow.
void GraphBuilder::find_grids() {
  ankerl::unordered_dense::map<uint32_t, uint32_t> holders;
  for (uint32_t index = 0; index < heap.objects.size(); ++index) {
    if (class_of(index).element_type != '[') continue;
    for (const HeapValue& row : heap.objects[index].elements) ++holders[row.object];
  }
  const auto is_plain_row = [&](const HeapValue& row) {
    if (row.object == kNoObject) return true;
    return holders[row.object] == 1 && row.object != heap.receiver &&
           std::ranges::all_of(heap.objects[row.object].elements, [&](const auto& cell) { return is_inline(cell); });
  };
  for (uint32_t index = 0; index < heap.objects.size(); ++index) {
    const std::vector<HeapValue>& rows = heap.objects[index].elements;
    const bool has_two_dimensions = class_of(index).element_type == '[' && !class_of(index).name.ends_with("[][][]");
    if (!has_two_dimensions || rows.empty() || !std::ranges::all_of(rows, is_plain_row)) continue;
    grids_.insert(index);
    const auto [first, count] = page_of(index);
    for (uint32_t row = first; row < std::min<size_t>(first + count, rows.size()); ++row)
      grid_rows_[rows[row].object] = {index, row};
  }
}

std::string GraphBuilder::title_of(uint32_t object) const {
  const HeapObject& record = heap.objects[object];
  const debug::HeapClass& type = class_of(object);
  std::string title = type.kind == Kind::lambda ? msg::objects_lambda().plain() : type.name;
  if (type.kind == Kind::array) title.insert(title.find('[') + 1, std::to_string(record.size));
  return record.number == 0 ? title : fmt::format("{} #{}", title, record.number);
}

size_t GraphBuilder::admit(const Visit& from, uint32_t object, bool is_link) {
  if (const auto known = boxes_.find(object); known != boxes_.end()) return known->second;
  const ObjectId id = now.ids[object];
  Visit visit{object, graph.boxes.size(), from.depth + 1, from.allowance, is_link};
  if (from.object != kNoObject && !unfolded.objects.contains(id)) {
    if (from.depth >= kDeepest || allowances_[from.allowance] == 0) return kNoBox;
    --allowances_[from.allowance];
  }
  if (unfolded.objects.contains(id) || unfolded.pages.contains(id)) {
    visit.depth = 1;
    visit.allowance = allowances_.size();
    allowances_.push_back(unfolded.pages.contains(id) ? 2 * kPageSize : kMostBoxes);
  }
  const std::string title = title_of(object);
  graph.boxes.push_back({.id = id,
                         .title = title,
                         .name = heap.objects[object].number != 0 ? title : fmt::format("{} @{}", title, ++unnumbered_),
                         .holder = from.box,
                         .is_changed = before.heap && before.object_like(now, object) == nullptr});
  visits_.push_back(visit);
  return boxes_[object] = visit.box;
}

GraphBuilder::Cell GraphBuilder::cell_of(const Visit& from, const HeapValue& value, const HeapValue* was, bool is_new,
                                         bool is_link) {
  const auto is_lost = [](const HeapValue& each) { return each.object == kNoObject && each.text.empty(); };
  if (is_lost(value)) return {.text = msg::objects_optimised_away().plain(), .look = Look::remark};
  Cell cell{.is_changed =
                was != nullptr ? !is_lost(*was) && before.identity_of(*was) != now.identity_of(value) : is_new};
  if (is_inline(value)) {
    cell.text = value.object == kNoObject ? value.text : heap.objects[value.object].text;
    if (cell.text.empty()) cell.text = "[]";
    cell.look = look_of(cell.text);
    return cell;
  }

  const auto in_grid = grid_rows_.find(value.object);
  const uint32_t object = in_grid != grid_rows_.end() ? in_grid->second.first : value.object;
  cell.target = admit(from, object, is_link);
  if (cell.target == kNoBox) {
    cell.text = title_of(value.object);
    cell.look = Look::fold;
    cell.press = press::ShowObject{now.ids[object]};
    return cell;
  }
  cell.text = graph.boxes[cell.target].name;
  if (in_grid != grid_rows_.end()) {
    cell.target_row = in_grid->second.second;
    cell.text = msg::objects_grid_row({.index = in_grid->second.second, .array = cell.text}).plain();
  }
  return cell;
}

std::optional<GraphBuilder::Visit> GraphBuilder::next_visit() {
  if (visits_.empty()) return std::nullopt;
  const Visit visit = visits_.front();
  visits_.pop_front();
  return visit;
}

// Each object counts for the first fold that leads to it.
void GraphBuilder::count_folded() {
  std::vector<bool> is_counted(heap.objects.size());
  for (const auto& [object, box] : boxes_) is_counted[object] = true;
  const auto count_from = [&](uint32_t start) {
    size_t count = 0;
    std::vector<uint32_t> waiting;
    const auto meet = [&](const HeapValue& value) {
      if (is_inline(value) || is_counted[value.object]) return;
      is_counted[value.object] = true;
      waiting.push_back(value.object);
    };
    bool is_whole = true;
    for (meet({.object = start}); !waiting.empty(); ++count) {
      const uint32_t index = waiting.back();
      waiting.pop_back();
      const HeapObject& object = heap.objects[index];
      is_whole &= object.is_read;
      std::ranges::for_each(object.elements, meet);
      for (size_t field = 0; field < object.fields.size(); ++field) {
        if (shows(class_of(index).fields[field])) meet(object.fields[field]);
      }
    }
    return std::pair(count, is_whole);
  };
  for (ObjectGraph::Box& box : graph.boxes) {
    for (ObjectGraph::Row& row : box.rows) {
      const auto* fold = row.cells.empty() ? nullptr : std::get_if<press::ShowObject>(&row.cells[0].press);
      if (fold == nullptr) continue;
      const auto [count, is_whole] = count_from(now.indices.at(fold->id));
      std::string& text = row.cells[0].text;
      const Message more = is_whole ? msg::objects_more({.number = grouped(count)})
                                    : msg::objects_at_least_more({.number = grouped(count)});
      text = (count < 2 ? msg::objects_show({.object = text}) : more).plain();
    }
  }
}

}  // namespace glassjar::ui
