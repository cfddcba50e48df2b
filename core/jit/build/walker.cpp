#include "jit/build/walker.h"

#include <algorithm>

#include "jit/build/exceptions.h"
#include "jit/build/instructions.h"
#include "jit/build/slot_usage.h"
#include "jit/build/tracing.h"

namespace glassjar::jit {
namespace {

// How often a loop is taken to turn, for estimates of frequency.
constexpr float kTurnsOfLoop = 8;

// Only code with subroutines can bring different things in a live slot.
bool can_be_merged(const Node* one, const Node* other) {
  if (one == nullptr || other == nullptr) return one == other;
  const auto is_no_reference = [](const Node* value) { return value->type != Type::ref && !value->is_constant(); };
  return is_wide(one->type) == is_wide(other->type) && !(one->type == Type::ref && is_no_reference(other)) &&
         !(other->type == Type::ref && is_no_reference(one));
}

}  // namespace

Walker::Walker(Builder& out, Activation frame, Join* returns)
    : Activation(std::move(frame)), out(out), facts(out.compilation.knowledge.of(code)), returns_(returns) {
  flow = &facts.flow;
  out.compilation.unit.assumptions.bodies.push_back(&code);
  out.compilation.depend_on(*code.method->owner);
}

Node* Walker::read(uint32_t slot, Type type) const { return out.as(type, slots[slot]); }

void Walker::write(uint32_t slot, Node* value) {
  slots[slot] = value;
  if (is_wide(value->type)) slots[slot + 1] = nullptr;
}

void Walker::finish(Node* value) {
  if (value != nullptr && out.block() != nullptr) write(instruction().a, value);
}

void Walker::walk(const BlockOrder& order) {
  Activation* const outer = std::exchange(out.top, this);
  order_ = &order;
  targets_.resize(flow->blocks().size());
  add_edge(order.blocks()[0], slots);
  for (const uint32_t block : order.blocks()) {
    if (targets_[block].paths.empty()) continue;
    enter_block(block);
    for (const uint32_t end = flow->blocks()[block].end; out.block() != nullptr; ++index) {
      if (out.path.unchecked_ticks >= kMaxUncheckedTicks) out.poll();
      build_instruction();
      if (out.block() != nullptr && out.path.is_doomed) out.leave();
      if (out.block() != nullptr && index + 1 == end) go_to(end);
    }
  }
  out.top = outer;
}

void Walker::add_edge(uint32_t block, std::vector<Node*> values) {
  targets_[block].paths.push_back(out.take_path());
  targets_[block].edges.push_back({std::move(values), locks});
}

bool Walker::can_meet(const Edge& edge, const std::vector<Node*>& values, uint32_t held, uint32_t first) const {
  bool can = edge.locks == held;
  flow->live_before(first).for_each([&](uint32_t slot) { can = can && can_be_merged(edge.slots[slot], values[slot]); });
  return can;
}

void Walker::leave_at(uint32_t target, const std::vector<Node*>& values, Cause cause) {
  Activation there{code, flow, caller, call, base, values, locks, target};
  Activation* const top = std::exchange(out.top, &there);
  out.leave_here(cause);
  out.top = top;
}

void Walker::go_to(uint32_t target) {
  const uint32_t from = flow->block_of(index);
  const uint32_t to = flow->block_of(target);
  const bool jumps_back = target <= index || instruction().operation == Operation::return_from_subroutine;
  const bool closes_loop = order_->rank(to) <= order_->rank(from);
  if (out.compilation.counts_turns ? jumps_back : closes_loop) out.tick(1);

  Target& arrivals = targets_[to];
  // A jump into the middle of a loop has no form in wasm, and is left to the interpreter.
  const bool is_in_order = closes_loop ? arrivals.header != nullptr && order_->loop_contains(to, from)
                                       : order_->rank(to) != BlockOrder::kNone;
  if (!is_in_order || (!arrivals.edges.empty() && !can_meet(arrivals.edges[0], slots, locks, target)))
    return leave_at(target, slots, Cause::outer_loop);
  if (closes_loop) return close_loop(to, slots);

  // A loop is left about as often as it is entered.
  const uint32_t header = order_->header_around(from);
  if (header != BlockOrder::kNone && !order_->loop_contains(header, to)) {
    const float entries = targets_[header].entry_frequency;
    out.block()->frequency = std::clamp(out.block()->frequency, entries / 2, entries);
  }
  add_edge(to, slots);
}

bool Walker::can_enter_handler(uint32_t handler) const {
  const uint32_t to = flow->block_of_handler(handler);
  const uint32_t from = flow->block_of(index);
  return to > from && order_->rank(to) != BlockOrder::kNone && order_->rank(to) > order_->rank(from);
}

void Walker::enter_handler(uint32_t handler, Node* exception) {
  const uint32_t target = code.handlers[handler].instruction;
  std::vector<Node*> values = slots;
  values[code.first_operand] = exception;
  if (out.compilation.counts_turns) out.tick(1);
  const Target& arrivals = targets_[flow->block_of(target)];
  if (!arrivals.edges.empty() && !can_meet(arrivals.edges[0], values, locks, target))
    return leave_at(target, values, Cause::uncompiled);
  add_edge(flow->block_of(target), std::move(values));
}

void Walker::enter_block(uint32_t block) {
  std::vector<Path> paths = std::move(targets_[block].paths);
  std::vector<Edge> edges = std::move(targets_[block].edges);
  index = flow->blocks()[block].first;
  out.merge(paths);
  locks = edges[0].locks;
  if (edges.size() > 1) {
    std::vector<Node*> values(edges.size());
    flow->live_before(index).for_each([&](uint32_t slot) {
      std::ranges::transform(edges, values.begin(), [&](const Edge& edge) { return edge.slots[slot]; });
      if (values[0] != nullptr) edges[0].slots[slot] = out.phi(values);
    });
  }
  slots = std::move(edges[0].slots);
  if (order_->is_header(block)) open_loop(block);
}

void Walker::open_loop(uint32_t block) {
  out.spend_ticks();
  if (!std::ranges::contains(facts.timid_loops, index))
    out.append({.kind = Kind::anchor, .snapshot = out.snapshot(*this, false)})->snapshot->cause = Cause::moved_check;
  Target& loop = targets_[block];
  loop.entry_frequency = out.block()->frequency;
  loop.header = out.graph().add_block();
  loop.header->is_header = true;
  loop.header->frequency = loop.entry_frequency * kTurnsOfLoop;
  out.jump(loop.header);
  out.resume(loop.header);
  out.begin_era();
  flow->live_before(index).for_each([&](uint32_t slot) {
    if (slots[slot] == nullptr || !order_->written_in_loop(block).has(slot)) return;
    Node* first =
        slots[slot]->is_constant() && code.holds_reference(&instruction(), slot) ? read(slot, Type::ref) : slots[slot];
    slots[slot] = loop.header->phis.emplace_back(
        out.graph().add({.kind = Kind::phi, .type = first->type, .location = slot, .block = loop.header}, {&first, 1}));
  });
  loop.edges = {{slots, locks}};
  out.poll();
}

void Walker::close_loop(uint32_t block, const std::vector<Node*>& values) {
  Block* const header = targets_[block].header;
  out.spend_ticks();
  for (Node* phi : header->phis) out.graph().add_input(*phi, out.as(phi->type, values[phi->location]));
  out.jump(header);
}

void Walker::build_return() {
  const Type type = type_of(result_descriptor(code.method->descriptor)[0]);
  if (locks > 0) return out.leave();
  Node* result = type != Type::none ? read(instruction().b, type) : nullptr;
  if (instruction().operation == Operation::return_boolean) result = out.apply(Op::i32_and, result, out.i32(1));
  if (returns_ != nullptr) return returns_->arrive(result);
  if (out.path.unchecked_ticks > 0) out.poll();
  result != nullptr ? out.end({Kind::finish}, {result}) : out.end({Kind::finish});
}

void Walker::build_instruction() {
  const Instruction& current = instruction();
  const Operation operation = current.operation;
  if (const auto types = arithmetic_types(operation))
    return types->result == Type::none ? build_branch(*this, *types) : build_arithmetic(*this, *types);
  if (is_between(operation, Operation::get_field_boolean, Operation::put_static_reference))
    return build_field_access(*this);
  if (is_between(operation, Operation::load_byte, Operation::store_reference)) return build_array_access(*this);
  if (is_between(operation, Operation::invoke_static, Operation::link_to_interface)) return build_call(*this);
  if (is_between(operation, Operation::return_void, Operation::return_wide)) return build_return();
  if (is_between(operation, Operation::monitor_enter, Operation::release_locks)) return build_monitor(*this);
  switch (operation) {
    case Operation::move_three: slots[current.more_slots[2]] = slots[current.more_slots[3]]; [[fallthrough]];
    case Operation::move_two: slots[current.more_slots[0]] = slots[current.more_slots[1]]; [[fallthrough]];
    case Operation::move: slots[current.a] = slots[current.b]; return;
    case Operation::move_wide:
      std::tie(slots[current.a], slots[current.a + 1]) = std::pair(slots[current.b], slots[current.b + 1]);
      return;
    case Operation::constant: return finish(out.graph().constant(current.c != 0 ? Type::f32 : Type::i32, current.bits));
    case Operation::constant_wide:
      return finish(out.graph().constant(current.c != 0 ? Type::f64 : Type::i64, current.bits));
    case Operation::jump: return go_to(jump_target(index, current.branch.distance));
    case Operation::table_switch:
    case Operation::lookup_switch: return build_switch(*this);
    case Operation::return_from_subroutine:
      return slots[current.b]->is_constant() ? go_to(decode_return_address(static_cast<Slot>(slots[current.b]->bits)))
                                             : out.leave_here(Cause::uncompiled);
    case Operation::throw_exception: return build_throw(*this);
    case Operation::trace_result:
    case Operation::trace_exit:
    case Operation::trace_entry: return build_trace_hook(*this);
    case Operation::pass: return;
    default: return build_object_operation(*this);
  }
}

}  // namespace glassjar::jit
