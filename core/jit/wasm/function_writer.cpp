#include "jit/wasm/function_writer.h"

#include <algorithm>
#include <ranges>

#include "jit/wasm/exits.h"
#include "jit/wasm/node_writer.h"
#include "jit/wasm/stubs.h"

namespace glassjar::jit {
namespace {

using wasm::Hint;

// An upper estimate of a function's frame on the engine's stack.
constexpr uint32_t kEngineFrameBytes = 96, kEngineLocalBytes = 10, kEngineOperandBytes = 12;
// Wasm allows a function 1,000 parameters. An exit spills any more values by itself.
constexpr size_t kMaxStubValues = 100;

Hint hint_for(float probability) {
  constexpr float kRare = 0.03F;
  if (probability < kRare) return Hint::unlikely;
  return probability > 1 - kRare ? Hint::likely : Hint::none;
}

class FunctionWriter {
 public:
  explicit FunctionWriter(Compilation& compilation) : compilation_(compilation) {}

  bool run() {
    Unit& unit = compilation_.unit;
    uint32_t java_bytes = 0;
    size_t operands = 0;
    for (const Schedule::PlannedExit& planned : schedule_.exits()) {
      java_bytes =
          std::max(java_bytes, java_bytes_at(*records_.emplace_back(&record_exit(compilation_, planned, homes_))));
      operands = std::max(operands, std::min(planned.in_locals.size(), kMaxStubValues));
    }
    const auto engine_bytes = static_cast<uint32_t>(kEngineFrameBytes + (out_.local_count() * kEngineLocalBytes) +
                                                    (operands * kEngineOperandBytes));
    unit.weight = static_cast<uint32_t>(align_object(std::max({java_bytes, engine_bytes, homes_.frame_bytes()})));
    if (unit.weight > kStackBytes / 2) return false;

    const uint32_t index = stubs_.module().declare();
    nodes_.emplace(compilation_, homes_, out_, index);
    write_body();
    compilation_.log("{} nodes, {} bytes of wasm", unit.size, out_.size());
    unit.place = compilation_.units.take_place();
    unit.adapter = stubs_.adapter_for(graph_.signature);
    stubs_.module().define(index, std::move(out_), name_of(compilation_.root), unit.place);
    return true;
  }

 private:
  // The exits follow all else.
  void write_body() {
    nodes_->abrupt = out_.open(Op::block);
    exit_labels_.resize(records_.size());
    for (size_t exit = 0; exit < records_.size(); ++exit) {
      if (!schedule_.exits()[exit].is_call) exit_labels_[exit] = out_.open(Op::block);
    }
    std::vector<uint32_t> loop_ends;
    for (const Block* block : arrangement_.order()) {
      if (labels_[block->index].has_end) out_.close();
      if (!is_bypassed(*block)) write_block(*block);
      if (block->is_loop()) loop_ends.push_back(arrangement_[*block].loop_end);
      for (; !loop_ends.empty() && loop_ends.back() == arrangement_[*block].position + 1; loop_ends.pop_back())
        out_.close();
    }
    for (size_t exit = records_.size(); exit-- > 0;) {
      if (!schedule_.exits()[exit].is_call) write_exit(exit);
    }
    out_.close().get(nodes_->frame).op(Op::call, stubs_.ending_abruptly(graph_.signature.result));
  }

  void write_exit(size_t exit) {
    out_.close();
    std::vector<Type> passed;
    const Slot* slot = compilation_.context.spilled.data();
    for (const Node* value : schedule_.exits()[exit].in_locals) {
      const bool is_passed = passed.size() < kMaxStubValues;
      if (!is_passed) out_.i32(0);
      nodes_->push(*value);
      is_passed ? passed.push_back(value->type) : void(out_.access(wasm::store_of(value->type), address_of(slot)));
      slot += slots_of(value->type);
    }
    out_.i32(address_of(records_[exit])).get(nodes_->frame).get(nodes_->fuel);
    out_.op(Op::call, stubs_.leaving(passed, graph_.signature.result)).op(Op::return_);
  }

  // One side of a branch that only jumps on.
  [[nodiscard]] bool is_bypassed(const Block& block) const {
    return block.end->kind == Kind::jump && block.predecessors.size() == 1 &&
           block.predecessors[0]->successors.size() > 1 && schedule_.steps(block).empty() &&
           block.successors[0]->phis.empty() && arrangement_[block].after_code.empty();
  }

  // The next block that has code, if the code before it can run into it.
  [[nodiscard]] const Block* following(const Block& block) const {
    const std::vector<const Block*>& children = arrangement_[block].after_code;
    const auto first = std::ranges::find_if_not(children, [&](const Block* each) { return is_bypassed(*each); });
    return first != children.end() ? *first : nullptr;
  }

