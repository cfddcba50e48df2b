#include "jit/wasm/schedule.h"

#include <algorithm>
#include <ranges>

namespace glassjar::jit {
namespace {

// Of a loop's turns. With fewer calls than this, its values stay in locals, and the ways with calls load them again.
constexpr float kMinShareOfCalls = 0.3F;

}  // namespace

Schedule::Schedule(const Graph& graph, const Loops& loops, const Arrangement& arrangement, const LiveValues& liveness)
    : loops_(loops),
      liveness_(liveness),
      local_at_start_(graph.blocks.size(), liveness.size()),
      stored_at_start_(local_at_start_),
      local_(local_at_start_),
      stored_(local_at_start_),
      steps_(graph.blocks.size()),
      end_exits_(graph.blocks.size()),
      scratch_(1, liveness.size()) {
  // A snapshot's mark is the number of its last exit, from 1.
  graph.for_each_node([](const Node& node) {
    if (node.snapshot != nullptr) node.snapshot->mark = 0;
  });
  for (const Block* block : arrangement.order()) {
    enter(*block);
    plan(*block);
    if (block->end->kind != Kind::jump) continue;
    if (const Block& next = *block->successors[0]; next.is_header && next.predecessors[0] != block)
      agree_with(*block, next);
  }
}

void Schedule::load(const Block& block, const Node& value) {
  if (local_[block.index].has(value.mark)) return;
  local_[block.index].add(value.mark);
  steps_[block.index].push_back({Step::reload, &value});
}

void Schedule::store(const Block& block, const Node& value) {
  if (stored_[block.index].has(value.mark)) return;
  stored_[block.index].add(value.mark);
  steps_[block.index].push_back({Step::store, &value});
}

void Schedule::agree_with(const Block& from, const Block& to) {
  liveness_.live_in(to).for_each([&](uint32_t number) {
    const Node& value = *liveness_.values()[number];
    if (local_at_start_[to.index].has(number)) load(from, value);
    if (stored_at_start_[to.index].has(number)) store(from, value);
  });
}

void Schedule::enter_loop(const Loop& loop) {
  const Block& header = *loop.header;
  const Bits used = scratch_[0];
  used.clear();
  const auto use = [&](const Node& value) { used.add(value.mark); };
  if (loop.call_frequency < kMinShareOfCalls * header.frequency) {
    for (const Block* block : loop.blocks) {
      for (const Node* node : block->nodes) for_each_operand(*node, use);
      for_each_operand(*block->end, use);
    }
  }
  const uint32_t entry = loop.entry().index;
  liveness_.live_in(header).for_each([&](uint32_t number) {
    if (used.has(number) || (!loop.has_calls && local_[entry].has(number))) local_at_start_[header.index].add(number);
    if (stored_[entry].has(number) || !local_at_start_[header.index].has(number))
      stored_at_start_[header.index].add(number);
  });
  agree_with(loop.entry(), header);
}

// Where ways meet, the likeliest has its will.
void Schedule::enter(const Block& block) {
  const Bits local = local_at_start_[block.index], stored = stored_at_start_[block.index];
  if (block.is_loop()) {
    enter_loop(*loops_.around(block));
  } else if (block.predecessors.size() == 1) {
    local.assign(local_[block.predecessors[0]->index]);
    stored.assign(stored_[block.predecessors[0]->index]);
  } else if (!block.predecessors.empty()) {
    const uint32_t likeliest = std::ranges::max(block.predecessors, {}, &Block::frequency)->index;
    liveness_.live_in(block).for_each([&](uint32_t number) {
      if (local_[likeliest].has(number)) local.add(number);
      if (!local.has(number) ||
          std::ranges::all_of(block.predecessors, [&](const Block* each) { return stored_[each->index].has(number); }))
        stored.add(number);
    });
    for (const Block* each : block.predecessors) agree_with(*each, block);
  }
  local_[block.index].assign(local);
  stored_[block.index].assign(stored);
  for (const Node* phi : block.phis) {
    local_[block.index].add(phi->mark);
    stored_[block.index].remove(phi->mark);
  }
}

uint32_t Schedule::exit_for(const Block& block, const Node& node) {
  const Bits local = local_[block.index], stored = stored_[block.index];
  if (const uint32_t last = node.snapshot->mark; last != 0) {
    const std::vector<const Node*>& in_locals = exits_[last - 1].in_locals;
    bool fits = std::ranges::all_of(in_locals, [&](const Node* value) { return local.has(value->mark); });
    for_each_remembered(node, [&](const Node& value) {
      fits = fits && (stored.has(value.mark) || std::ranges::contains(in_locals, &value));
    });
    if (fits) return last - 1;
  }
  PlannedExit& exit = exits_.emplace_back(node.snapshot, node.kind == Kind::call);
  const Bits seen = scratch_[0];
  seen.clear();
  for_each_remembered(node, [&](const Node& value) {
    if (!stored.has(value.mark) && !seen.has(value.mark)) exit.in_locals.push_back(&value);
    seen.add(value.mark);
  });
  // So that exits share their stubs.
  std::ranges::stable_sort(exit.in_locals, {},
                           [](const Node* value) { return value->type == Type::ref ? Type::i32 : value->type; });
  node.snapshot->mark = static_cast<uint32_t>(exits_.size());
  return node.snapshot->mark - 1;
}

void Schedule::plan_call(const Block& block, const Node& call, const std::vector<uint32_t>& kept) {
  for (const uint32_t number : kept) store(block, *liveness_.values()[number]);
  const uint32_t exit = exit_for(block, call);
  steps_[block.index].push_back({Step::compute, &call, exit});
  local_[block.index].clear();
  stored_[block.index].clear();
  for (const uint32_t number : kept) {
    stored_[block.index].add(number);
    if (const Node* value = liveness_.values()[number]; value->type == Type::ref)
      exits_[exit].references.push_back(value);
  }
}

void Schedule::plan(const Block& block) {
  std::vector<std::vector<uint32_t>> kept;  // through each call, from the last
  if (std::ranges::contains(block.nodes, Kind::call, &Node::kind)) {
    const Bits live = scratch_[0];
    live.assign(liveness_.live_out(block));
    LiveValues::step_back(*block.end, live);
    for (const Node* node : block.nodes | std::views::reverse) {
      if (node->kind == Kind::call) {
        if (has_place(*node)) live.remove(node->mark);
        for_each_remembered(*node, [&](const Node& value) { live.add(value.mark); });
        live.for_each([&values = kept.emplace_back()](uint32_t number) { values.push_back(number); });
      }
      LiveValues::step_back(*node, live);
    }
  }

  const auto load_here = [&](const Node& value) { load(block, value); };
  for (const Node* node : block.nodes) {
    if (node->is_folded) continue;
    for_each_operand(*node, load_here);
    if (node->kind == Kind::call) {
      plan_call(block, *node, kept.back());
      kept.pop_back();
    } else {
      steps_[block.index].push_back({Step::compute, node, node->snapshot != nullptr ? exit_for(block, *node) : 0});
    }
    if (!has_place(*node)) continue;
    local_[block.index].add(node->mark);
    stored_[block.index].remove(node->mark);
  }
  for_each_operand(*block.end, load_here);
  for_each_phi_input(block, [&](const Node& input, const Node&) {
    if (has_place(input)) load(block, input);
  });
  if (block.end->snapshot != nullptr) end_exits_[block.index] = exit_for(block, *block.end);
}

}  // namespace glassjar::jit
