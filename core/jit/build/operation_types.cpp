#include "jit/build/operation_types.h"

#include "classfile/descriptor.h"
#include "classfile/opcodes.h"
#include "jit/build/slot_usage.h"

namespace glassjar::jit {
namespace {

using Op = Operation;

// `effect` is like "JI:J".
ArithmeticTypes types_from(std::string_view effect, bool right_is_constant = false) {
  const auto type = [](char letter) { return letter == ':' ? Type::none : type_of(letter); };
  return {type(effect[0]), type(effect[1]), type(effect.back()), right_is_constant};
}

// These operations stand in the order of their bytecodes.
ArithmeticTypes like(Opcode first, int distance, bool right_is_constant = false) {
  return types_from(stack_effect(static_cast<Opcode>(std::to_underlying(first) + distance)), right_is_constant);
}

}  // namespace

std::optional<ArithmeticTypes> arithmetic_types(Operation operation) {
  if (is_between(operation, Op::iadd, Op::drem_constant))
    return like(Opcode::iadd, (operation - Op::iadd) / 2, (operation - Op::iadd) % 2 == 1);
  if (is_between(operation, Op::ishl, Op::lxor_constant))
    return like(Opcode::ishl, (operation - Op::ishl) / 2, (operation - Op::ishl) % 2 == 1);
  if (is_between(operation, Op::ineg, Op::dneg)) return like(Opcode::ineg, operation - Op::ineg);
  if (is_between(operation, Op::i2l, Op::dcmpg)) return like(Opcode::i2l, operation - Op::i2l);
  if (is_between(operation, Op::if_int_eq, Op::if_int_constant_le))
    return types_from("II:", operation >= Op::if_int_constant_eq);
  if (is_between(operation, Op::if_long_eq, Op::if_long_constant_le))
    return types_from("JJ:", operation >= Op::if_long_constant_eq);
  if (is_between(operation, Op::if_float_eq, Op::if_float_le)) return types_from("FF:");
  if (is_between(operation, Op::if_double_eq, Op::if_double_le)) return types_from("DD:");
  switch (operation) {
    case Op::square_root:
    case Op::absolute_double: return types_from("D:D");
    case Op::absolute_int:
    case Op::leading_zeros_int:
    case Op::trailing_zeros_int:
    case Op::bit_count_int: return types_from("I:I");
    case Op::leading_zeros_long:
    case Op::trailing_zeros_long:
    case Op::bit_count_long: return types_from("J:I");
    case Op::minimum_int:
    case Op::maximum_int:
    case Op::rotate_int: return types_from("II:I");
    case Op::rotate_long: return types_from("JI:J");
    default: return {};
  }
}

}  // namespace glassjar::jit
