// Constants, array elements, the operand stack and arithmetic.
#include <bit>

#include "interpreter/translation.h"

namespace glassjar {

void Translation::translate_constant() {
  using enum Opcode;
  const Opcode opcode = current_.opcode;
  if (opcode == nop) return;
  if (opcode == aconst_null) return out_.push_constant(0, 'I');
  if (opcode <= iconst_5) return out_.push_constant(opcode - iconst_0, 'I');
  if (opcode <= lconst_1) return out_.push_constant(opcode - lconst_0, 'J');
  if (opcode <= fconst_2)
    return out_.push_constant(std::bit_cast<uint32_t>(static_cast<float>(opcode - fconst_0)), 'F');
  if (opcode <= dconst_1)
    return out_.push_constant(std::bit_cast<uint64_t>(static_cast<double>(opcode - dconst_0)), 'D');
  if (opcode <= sipush) return out_.push_constant(current_.operand, 'I');
  if (const ConstantTag tag = pool_.tag(current_.pool_index()); tag <= ConstantTag::double_value) {
    return out_.push_constant(pool_.bits(current_.pool_index()),
                              "IFJD"[std::to_underlying(tag) - std::to_underlying(ConstantTag::integer)]);
  }
  const uint32_t size = opcode == ldc2_w ? 2 : 1;
  out_.emit({Operation::link}, 0, size);
}

void Translation::translate_array_access() {
  using enum Operation;
  // In the order of iaload to saload, and of iastore to sastore.
  constexpr std::array kLoads = {load_word, load_wide, load_word, load_wide,
                                 load_word, load_byte, load_char, load_short};
  constexpr std::array kStores = {store_word,      store_wide, store_word,  store_wide,
                                  store_reference, store_byte, store_short, store_short};
  if (current_.opcode <= Opcode::saload) {
    const Operation load = kLoads[current_.opcode - Opcode::iaload];
    return out_.emit({load, 0, out_.slot_of(2), out_.slot_of(1)}, 2, load == load_wide ? 2 : 1);
  }
  const Operation store = kStores[current_.opcode - Opcode::iastore];
  const uint32_t size = store == store_wide ? 2 : 1;
  out_.emit({.operation = store,
             .a = out_.slot_of(size, size),
             .b = out_.slot_of(size + 2),
             .c = out_.slot_of(size + 1),
             .store_ticks = ticks_},
            size + 2);
}

void Translation::translate_stack_shuffle() {
  const Opcode opcode = current_.opcode;
  if (opcode <= Opcode::pop2) return out_.pop(opcode == Opcode::pop ? 1 : 2);
  if (opcode <= Opcode::dup_x2) return out_.duplicate(1, opcode - Opcode::dup);
  if (opcode <= Opcode::dup2_x2) return out_.duplicate(2, opcode - Opcode::dup2);
  out_.duplicate(1, 1);
  out_.pop(1);
}

void Translation::translate_arithmetic() {
  using enum Opcode;
  const Opcode opcode = current_.opcode;
  if (opcode == iinc) {
    const SlotIndex slot = local('I');
    out_.detach_from(slot, 1);
    return out_.emit(
        {.operation = Operation::iadd_constant, .a = slot, .b = slot, .bits = static_cast<uint32_t>(current_.second)});
  }
  if (opcode >= lcmp && style_ == Style::fast && fuse_comparison()) return;

  const std::string_view effect = stack_effect(opcode);
  const uint32_t left = size_of(effect[0]);
  const uint32_t result = size_of(effect.back());
  if (effect[1] == ':') {
    const Operation unary = opcode <= dneg ? Operation::ineg + (opcode - ineg) : Operation::i2l + (opcode - i2l);
    return out_.emit({unary, 0, out_.slot_of(left, left)}, left, result);
  }
  const uint32_t right = size_of(effect[1]);
  if (opcode >= lcmp) {
    return out_.emit(
        {Operation::lcmp + (opcode - lcmp), 0, out_.slot_of(left + right, left), out_.slot_of(right, right)},
        left + right, result);
  }
  const Operation binary =
      opcode <= drem ? Operation::iadd + (2 * (opcode - iadd)) : Operation::ishl + (2 * (opcode - ishl));
  const bool commutes = opcode <= dadd || is_between(opcode, imul, dmul) || opcode >= iand;
  const bool swaps = commutes && out_.constant_of(left + right, left).has_value();
  const SlotIndex first = swaps ? out_.slot_of(right, right) : out_.slot_of(left + right, left);
  if (const auto bits = swaps ? out_.constant_of(left + right, left) : out_.constant_of(right, right)) {
    return out_.emit({.operation = binary + 1, .b = first, .bits = *bits}, left + right, result);
  }
  out_.emit({binary, 0, first, out_.slot_of(right, right)}, left + right, result);
}

}  // namespace glassjar