  void open_blocks(const std::vector<const Block*>& blocks, const Block* run_into) {
    for (const Block* block : blocks | std::views::reverse) {
      if (block != run_into && !is_bypassed(*block)) labels_[block->index] = {out_.open(Op::block), true};
    }
  }

  [[nodiscard]] wasm::Label label_for(const Block& from, const Block& to) const {
    if (is_bypassed(to)) return label_for(to, *to.successors[0]);
    const bool goes_back = to.is_header && to.predecessors[0] != &from;
    return goes_back ? labels_[to.index].loop : labels_[to.index].before;
  }

  void write_block(const Block& block) {
    const Block* next = following(block);
    const bool runs_on = next != nullptr && block.end->kind != Kind::table &&
                         (next->predecessors.size() == 1 || next->is_header) && next->predecessors[0] == &block;
    open_blocks(arrangement_[block].after_loop, nullptr);
    if (block.is_loop()) labels_[block.index].loop = out_.open(Op::loop);
    open_blocks(arrangement_[block].after_code, runs_on ? next : nullptr);
    for (const auto& [action, node, exit] : schedule_.steps(block)) {
      if (action == Schedule::Step::compute) {
        nodes_->write(*node, exit_labels_[exit], records_[exit]);
      } else {
        action == Schedule::Step::store ? nodes_->store(*node) : nodes_->reload(*node);
      }
    }
    write_end(block, runs_on ? next : nullptr);
  }

  void write_jump(const Block& block, const Block* next) {
    std::vector<const Node*> phis;
    for_each_phi_input(block, [&](const Node& input, const Node& phi) {
      if (has_place(input) && homes_.local_of(input).index == homes_.local_of(phi).index) return;
      nodes_->push(input);
      phis.push_back(&phi);
    });
    for (const Node* phi : phis | std::views::reverse) out_.set(homes_.local_of(*phi));
    if (next == nullptr) out_.branch(label_for(block, *block.successors[0]));
  }

  void write_branch(const Block& block, const Block* next) {
    const Node& branch = *block.end;
    const bool is_reversed = next == block.successors[0];
    nodes_->push(is_reversed ? !branch.condition() : branch.condition());
    out_.branch_if(label_for(block, *block.successors[is_reversed ? 1 : 0]),
                   hint_for(is_reversed ? 1 - branch.probability : branch.probability));
    if (next == nullptr) out_.branch(label_for(block, *block.successors[1]));
  }

  void write_propagation() {
    const Context& context = compilation_.context;
    out_.i32(0).i32(std::to_underlying(Ending::threw)).access(Op::i32_store, address_of(&context.ending));
    out_.i32(0).get(nodes_->fuel).access(Op::i32_store, address_of(&context.fuel));
    if (graph_.signature.result != Type::none) out_.constant(graph_.signature.result, 0);
    out_.i32(-1).op(Op::return_);
  }

  void write_end(const Block& block, const Block* next) {
    const Node& end = *block.end;
    switch (end.kind) {
      case Kind::jump: return write_jump(block, next);
      case Kind::branch: return write_branch(block, next);
      case Kind::propagate: return write_propagation();
      case Kind::leave: out_.branch(exit_labels_[schedule_.exit_of_end(block)]); return;
      case Kind::table: {
        std::vector<wasm::Label> labels;
        for (const uint32_t successor : block.cases) labels.push_back(label_for(block, *block.successors[successor]));
        nodes_->push(*end.inputs[0]);
        out_.branch_table(std::span(labels).first(labels.size() - 1), labels.back());
        return;
      }
      default:
        if (!end.inputs.empty()) nodes_->push(*end.inputs[0]);
        out_.get(nodes_->fuel).op(Op::return_);
    }
  }

  struct Labels {
    wasm::Label before;
    bool has_end = false;
    wasm::Label loop;
  };

  Compilation& compilation_;
  Graph& graph_ = compilation_.graph;
  Stubs& stubs_ = compilation_.stubs;
  const Loops loops_{graph_};
  const Arrangement arrangement_{graph_, loops_};
  const LiveValues liveness_{graph_, arrangement_};
  const Schedule schedule_{graph_, loops_, arrangement_, liveness_};
  wasm::Function out_{compiled_signature(graph_.signature)};
  const Homes homes_{arrangement_, liveness_, schedule_, out_};
  std::optional<NodeWriter> nodes_;
  std::vector<const Exit*> records_;
  std::vector<wasm::Label> exit_labels_;
  std::vector<Labels> labels_ = std::vector<Labels>(graph_.blocks.size());
};

}  // namespace

bool write_function(Compilation& compilation) { return FunctionWriter(compilation).run(); }

}  // namespace glassjar::jit
