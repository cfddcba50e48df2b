#include "jit/lowering.h"

#include <algorithm>
#include <ranges>

#include "jit/slot_usage.h"

namespace glassjar {

using wasm::Op;
using wasm::Type;

FunctionState::FunctionState(JitState& jit_state, uint32_t unit_index, wasm::Module& module, wasm::Function& out)
    : jit_state(jit_state),
      unit_index(unit_index),
      module(module),
      out(out),
      locals(out),
      room{out.local_count() - 2},
      fuel{out.local_count() - 1},
      exit(out.add_local(Type::i32)),
      scratch(out.add_local(Type::i32)) {}

wasm::Local FunctionState::temporary(Type type) {
  std::optional<wasm::Local>& local = temporaries[std::to_underlying(type) - std::to_underlying(Type::f64)];
  if (!local) local = out.add_local(type);
  return *local;
}

Lowering::Lowering(FunctionState& function, const InterpretedCode& code, Placement placement, SlotValues values)
    : function_(function),
      out_(function.out),
      context_(function.jit_state.context),
      runtime_(context_.runtime),
      code_(code),
      graph_(function.jit_state.graph_of(code)),
      placement_(placement),
      values_(std::move(values)) {
  function.slot_count = std::max(function.slot_count, placement.base + code.frame_slots);
  function.max_depth = std::max(function.max_depth, placement.depth);
  function.unit().bodies.push_back(&code);
  depend_on(*code.method->owner);
}

void Lowering::depend_on(const Class& klass) {
  std::vector<ClassId>& classes = function_.unit().classes;
  const bool is_permanent = klass.loader->is_builtin && !klass.element().is_hidden;
  if (!is_permanent && !std::ranges::contains(classes, klass.id)) classes.push_back(klass.id);
}

void Lowering::lower_outermost(uint32_t first_instruction) {
  index_ = first_instruction;
  out_.get(function_.fuel)
      .i32(1)
      .op(Op::i32_sub)
      .tee(function_.fuel)
      .get(function_.room)
      .op(Op::i32_or)
      .i32(0)
      .op(Op::i32_lt_s);
  leave_if();
  if (graph_ != nullptr) return lower_from(first_instruction);
  // A native method, for the callers that find it in a table.
  Call call{{code_.method->descriptor, !code_.method->flags.is_static()}, placement_.returned};
  call_leaf(call, code_);
}

void Lowering::lower_from(uint32_t first_instruction) {
  const uint32_t entry = graph_->block_of(first_instruction);
  tree_.emplace(*graph_, entry);
  blocks_.resize(graph_->blocks().size());
  blocks_[entry].values = values_;
  lower_tree(entry);
}

// A block stands inside a wasm block for each of those that it dominates, and each of them follows its block's end.
void Lowering::lower_tree(uint32_t block) {
  if (!blocks_[block].values) return;
  const BlockTree::Node& node = (*tree_)[block];
  if (node.is_loop) {
    blocks_[block].values->forget(node.written_in_loop);
    blocks_[block].loop = out_.open(Op::loop);
  }
  for (const uint32_t child : node.children | std::views::reverse) blocks_[child].before = out_.open(Op::block);
  lower_block(block);
  for (const uint32_t child : node.children) {
    out_.close();
    lower_tree(child);
  }
  if (node.is_loop) out_.close();
}

void Lowering::lower_block(uint32_t block) {
  const FlowGraph::Block& range = graph_->blocks()[block];
  values_ = *blocks_[block].values;
  is_reachable_ = true;
  for (index_ = range.first; is_reachable_; ++index_) {
    lower_instruction();
    if (is_reachable_ && index_ + 1 == range.end) return jump_to(range.end);
  }
}

void Lowering::lower_instruction() {
  const Instruction& current = instruction();
  const Operation operation = current.operation;
  if (const auto types = arithmetic_types(operation)) return lower_arithmetic(*types);
  if (is_between(operation, Operation::invoke_static, Operation::link_to_interface)) return lower_call();
  if (is_between(operation, Operation::return_void, Operation::return_wide)) return lower_return();
  switch (operation) {
    case Operation::move_three: values_.copy(current.more_slots[2], current.more_slots[3], 1); [[fallthrough]];
    case Operation::move_two: values_.copy(current.more_slots[0], current.more_slots[1], 1); [[fallthrough]];
    case Operation::move: return values_.copy(current.a, current.b, 1);
    case Operation::move_wide: return values_.copy(current.a, current.b, 2);
    case Operation::constant:
    case Operation::constant_wide: {
      const bool is_wide = operation == Operation::constant_wide;
      const Type type = wasm_type("IJFD"[(current.c != 0 ? 2 : 0) + (is_wide ? 1 : 0)]);
      const uint64_t bits = is_wide ? current.bits : static_cast<uint32_t>(current.bits);
      out_.constant(type, bits);
      return finish(type, {.bits = bits});
    }
    case Operation::jump: return jump_to(jump_target(index_, current.branch.distance));
    case Operation::table_switch:
    case Operation::lookup_switch: return lower_switch();
    case Operation::return_from_subroutine: return lower_subroutine_return();
    case Operation::throw_exception: return leave();
    case Operation::trace_result:
    case Operation::trace_exit: return function_.jit_state.is_recorded(code_) ? leave() : void();
    case Operation::pass:
    case Operation::trace_entry: return;
    default: return lower_object_operation();
  }
}

void Lowering::jump_to(uint32_t target) {
  const uint32_t from = graph_->block_of(index_);
  const uint32_t to = graph_->block_of(target);
  BlockState& state = blocks_[to];
  is_reachable_ = false;
  if ((*tree_)[to].order > (*tree_)[from].order) {
    if (state.values) {
      values_.move_into(*state.values, graph_->live_before(target));
      state.values->meet(values_);
    } else {
      state.values = values_;
    }
    out_.branch(state.before);
    return;
  }
  // A jump into the middle of a loop has no form in wasm, and is left to the interpreter.
  if (!tree_->dominates(to, from)) return leave_at(target, Surprise::no);
  out_.get(function_.fuel).i32(1).op(Op::i32_sub).tee(function_.fuel).i32(0).op(Op::i32_lt_s).open_unlikely();
  leave_at(target, Surprise::no);
  out_.close();
  values_.move_into(*state.values, graph_->live_before(target));
  out_.branch(state.loop);
}

void Lowering::jump_if(uint32_t target) {
  out_.open(Op::if_);
  jump_to(target);
  out_.close();
  is_reachable_ = true;
}

void Lowering::lower_switch() {
  const Switch& table = *instruction().table;
  const uint32_t key = instruction().b;
  // One wasm block for each target, whose end is followed by the jump there.
  std::vector<int32_t> distances = table.distances;
  distances.push_back(table.default_distance);
  std::ranges::sort(distances);
  distances.erase(std::ranges::unique(distances).begin(), distances.end());
  std::vector<wasm::Label> labels(distances.size());
  for (wasm::Label& label : labels | std::views::reverse) label = out_.open(Op::block);
  const auto label_for = [&](int32_t distance) {
    return labels[std::ranges::lower_bound(distances, distance) - distances.begin()];
  };

  const auto search = [&](this const auto& self, size_t first, size_t end) -> void {
    constexpr size_t kLinearSearchLimit = 4;
    if (end - first > kLinearSearchLimit) {
      const size_t middle = (first + end) / 2;
      push(key);
      out_.i32(table.keys[middle]).op(Op::i32_lt_s).open(Op::if_);
      self(first, middle);
      out_.close();
      return self(middle, end);
    }
    for (size_t each = first; each < end; ++each) {
      push(key);
      out_.i32(table.keys[each]).op(Op::i32_eq).branch_if(label_for(table.distances[each]));
    }
    out_.branch(label_for(table.default_distance));
  };
  if (instruction().operation == Operation::table_switch) {
    push(key);
    out_.i32(table.keys.front()).op(Op::i32_sub);
    out_.branch_table(table.distances | std::views::transform(label_for) | std::ranges::to<std::vector>(),
                      label_for(table.default_distance));
  } else {
    search(0, table.keys.size());
  }
  for (const int32_t distance : distances) {
    out_.close();
    jump_to(jump_target(index_, distance));
  }
}

void Lowering::lower_subroutine_return() {
  for (const uint32_t target : graph_->return_points()) {
    push(instruction().b);
    out_.i32(encode_return_address(target)).op(Op::i32_eq);
    jump_if(target);
  }
  leave();
}

void Lowering::lower_return() {
  const Type type = wasm_type(result_descriptor(code_.method->descriptor)[0]);
  Facts facts;
  if (type != Type::none) {
    push(instruction().b, type);
    if (values_.held_type(instruction().b, slots_of(type)) == type) facts = values_.facts(instruction().b);
    facts.bits = values_.constant(instruction().b, type);
    if (instruction().operation == Operation::return_boolean) {
      out_.i32(1).op(Op::i32_and);
      if (facts.bits) *facts.bits &= 1;
    }
    out_.set(function_.temporary(type));
  }
  if (result_) facts.meet(*result_);
  result_ = facts;
  out_.branch(placement_.returned);
  is_reachable_ = false;
}

uint32_t Lowering::add_exit(uint32_t instruction, Surprise surprise) {
  return function_.unit().exits.emplace_back(function_.jit_state.exits.add(
      {&code_, instruction, placement_.base, placement_.call_exit, function_.unit_index, surprise == Surprise::yes}));
}

void Lowering::leave_at(uint32_t instruction, Surprise surprise) {
  const SlotSet arguments = ~SlotSet{} >> (kMaxCompiledFrameSlots - code_.method->argument_slots);
  values_.spill(graph_ != nullptr ? graph_->live_before(instruction) : arguments, address_of(context_.spilled.data()));
  out_.i32(add_exit(instruction, surprise)).set(function_.exit).branch(placement_.left);
}

void Lowering::leave(Surprise surprise) {
  leave_at(index_, surprise);
  is_reachable_ = false;
}

void Lowering::leave_if(Surprise surprise) {
  out_.open_unlikely();
  leave_at(index_, surprise);
  out_.close();
}

void Lowering::leave_unless() {
  out_.op(Op::i32_eqz);
  leave_if();
}

}  // namespace glassjar
