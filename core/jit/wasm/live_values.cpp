#include "jit/wasm/live_values.h"

#include <ranges>

namespace glassjar::jit {
namespace {

constexpr uint8_t kMaxExpressionDepth = 16;

bool may_write(const Node& node) {
  return node.kind == Kind::store || node.kind == Kind::helper || node.kind == Kind::call || node.kind == Kind::caught;
}

// Their code reads an input twice.
bool repeats_inputs(const Node& node) { return node.needs_barrier || node.kind == Kind::spend; }

}  // namespace

LiveValues::LiveValues(Graph& graph, const Arrangement& arrangement) {
  fold_expressions(graph);
  graph.for_each_node([&](Node& node) {
    if (!has_place(node)) return;
    node.mark = size();
    values_.push_back(&node);
  });
  in_ = BitTable(graph.blocks.size(), size());
  out_ = BitTable(graph.blocks.size(), size());
  find_live_values(arrangement);
}

void LiveValues::fold_expressions(Graph& graph) {
  // A mark counts the uses here, and one by a phi or a snapshot counts as several.
  graph.clear_marks();
  graph.for_each_node([](Node& node) {
    for (Node* input : node.inputs) input->mark += node.kind == Kind::phi || repeats_inputs(node) ? 2 : 1;
    if (node.snapshot == nullptr || std::exchange(node.snapshot->mark, 1) != 0) return;
    for (const Snapshot::Entry& entry : node.snapshot->entries) entry.value->mark += 2;
  });
  // An expression moves only within a stretch of a block in which nothing is written.
  struct Standing {
    uint32_t stretch = 0;
    uint8_t depth = 0;
  };
  std::vector<Standing> standings(graph.node_count() + 1);
  uint32_t stretch = 1;
  graph.for_each_node([&](Node& node) {
    Standing& standing = standings[node.id] = {stretch};
    for (Node* input : node.inputs) {
      const Standing& other = standings[input->id];
      const bool is_pure =
          input->kind == Kind::operation || input->kind == Kind::load || input->kind == Kind::has_thrown;
      input->is_folded = is_pure && input->mark == 1 && other.stretch == stretch && other.depth < kMaxExpressionDepth;
      if (input->is_folded) standing.depth = std::max<uint8_t>(standing.depth, other.depth + 1);
    }
    if (may_write(node) || node.kind >= Kind::jump) ++stretch;
  });
}

void LiveValues::step_back(const Node& node, Bits live) {
  if (node.is_folded) return;
  if (has_place(node)) live.remove(node.mark);
  const auto add = [&](const Node& value) { live.add(value.mark); };
  for_each_operand(node, add);
  for_each_remembered(node, add);
}

// One pass backwards is enough, given that what is live into a loop is live all through it.
void LiveValues::find_live_values(const Arrangement& arrangement) {
  for (const Block* block : arrangement.order() | std::views::reverse) {
    const Bits out = out_[block->index], in = in_[block->index];
    for (const Block* successor : block->successors) out.add_all(in_[successor->index]);
    for_each_phi_input(*block, [&](const Node& input, const Node&) {
      if (has_place(input)) out.add(input.mark);
    });
    in.assign(out);
    step_back(*block->end, in);
    for (const Node* node : block->nodes | std::views::reverse) step_back(*node, in);
    for (const Node* phi : block->phis) in.remove(phi->mark);
    if (!block->is_loop()) continue;
    for (uint32_t position = arrangement[*block].position; position < arrangement[*block].loop_end; ++position) {
      const uint32_t index = arrangement.order()[position]->index;
      in_[index].add_all(in);
      out_[index].add_all(in);
    }
  }
}

}  // namespace glassjar::jit
