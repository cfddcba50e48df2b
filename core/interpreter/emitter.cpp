#include "interpreter/emitter.h"

#include <algorithm>

namespace glassjar {

void Emitter::start_block(uint32_t depth) {
  operands_.assign(depth, {});
  last_made_top_ = false;
}

SlotIndex Emitter::own_slot(uint32_t depth) const {
  return static_cast<SlotIndex>(code_.first_operand + operands_.size() - depth);
}

void Emitter::append(const Instruction& instruction) {
  uint32_t deferred = 0;
  const auto deferrable =
      std::span(operands_).first(std::min<size_t>(operands_.size(), InterpretedCode::kDeferrableDepth));
  for (size_t index = 0; index < deferrable.size(); ++index) {
    if (deferrable[index].kind != Operand::Kind::in_place) deferred |= 1U << index;
  }
  if (history_ != nullptr) history_->emplace_back(deferrable.begin(), deferrable.end());
  code_.instructions.push_back(instruction);
  code_.positions.push_back({bci_, deferred});
  last_made_top_ = false;
}

void Emitter::emit(const Instruction& instruction, uint32_t popped, uint32_t pushed) {
  append(instruction);
  if (pushed > 0) code_.instructions.back().a = own_slot(popped);
  pop(popped);
  operands_.resize(operands_.size() + pushed);
  last_made_top_ = pushed > 0;
}

void Emitter::repeat(uint32_t first, uint32_t end) {
  for (uint32_t index = first; index < end; ++index) {
    code_.instructions.push_back(code_.instructions[index]);
    code_.positions.push_back(code_.positions[index]);
  }
}

Instruction Emitter::copy_instruction(SlotIndex to, Operand low, Operand high, uint32_t size) {
  if (low.kind == Operand::Kind::copy)
    return {size == 2 ? Operation::move_wide : Operation::move, to, static_cast<SlotIndex>(low.value)};
  return {.operation = size == 2 ? Operation::constant_wide : Operation::constant,
          .a = to,
          .c = low.is_floating ? SlotIndex{1} : SlotIndex{0},
          .bits = low.value | (uint64_t{high.value} << 32)};
}

void Emitter::push(Operand low, Operand high, uint32_t size) {
  if (operands_.size() + size > InterpretedCode::kDeferrableDepth)
    return emit(copy_instruction(0, low, high, size), 0, size);
  low.starts_wide |= size == 2;
  operands_.push_back(low);
  if (size == 2) operands_.push_back(high);
  last_made_top_ = false;
}

void Emitter::push_local(SlotIndex local, uint32_t size) {
  push({Operand::Kind::copy, local}, {Operand::Kind::copy, local + 1U}, size);
}

void Emitter::push_constant(uint64_t bits, char type) {
  push({.kind = Operand::Kind::constant,
        .value = static_cast<uint32_t>(bits),
        .is_floating = type == 'F' || type == 'D'},
       {Operand::Kind::constant, static_cast<uint32_t>(bits >> 32)}, slot_count({&type, 1}));
}

std::optional<uint64_t> Emitter::constant_of(uint32_t depth, uint32_t size) const {
  if (at(depth).kind != Operand::Kind::constant) return {};
  return at(depth).value | (size == 2 ? uint64_t{at(depth - 1).value} << 32 : 0);
}

SlotIndex Emitter::slot_of(uint32_t depth, uint32_t size) {
  if (at(depth).kind == Operand::Kind::copy) return static_cast<SlotIndex>(at(depth).value);
  materialize(depth, depth - size);
  return own_slot(depth);
}

void Emitter::materialize(uint32_t depth, uint32_t kept) {
  const auto is = [&](uint32_t place, Operand::Kind kind) { return place > kept && at(place).kind == kind; };
  const auto settle = [&](uint32_t place) { operands_[operands_.size() - place] = {}; };
  // A long or a double is stored whole, which is how it will be loaded. Other copies go up to three at a time.
  for (uint32_t place = depth; place > kept; --place) {
    const uint32_t size = at(place).starts_wide ? 2 : 1;
    if (size == 1 && !is(place, Operand::Kind::constant)) continue;
    append(copy_instruction(own_slot(place), at(place), at(place + 1 - size), size));
    for (uint32_t part = 0; part < size; ++part) settle(place - part);
  }
  for (uint32_t place = depth; place > kept;) {
    std::array<uint32_t, 3> places{};
    size_t count = 0;
    for (; place > kept && count < places.size(); --place) {
      if (is(place, Operand::Kind::copy)) places[count++] = place;
    }
    if (count == 0) break;
    const auto from = [&](size_t index) { return static_cast<SlotIndex>(index < count ? at(places[index]).value : 0); };
    const Instruction moves{
        .operation = count == 1 ? Operation::move : Operation::move_two + static_cast<int>(count - 2),
        .a = own_slot(places[0]),
        .b = from(0),
        .more_slots = {own_slot(places[1]), from(1), own_slot(places[2]), from(2)}};
    append(moves);
    for (size_t index = 0; index < count; ++index) settle(places[index]);
  }
}

void Emitter::detach_from(SlotIndex local, uint32_t size, uint32_t kept) {
  for (auto depth = static_cast<uint32_t>(operands_.size()); depth > kept; --depth) {
    if (at(depth).kind == Operand::Kind::copy && at(depth).value - local < size) return materialize_all(kept);
  }
}

void Emitter::store_local(SlotIndex local, uint32_t size) {
  detach_from(local, size, size);
  const Operand low = at(size);
  if (last_made_top_ && low.kind == Operand::Kind::in_place && code_.instructions.back().a == own_slot(size)) {
    code_.instructions.back().a = local;
    last_made_top_ = false;
  } else {
    const Operand source = low.kind == Operand::Kind::in_place ? Operand{Operand::Kind::copy, own_slot(size)} : low;
    append(copy_instruction(local, source, at(1), size));
  }
  pop(size);
}

void Emitter::duplicate(uint32_t size, uint32_t under) {
  if (under == 0 && operands_.size() + size <= InterpretedCode::kDeferrableDepth) {
    for (uint32_t part = 0; part < size; ++part) {
      push(at(size).kind == Operand::Kind::in_place ? Operand{Operand::Kind::copy, own_slot(size)} : at(size), {}, 1);
    }
    return;
  }
  materialize_all();
  const auto copy = [&](uint32_t to, uint32_t from) {
    append({Operation::move, static_cast<SlotIndex>(to), static_cast<SlotIndex>(from)});
  };
  const uint32_t top = own_slot(0);
  const uint32_t bottom = own_slot(size + under);
  for (uint32_t slot = top; slot-- > bottom;) copy(slot + size, slot);
  for (uint32_t part = 0; under > 0 && part < size; ++part) copy(bottom + part, top + part);
  operands_.resize(operands_.size() + size);
}

}  // namespace glassjar
