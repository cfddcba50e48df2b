#include "jit/build/builder.h"

#include <algorithm>

#include "jit/wasm/module.h"

namespace glassjar::jit {
namespace {

Op load_of(char type) {
  switch (type) {
    case 'Z':
    case 'B': return Op::i32_load8_s;
    case 'C': return Op::i32_load16_u;
    case 'S': return Op::i32_load16_s;
    default: return wasm::load_of(type_of(type));
  }
}

Op store_of(char type) {
  if (type == 'Z' || type == 'B') return Op::i32_store8;
  return type == 'C' || type == 'S' ? Op::i32_store16 : wasm::store_of(type_of(type));
}

// What a load would give back.
Node* narrowed(Writer& out, char type, Node* value) {
  switch (type) {
    case 'B': return out.apply(Op::i32_extend8_s, value);
    case 'C': return out.apply(Op::i32_and, value, out.i32(UINT16_MAX));
    case 'S': return out.apply(Op::i32_extend16_s, value);
    default: return value;
  }
}

Bound common_bound(Bound one, Bound other) {
  if (one.klass == other.klass) return {one.klass, one.is_exact && other.is_exact};
  if (one.klass == nullptr || other.klass == nullptr) return {};
  if (one.klass->is_subtype_of(*other.klass)) return {other.klass};
  return other.klass->is_subtype_of(*one.klass) ? Bound{one.klass} : Bound{};
}

}  // namespace

Snapshot* Builder::snapshot(const Activation& frame, bool is_in_call) {
  const Position* caller = frame.call != nullptr ? frame.call->position : nullptr;
  Snapshot made{
      .position = &compilation.unit.positions.emplace_front(
          &frame.code, &frame.instruction(), caller, frame.base,
          static_cast<uint16_t>(caller != nullptr ? caller->depth + 1 : 0), static_cast<uint16_t>(frame.locks)),
      .ticks = path.pending_ticks};
  constexpr size_t kUsualLiveSlots = 8;
  made.entries.reserve(kUsualLiveSlots + (frame.call != nullptr ? frame.call->entries.size() : 0));
  if (frame.call != nullptr) made.entries.append_range(frame.call->entries);
  const auto add = [&](uint32_t slot) {
    if (frame.slots[slot] != nullptr) made.entries.push_back({frame.slots[slot], frame.base + slot});
  };
  if (frame.flow != nullptr) {
    (is_in_call ? frame.flow->live_during_call(frame.index) : frame.flow->live_before(frame.index)).for_each(add);
  } else {
    for (uint32_t slot = 0; slot < frame.code.method->argument_slots; ++slot) add(slot);
  }
  return graph().add_snapshot(std::move(made));
}

Snapshot* Builder::checkpoint() {
  if (path.checkpoint == nullptr) path.checkpoint = snapshot(*top, false);
  return path.checkpoint;
}

Node* Builder::guard(Condition condition) {
  const std::optional<bool> known = truth(condition);
  if (known == true) return nullptr;
  path.is_doomed |= known.has_value();
  Node* added =
      append({.kind = Kind::guard, .is_negated = condition.is_negated, .snapshot = checkpoint()}, {condition.value});
  assume(condition);
  return added;
}

void Builder::leave() { end({.kind = Kind::leave, .snapshot = checkpoint()}); }

void Builder::leave_here(Cause cause) {
  path.checkpoint = snapshot(*top, false);
  path.checkpoint->cause = cause;
  leave();
}

void Builder::begin_era() {
  has_effect();
  path.memory.forget(Effect::anything);
  path.era = ++last_era_;
}

void Builder::tick(uint32_t count) {
  path.pending_ticks += count;
  path.unchecked_ticks += count;
}

void Builder::spend_ticks() {
  if (path.pending_ticks == 0) return;
  append({.kind = Kind::spend, .bits = std::exchange(path.pending_ticks, 0)});
  has_effect();
}

void Builder::poll(Kind kind) {
  spend_ticks();
  append({.kind = kind, .snapshot = checkpoint()});
  path.unchecked_ticks = 0;
}

Node* Builder::object(Ref reference) {
  if (!reference) return null();
  Node*& node = objects_[reference.offset];
  if (node == nullptr) {
    const Class& klass = runtime.class_of(reference);
    compilation.depend_on(klass);
    node = graph().add({.kind = Kind::object,
                        .type = Type::ref,
                        .is_non_null = true,
                        .bits = reference.offset,
                        .bound = {&klass, true}});
  }
  return node;
}

Node* Builder::load(const Access& access) {
  const Node node{.kind = Kind::load,
                  .type = type_of(access.type),
                  .op = load_of(access.type),
                  .shift = access.shift,
                  .bits = access.offset,
                  .location = access.location};
  if (access.location == location::kFixed)
    return access.index != nullptr ? append_once(node, {access.base, access.index}) : append_once(node, {access.base});
  if (Node* known = path.memory.find(access)) return known;
  Node* value = access.index != nullptr ? append(node, {access.base, access.index}) : append(node, {access.base});
  if (access.location != location::kVolatile) {
    Access remembered = access;
    remembered.is_set_once = false;  // the constructor may be yet to come
    path.memory.loaded(remembered, value);
  }
  return value;
}

void Builder::store(const Access& access, Node* value, Effect effect) {
  value = narrowed(*this, access.type, value);
  const Node& base = *access.base;
  const bool is_new = base.kind == Kind::allocate;
  const Node node{
      .kind = Kind::store,
      .op = store_of(access.type),
      .shift = access.shift,
      .effect = effect,
      .needs_barrier = value->type == Type::ref && !value->is_constant() && !(is_new && base.location == path.era),
      .bits = access.offset,
      .location = access.location};
  access.index != nullptr ? append(node, {value, access.base, access.index}) : append(node, {value, access.base});
  // Going back to the checkpoint makes such an object again.
  if (!is_new || base.snapshot != path.checkpoint) has_effect();
  path.memory.forget(effect);
  if (access.location == location::kFixed || access.location == location::kVolatile) return;
  Access remembered = access;
  remembered.is_set_once &= is_new;
  path.memory.stored(remembered, value);
}

Node* Builder::load_word(Node* address, uint32_t offset, Type type) {
  return append(
      {.kind = Kind::load, .type = type, .op = wasm::load_of(type), .bits = offset, .location = location::kVolatile},
      {address});
}

void Builder::store_word(const void* address, Node* value) {
  append({.kind = Kind::store,
          .op = wasm::store_of(value->type),
          .bits = address_of(address),
          .location = location::kVolatile},
         {value, i32(0)});
}

Node* Builder::call_helper(const void* helper, Type result, std::span<Node* const> arguments, Effect effect) {
  path.memory.forget(effect);
  return append({.kind = Kind::helper, .type = result, .effect = effect, .bits = address_of(helper)}, arguments);
}

Path Builder::take_path() {
  path.block = suspend();
  return std::exchange(path, {});
}

void Builder::follow(Path other) {
  path = std::move(other);
  resume(path.block);
}

Path Builder::fork(Condition condition, float probability) {
  const auto [if_so, if_not] = branch(condition, probability);
  Path other = path;
  other.block = if_not;
  resume(if_so);
  return other;
}

void Builder::merge(std::span<Path> paths) {
  if (paths.size() == 1) return follow(std::move(paths[0]));
  const bool ticks_differ =
      std::ranges::any_of(paths, [&](const Path& each) { return each.pending_ticks != paths[0].pending_ticks; });
  Path merged;
  Block* meeting = graph().add_block();
  meeting->frequency = 0;
  for (Path& each : paths) {
    follow(std::move(each));
    if (ticks_differ) spend_ticks();
    meeting->frequency += block()->frequency;
    jump(meeting);
    if (meeting->predecessors.size() == 1) {
      merged = std::move(path);
      continue;
    }
    merged.memory.keep_common(path.memory);
    if (merged.checkpoint != path.checkpoint) merged.checkpoint = nullptr;
    if (merged.era != path.era) merged.era = ++last_era_;
    merged.unchecked_ticks = std::max(merged.unchecked_ticks, path.unchecked_ticks);
    merged.is_doomed &= path.is_doomed;
  }
  merged.block = meeting;
  follow(std::move(merged));
}

Node* Builder::phi(std::span<Node* const> values) {
  if (std::ranges::all_of(values, [&](const Node* each) { return are_same(each, values[0]); })) return values[0];
  // A null constant is an int until it meets a reference, and the bits of a float may come as an int.
  const auto telling = std::ranges::find_if(values, [](const Node* each) { return !each->is_constant(); });
  const bool has_reference = std::ranges::contains(values, Type::ref, &Node::type);
  Node made{.kind = Kind::phi,
            .type = has_reference ? Type::ref : (telling != values.end() ? *telling : values[0])->type,
            .is_non_null = has_reference};
  Block* const meeting = block();
  std::optional<Bound> bound;
  std::vector<Node*> inputs;
  for (size_t way = 0; way < values.size(); ++way) {
    if (has_reference || values[way]->type != made.type) resume(meeting->predecessors[way]);
    Node* input = inputs.emplace_back(as(made.type, values[way]));
    if (!has_reference) continue;
    made.is_non_null = made.is_non_null && is_non_null(input);
    if (!input->is_constant()) bound = bound ? common_bound(*bound, bound_of(input)) : bound_of(input);
  }
  resume(meeting);
  made.bound = bound.value_or(Bound{});
  made.block = meeting;
  return meeting->phis.emplace_back(graph().add(made, inputs));
}

void Join::arrive(Node* value) {
  if (out_.block() == nullptr) return;
  if (out_.path.is_doomed) return out_.leave();
  paths_.push_back(out_.take_path());
  values_.push_back(value);
}

Node* Join::finish() {
  if (paths_.empty()) return nullptr;
  out_.merge(paths_);
  return values_[0] != nullptr ? out_.phi(values_) : nullptr;
}

}  // namespace glassjar::jit
