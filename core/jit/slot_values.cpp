#include "jit/slot_values.h"

#include <algorithm>

namespace glassjar {

using wasm::Op;
using wasm::Type;

void Facts::meet(const Facts& other) {
  if (bits != other.bits) bits.reset();
  if (object != other.object) object = {};
  if (exact_class != other.exact_class) exact_class = nullptr;
  is_non_null = is_non_null && other.is_non_null;
  is_young = is_young && other.is_young;
}

std::optional<wasm::Local>& SlotLocals::entry(uint32_t slot, Type type) {
  if (slot >= locals_.size()) locals_.resize(slot + 1);
  return locals_[slot][std::to_underlying(type) - std::to_underlying(Type::f64)];
}

wasm::Local SlotLocals::of(uint32_t slot, Type type) {
  std::optional<wasm::Local>& local = entry(slot, type);
  if (!local) local = function_.add_local(type);
  return *local;
}

bool SlotValues::is_whole_wide(uint32_t slot) const {
  const Value& low = slots_[slot];
  return wasm::is_wide(low.type) && !low.is_upper_half && slots_[slot + 1].is_upper_half &&
         slots_[slot + 1].type == low.type;
}

Type SlotValues::held_type(uint32_t slot, uint32_t size) const {
  if (size == 2) return is_whole_wide(slot) ? slots_[slot].type : Type::i64;
  return slots_[slot].type == Type::f32 ? Type::f32 : Type::i32;
}

std::optional<uint64_t> SlotValues::constant(uint32_t slot, Type type) const {
  const bool is_whole = wasm::is_wide(type) ? is_whole_wide(slot) : !wasm::is_wide(slots_[slot].type);
  return is_whole ? slots_[slot].facts.bits : std::nullopt;
}

void SlotValues::push_word(uint32_t slot) const {
  wasm::Function& out = locals_->function();
  const Value& value = slots_[slot];
  if (value.type == Type::none) {
    out.i32(0);
    return;
  }
  out.get(local(value.is_upper_half ? slot - 1 : slot, value.type));
  if (value.type == Type::f32) out.op(Op::i32_reinterpret_f32);
  if (value.type == Type::f64) out.op(Op::i64_reinterpret_f64);
  if (value.is_upper_half) out.constant(Type::i64, 32).op(Op::i64_shr_u);
  if (wasm::is_wide(value.type)) out.op(Op::i32_wrap_i64);
}

void SlotValues::push(uint32_t slot, Type type) const {
  wasm::Function& out = locals_->function();
  const Type held = slots_[slot].type;
  if (const auto bits = constant(slot, type)) {
    out.constant(type, *bits);
  } else if (held == type && (!wasm::is_wide(type) || is_whole_wide(slot))) {
    out.get(local(slot, type));
  } else if (!wasm::is_wide(type)) {
    push_word(slot);
    if (type == Type::f32) out.op(Op::f32_reinterpret_i32);
  } else if (is_whole_wide(slot)) {
    out.get(local(slot, held)).op(type == Type::f64 ? Op::f64_reinterpret_i64 : Op::i64_reinterpret_f64);
  } else {
    push_word(slot);
    out.op(Op::i64_extend_i32_u);
    push_word(slot + 1);
    out.op(Op::i64_extend_i32_u).constant(Type::i64, 32).op(Op::i64_shl).op(Op::i64_or);
    if (type == Type::f64) out.op(Op::f64_reinterpret_i64);
  }
}

void SlotValues::declare(uint32_t slot, Type type, const Facts& facts) {
  slots_[slot] = {type, false, facts};
  if (wasm::is_wide(type)) slots_[slot + 1] = {type, true, {}};
}

void SlotValues::pop(uint32_t slot, Type type, const Facts& facts) {
  locals_->function().set(local(slot, type));
  declare(slot, type, facts);
}

void SlotValues::copy(uint32_t to, uint32_t from, uint32_t size) {
  const Type type = held_type(from, size);
  const Facts facts = type == slots_[from].type && (size == 1 || is_whole_wide(from)) ? slots_[from].facts : Facts{};
  push(from, type);
  pop(to, type, facts);
}

SlotValues SlotValues::callee_frame(uint32_t first, uint32_t argument_slots, uint32_t size) const {
  SlotValues frame(*locals_, base_ + first, size);
  std::copy_n(slots_.begin() + first, argument_slots, frame.slots_.begin());
  return frame;
}

void SlotValues::move_into(const SlotValues& target, const SlotSet& live) const {
  for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
    const Value& wanted = target.slots_[slot];
    if (!live[slot] || wanted.type == Type::none) continue;
    if (wanted.type == slots_[slot].type && wanted.is_upper_half == slots_[slot].is_upper_half) continue;
    const uint32_t first = wanted.is_upper_half ? slot - 1 : slot;
    push(first, wanted.type);
    locals_->function().set(local(first, wanted.type));
    if (first == slot && target.is_whole_wide(slot)) ++slot;
  }
}

void SlotValues::meet(const SlotValues& other) {
  for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
    const Value& theirs = other.slots_[slot];
    const bool is_alike = slots_[slot].type == theirs.type && is_whole_wide(slot) == other.is_whole_wide(slot);
    slots_[slot].facts.meet(is_alike ? theirs.facts : Facts{});
  }
}

void SlotValues::forget(const SlotSet& slots) {
  for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
    if (slots[slot] || (is_whole_wide(slot) && slots[slot + 1])) slots_[slot].facts = {};
  }
}

void SlotValues::spill(const SlotSet& live, uint32_t address) const {
  wasm::Function& out = locals_->function();
  for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
    if (!live[slot] || slots_[slot].type == Type::none) continue;
    const Type type = held_type(slot, is_whole_wide(slot) && live[slot + 1] ? 2 : 1);
    out.i32(0);
    push(slot, type);
    out.access(wasm::store_of(type), address + ((base_ + slot) * sizeof(Slot)));
    if (wasm::is_wide(type)) ++slot;
  }
}

}  // namespace glassjar
