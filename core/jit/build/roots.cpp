// Where a unit's graph begins: with a method's arguments, or with the slots of a frame that is in a loop.
#include "jit/build/natives.h"
#include "jit/build/objects.h"
#include "jit/build/walker.h"
#include "verify/slot_types.h"

namespace glassjar::jit {
namespace {

void take_arguments(Builder& out, Activation& frame) {
  const Method& method = *frame.code.method;
  const bool has_receiver = !method.flags.is_static();
  out.graph().signature = Signature(method.descriptor, has_receiver);
  uint32_t slot = 0;
  uint64_t number = 0;
  const auto take = [&](Type type, Bound bound) {
    frame.slots[slot] = out.append({.kind = Kind::parameter,
                                    .type = type,
                                    .is_non_null = has_receiver && slot == 0,
                                    .bits = number++,
                                    .bound = bound});
    slot += slots_of(type);
  };
  if (has_receiver) take(Type::ref, declared_bound(*method.owner));
  for_each_parameter(method.descriptor,
                     [&](std::string_view type) { take(type_of(type[0]), declared_bound(out, *method.owner, type)); });
}

std::optional<Type> type_of(SlotType slot) {
  switch (slot.kind) {
    case SlotType::top: return {};
    case SlotType::integer: return Type::i32;
    case SlotType::float_value: return Type::f32;
    case SlotType::long_value: return Type::i64;
    case SlotType::double_value: return Type::f64;
    case SlotType::upper_half: return Type::none;
    default: return Type::ref;
  }
}

bool take_slots(Builder& out, Walker& frame) {
  const InterpretedCode& code = frame.code;
  const Method& method = *code.method;
  Signature& signature = out.graph().signature = Signature(method.descriptor, false);
  signature.parameters = {Type::i32};
  Node* slots = out.append({.kind = Kind::parameter, .type = Type::i32});
  const TypeFrame types = slot_types_at(method.owner->pool(), *method.info, code.positions[frame.index].bci);
  bool knows_all = true;
  frame.flow->live_before(frame.index).for_each([&](uint32_t slot) {
    std::optional<Type> type = Type::ref;
    if (!code.holds_reference(&frame.instruction(), slot))
      type = type_of(slot < code.first_operand ? types.local(slot) : types.stack[slot - code.first_operand]);
    // Otherwise it is only named as a local, and nothing reads it.
    knows_all &= type.has_value() || !code.shapes->has_subroutines();
    if (type.value_or(Type::none) != Type::none) frame.slots[slot] = out.load_word(slots, slot * sizeof(Slot), *type);
  });
  return knows_all;
}

void build_native(Builder& out, const InterpretedCode& code) {
  Activation frame{code, nullptr};
  out.top = &frame;
  take_arguments(out, frame);
  out.compilation.depend_on(*code.method->owner);
  const std::vector<Node*> arguments = out.block()->nodes;
  out.poll(Kind::enter);
  Node* result = call_leaf(out, code, arguments);
  if (out.block() != nullptr) result != nullptr ? out.end({Kind::finish}, {result}) : out.end({Kind::finish});
}

}  // namespace

bool build_graph(Compilation& compilation) {
  const Root& root = compilation.root;
  Builder out(compilation);
  out.resume(compilation.graph.add_block());
  if (!root.loop_head) out.tick(entry_ticks(compilation.context, *root.code));
  if (!root.code->shapes) {
    build_native(out, *root.code);
    return true;
  }

  Walker walker(out, {*root.code, nullptr}, nullptr);
  out.top = &walker;
  if (!root.loop_head) {
    take_arguments(out, walker);
    out.poll(Kind::enter);
    walker.walk(walker.facts.order);
    return true;
  }
  walker.index = *root.loop_head;
  walker.locks = compilation.unit.locks = root.locks;
  if (!take_slots(out, walker)) return false;
  out.poll(Kind::enter);
  walker.walk(BlockOrder(*walker.flow, walker.facts.order, walker.flow->block_of(walker.index)));
  return true;
}

}  // namespace glassjar::jit
