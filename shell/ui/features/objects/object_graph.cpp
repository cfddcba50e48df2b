#include "ui/features/objects/object_graph.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "messages/objects.h"
#include "ui/features/objects/graph_builder.h"

namespace glassjar::ui {
namespace {

using debug::HeapFrame;
using debug::HeapVariable;
using Box = ObjectGraph::Box;
using Row = ObjectGraph::Row;

// Of a deep stack, the frames that are not folded.
constexpr size_t kOuterFrames = 2, kInnerFrames = 6;

// A box of the left column, whose rows are made once all of that column's boxes are there.
struct Root {
  enum class Kind : uint8_t { statics, frame, callee };
  Kind kind;
  size_t index, box;
};

Row variable_row(GraphBuilder& builder, size_t box, const HeapVariable& variable, std::string name,
                 const std::vector<HeapVariable>* earlier) {
  const debug::HeapValue* was = earlier != nullptr ? value_like(*earlier, variable) : nullptr;
  ObjectGraph::Cell cell = builder.cell_of({.box = box}, variable.value, was, earlier != nullptr);
  if (variable.declaration.descriptor.empty()) cell.text = msg::objects_return_address().plain();
  return {.name = std::move(name), .type = type_of(variable.declaration), .cells = {std::move(cell)}};
}

std::vector<Row> static_rows(GraphBuilder& builder, const Root& root) {
  const debug::StaticFields* earlier = builder.before.statics_like(builder.now, root.index);
  std::vector<Row> rows;
  for (const HeapVariable& field : builder.heap.statics[root.index].fields) {
    const debug::Declaration& declared = field.declaration;
    rows.push_back(
        variable_row(builder, root.box, field, declared.name, earlier != nullptr ? &earlier->fields : nullptr));
    rows.back().cells[0].location = {true, static_cast<uint32_t>(root.index), declared.place, declared.descriptor[0]};
  }
  return rows;
}

std::vector<Row> frame_rows(GraphBuilder& builder, const Root& root) {
  const bool is_callee = root.kind == Root::Kind::callee;
  const HeapFrame& frame = is_callee ? *builder.heap.callee : builder.heap.frames[root.index];
  const HeapFrame* earlier = is_callee ? nullptr : builder.before.frame_like(builder.now, root.index);
  std::vector<Row> rows;
  for (const HeapVariable& local : frame.locals) {
    const debug::Declaration& declared = local.declaration;
    if (declared.name.empty() && frame.has_names && !builder.options.shows_operands) continue;
    rows.push_back(
        variable_row(builder, root.box, local,
                     declared.name.empty() ? msg::objects_local({.number = declared.place}).plain() : declared.name,
                     earlier != nullptr ? &earlier->locals : nullptr));
  }
  const bool is_current = !is_callee && root.index == builder.options.current_frame;
  if (!builder.options.shows_operands || (frame.operands.empty() && !is_current)) return rows;
  rows.push_back({.name = (frame.operands.empty() ? msg::objects_no_operands() : msg::objects_operands()).plain()});
  for (const HeapVariable& operand : frame.operands | std::views::reverse)
    rows.push_back(variable_row(builder, root.box, operand, "", earlier != nullptr ? &earlier->operands : nullptr));
  return rows;
}

Box frame_box(const HeapFrame& frame, const Message& remark) {
  return {.kind = Box::Kind::frame,
          .title = frame.method.substr(0, frame.method.rfind('(')),
          .remark = remark.plain(),
          .name = frame.method};
}

void add_folded_frames(ObjectGraph& graph, size_t count, Press press) {
  if (count == 0) return;
  const std::string text = msg::objects_more_frames({.number = grouped(count), .count = count}).plain();
  graph.boxes.push_back({.kind = Box::Kind::frame, .title = text, .name = text, .press = press});
}

std::vector<Root> add_root_boxes(GraphBuilder& builder) {
  const debug::HeapSnapshot& heap = builder.heap;
  std::vector<Box>& boxes = builder.graph.boxes;
  std::vector<Root> roots;
  for (size_t index = 0; index < heap.statics.size(); ++index) {
    roots.push_back({Root::Kind::statics, index, boxes.size()});
    const std::string& owner = heap.statics[index].owner;
    boxes.push_back({.kind = Box::Kind::statics,
                     .title = owner,
                     .remark = msg::objects_static_fields().plain(),
                     .short_remark = msg::objects_static_short().plain(),
                     .name = owner});
  }

  add_folded_frames(builder.graph, builder.now.omitted_frames, {});
  const bool folds = !builder.unfolded.all_frames && heap.frames.size() > kOuterFrames + kInnerFrames + 1;
  size_t folded = 0;
  for (size_t index = heap.frames.size(); index-- > 0;) {
    const bool is_current = index == builder.options.current_frame;
    if (folds && !is_current && index >= kInnerFrames && index + kOuterFrames < heap.frames.size()) {
      ++folded;
      continue;
    }
    add_folded_frames(builder.graph, std::exchange(folded, 0), press::ShowAllFrames{});
    roots.push_back({Root::Kind::frame, index, boxes.size()});
    const HeapFrame& frame = heap.frames[index];
    Box& box = boxes.emplace_back(frame_box(frame, frame.line < 0 ? msg::objects_frame_offset({.offset = frame.bci})
                                                                  : msg::objects_frame_line({.line = frame.line})));
    box.is_current = is_current;
    box.press = press::ShowFrame{index};
  }
  if (heap.callee) {
    roots.push_back({Root::Kind::callee, 0, boxes.size()});
    boxes.push_back(frame_box(*heap.callee, msg::objects_frame_untraced()));
  }
  return roots;
}

// The library's slots would crowd out the rest.
void add_table(GraphBuilder& builder) {
  const debug::HeapSnapshot& heap = builder.heap;
  const std::string& running = heap.is_before_call ? builder.options.called_method
                               : heap.callee       ? heap.callee->method
                                                   : heap.frames.front().method;
  const debug::HeapClass& type = builder.class_of(heap.receiver);
  const std::string title =
      (type.kind == debug::HeapClass::Kind::lambda ? msg::objects_its_class() : msg::objects_class({.name = type.name}))
          .plain();
  Box box{.kind = Box::Kind::table,
          .title = title,
          .remark = msg::objects_method_table().plain(),
          .short_remark = msg::objects_table_short().plain(),
          .name = title};
  size_t others = 0;
  for (size_t slot = 0; slot < heap.table.size(); ++slot) {
    const auto& [method, in_program] = heap.table[slot];
    if (in_program || method == running) {
      box.rows.push_back(
          {.name = msg::objects_slot({.number = slot}).plain(), .cells = {{method}}, .is_marked = method == running});
    } else {
      ++others;
    }
  }
  if (others > 0) box.rows.push_back(remark_row(msg::objects_library_slots({.count = others}).plain()));
  builder.graph.table = builder.graph.boxes.size();
  builder.graph.boxes.push_back(std::move(box));
}

// Either may be empty.
std::string remarked(const std::string& subject, const std::string& remark) {
  if (subject.empty() || remark.empty()) return subject + remark;
  return msg::objects_remarked({.subject = subject, .remark = remark}).plain();
}

}  // namespace

ObjectGraph graph_of(const Moment& now, const Moment& before, const GraphOptions& options, const Unfolded& unfolded) {
  GraphBuilder builder(now, before, options, unfolded);
  ObjectGraph& graph = builder.graph;
  for (const Root& root : add_root_boxes(builder)) {
    std::vector<Row> rows = root.kind == Root::Kind::statics ? static_rows(builder, root) : frame_rows(builder, root);
    graph.boxes[root.box].rows = std::move(rows);
  }
  const bool has_receiver = now.heap->receiver != debug::kNoObject;
  if (has_receiver) graph.receiver = builder.box_of_root(now.heap->receiver);
  while (const auto visit = builder.next_visit()) add_object_rows(builder, *visit);
  builder.count_folded();
  if (has_receiver) {
    Box& box = graph.boxes[graph.receiver];
    box.remark =
        (box.remark.empty() ? msg::objects_the_receiver() : msg::objects_also_receiver({.remark = box.remark})).plain();
    box.short_remark = msg::objects_receiver_short().plain();
    add_table(builder);
  }
  return std::move(graph);
}

std::string describe(const Row& row, std::optional<size_t> cell) {
  if (row.cells.empty()) return row.name;
  const auto cells = cell ? std::span(row.cells).subspan(*cell, 1) : std::span(row.cells);
  const auto spell = [&](const ObjectGraph::Cell& each) {
    return cells.size() > 1 && each.is_changed ? msg::objects_changed_cell({.value = each.text}).plain() : each.text;
  };
  std::string text = row.name;
  if (cell && row.cells.size() > 1) text += fmt::format("[{}]", *cell);
  text += fmt::format("{}{}", text.empty() ? "" : " = ", fmt::join(cells | std::views::transform(spell), ", "));
  if (const std::string note = remarked(row.type, row.origin); !note.empty()) text += fmt::format(" ({})", note);
  if (cells.size() == 1 && cells[0].is_changed) text = msg::objects_changed({.subject = text}).plain();
  return row.is_marked ? msg::objects_which_runs({.slot = text}).plain() : text;
}

std::string describe(const Box& box) {
  const std::string text = remarked(box.name, box.remark);
  return box.is_changed ? msg::objects_changed({.subject = text}).plain() : text;
}

std::string to_text(const ObjectGraph& graph) {
  std::string text;
  const auto add = [&](const Box& box) {
    text += fmt::format("{}{}\n", box.is_current ? "> " : "", describe(box));
    for (const Row& row : box.rows) text += fmt::format("  {}\n", describe(row));
  };
  const auto is_frame = [](const Box& box) { return box.kind == Box::Kind::frame; };
  std::ranges::for_each(graph.boxes | std::views::reverse | std::views::filter(is_frame), add);
  std::ranges::for_each(graph.boxes | std::views::filter(std::not_fn(is_frame)), add);
  return text;
}

}  // namespace glassjar::ui
