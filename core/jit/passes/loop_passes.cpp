#include <algorithm>

#include "jit/passes/loop_view.h"
#include "jit/passes/passes.h"

namespace glassjar::jit {
namespace {

constexpr size_t kMaxUnpolledNodes = 200;
constexpr int kTurnsPerTickShift = 6;

// Until turns are counted, a counted loop pays for all its turns at once. The loop through which the interpreter enters
// keeps its poll, which is how it gets the engine's better code.
void pay_ahead(const LoopView& view, const Counter& counter) {
  size_t size = 0;
  for (const Block* block : view.loop.blocks) size += block->nodes.size();
  const bool is_root = view.compilation.root.loop_head && view.loop.entry().index == 0;
  if (view.compilation.counts_turns || is_root || size > kMaxUnpolledNodes || !counter.is_surely_finite()) return;
  for (Block* block : view.loop.blocks)
    std::erase_if(block->nodes, [](const Node* node) { return node->kind == Kind::poll || node->kind == Kind::spend; });
  Writer& out = view.before;
  Node* turns = counter.rises ? out.apply(Op::i32_sub, counter.limit, counter.first)
                              : out.apply(Op::i32_sub, counter.first, counter.limit);
  // Such turns are quick, and many loops end early, so they count for less.
  out.append({Kind::spend}, {out.apply(Op::i32_shr_u, out.select(out.less(turns, out.i32(0)), out.i32(0), turns),
                                       out.i32(kTurnsPerTickShift))});
}

}  // namespace

void optimize_loops(Compilation& compilation) {
  Graph& graph = compilation.graph;
  if (std::ranges::none_of(graph.blocks, &Block::is_header)) return;
  Loops loops(graph);
  std::vector<const Loop*> counted;
  for (const Loop& loop : loops.all()) {
    const std::vector<Node*>& nodes = loop.entry().nodes;
    if (loop.has_calls || nodes.empty() || nodes.back()->kind != Kind::anchor) continue;
    Writer before(graph);
    before.resume(&loop.entry());
    const LoopView view{compilation, loops, loop, before, nodes.back()->snapshot};
    move_invariants(view);
    if (!loop.is_innermost) continue;
    const std::vector<Counter> counters = find_counters(view);
    for (const Counter& counter : counters) remove_range_checks(view, counter);
    if (counters.empty()) continue;
    pay_ahead(view, counters[0]);
    counted.push_back(&loop);
  }
  for (Block* block : graph.blocks)
    std::erase_if(block->nodes, [](const Node* node) { return node->kind == Kind::anchor; });
  clean_up(graph);

  // Last, since the analysis of loops does not follow the new blocks.
  std::vector<std::pair<const Block*, std::vector<Block*>>> additions;
  for (const Loop* loop : counted) {
    Writer before(graph);
    before.resume(&loop->entry());
    const LoopView view{compilation, loops, *loop, before, nullptr};
    std::vector<Block*> added = vectorize(view, find_counters(view)[0]);
    if (!added.empty()) additions.emplace_back(loop->header, std::move(added));
  }
  if (additions.empty()) return;
  for (const auto& [header, added] : additions)
    graph.blocks.insert_range(std::ranges::find(graph.blocks, header), added);
  graph.find_dominators();
  clean_up(graph);
}

}  // namespace glassjar::jit
