// Arithmetic, conversions and comparisons.
#include "jit/build/instructions.h"
#include "jit/build/slot_usage.h"
#include "jit/ir/folding.h"

namespace glassjar::jit {
namespace {

constexpr Op kNoInstruction = Op::unreachable;

// In the order of the operations.
constexpr std::array kBinaryOps = {
    Op::i32_add, Op::i64_add,   Op::f32_add,   Op::f64_add,   Op::i32_sub,    Op::i64_sub,    Op::f32_sub,
    Op::f64_sub, Op::i32_mul,   Op::i64_mul,   Op::f32_mul,   Op::f64_mul,    Op::i32_div_s,  Op::i64_div_s,
    Op::f32_div, Op::f64_div,   Op::i32_rem_s, Op::i64_rem_s, kNoInstruction, kNoInstruction, Op::i32_shl,
    Op::i64_shl, Op::i32_shr_s, Op::i64_shr_s, Op::i32_shr_u, Op::i64_shr_u,  Op::i32_and,    Op::i64_and,
    Op::i32_or,  Op::i64_or,    Op::i32_xor,   Op::i64_xor};

constexpr std::array kConversions = {Op::i64_extend_i32_s,    Op::f32_convert_i32_s,   Op::f64_convert_i32_s,
                                     Op::i32_wrap_i64,        Op::f32_convert_i64_s,   Op::f64_convert_i64_s,
                                     Op::i32_trunc_sat_f32_s, Op::i64_trunc_sat_f32_s, Op::f64_promote_f32,
                                     Op::i32_trunc_sat_f64_s, Op::i64_trunc_sat_f64_s, Op::f32_demote_f64,
                                     Op::i32_extend8_s,       kNoInstruction,          Op::i32_extend16_s};

Node* negate(Builder& out, Node* value) {
  return out.apply(value->type == Type::i32 ? Op::i32_sub : Op::i64_sub, out.graph().constant(value->type, 0), value);
}

Node* divide(Builder& out, Op op, Node* left, Node* right) {
  const auto constant = [&](int64_t value) { return out.graph().constant(left->type, value); };
  out.guard(!out.equal(right, constant(0)));
  if (op == Op::i32_rem_s || op == Op::i64_rem_s) return out.apply(op, left, right);
  // Wasm traps where the quotient overflows.
  const Condition negates = out.equal(right, constant(-1));
  return out.select(negates, negate(out, left), out.apply(op, left, out.select(negates, constant(1), right)));
}

// A float's remainder is exact, so it can be taken as a double's.
Node* floating_remainder(Builder& out, Node* left, Node* right) {
  if (left->type == Type::f64) return out.call_helper(helpers::remainder, {left, right});
  return out.apply(Op::f32_demote_f64, floating_remainder(out, out.apply(Op::f64_promote_f32, left),
                                                          out.apply(Op::f64_promote_f32, right)));
}

Node* binary(Builder& out, Operation operation, Node* left, Node* right) {
  const Op op = kBinaryOps[(operation - Operation::iadd) / 2];
  switch (op) {
    case kNoInstruction: return floating_remainder(out, left, right);
    case Op::i32_div_s:
    case Op::i64_div_s:
    case Op::i32_rem_s:
    case Op::i64_rem_s: return divide(out, op, left, right);
    default: return out.apply(op, left, right);
  }
}

// Greater minus less. The side that NaN belongs to is written as the negation of its opposite.
Node* compare(Builder& out, Operation operation, Node* left, Node* right) {
  const auto is_above = [&](Node* one, Node* other, bool takes_nan) {
    if (!takes_nan) return out.value_of(out.less(other, one));
    return out.value_of({out.apply(one->type == Type::f32 ? Op::f32_le : Op::f64_le, one, other), true});
  };
  return out.apply(Op::i32_sub, is_above(left, right, operation == Operation::fcmpg || operation == Operation::dcmpg),
                   is_above(right, left, operation == Operation::fcmpl || operation == Operation::dcmpl));
}

Node* other_operation(Builder& out, Operation operation, Node* left, Node* right) {
  const auto count_bits = [&](Op op) { return out.apply(Op::i32_wrap_i64, out.apply(op, left)); };
  switch (operation) {
    case Operation::ineg:
    case Operation::lneg: return negate(out, left);
    case Operation::fneg: return out.apply(Op::f32_neg, left);
    case Operation::dneg: return out.apply(Op::f64_neg, left);
    case Operation::i2c: return out.apply(Op::i32_and, left, out.i32(UINT16_MAX));
    case Operation::square_root: return out.apply(Op::f64_sqrt, left);
    case Operation::absolute_double: return out.apply(Op::f64_abs, left);
    case Operation::absolute_int: return out.select(out.less(left, out.i32(0)), negate(out, left), left);
    case Operation::minimum_int: return out.select(out.less(left, right), left, right);
    case Operation::maximum_int: return out.select(out.less(left, right), right, left);
    case Operation::rotate_int: return out.apply(Op::i32_rotl, left, right);
    case Operation::rotate_long: return out.apply(Op::i64_rotl, left, right);
    case Operation::leading_zeros_int: return out.apply(Op::i32_clz, left);
    case Operation::leading_zeros_long: return count_bits(Op::i64_clz);
    case Operation::trailing_zeros_int: return out.apply(Op::i32_ctz, left);
    case Operation::trailing_zeros_long: return count_bits(Op::i64_ctz);
    case Operation::bit_count_int: return out.apply(Op::i32_popcnt, left);
    case Operation::bit_count_long: return count_bits(Op::i64_popcnt);
    default: return out.apply(kConversions[operation - Operation::i2l], left);
  }
}

}  // namespace

// Wasm wants a shift's count in the type of what is shifted.
Node* right_operand(Walker& at, const ArithmeticTypes& types) {
  const Instruction& current = at.instruction();
  if (types.right_is_constant)
    return at.out.graph().constant(types.left,
                                   types.result == Type::none ? int64_t{current.branch.constant} : current.bits);
  Node* right = at.read(current.c, types.right);
  return types.right == types.left ? right : at.out.apply(Op::i64_extend_i32_u, right);
}

void build_arithmetic(Walker& at, const ArithmeticTypes& types) {
  const Operation operation = at.instruction().operation;
  Node* left = at.read(at.instruction().b, types.left);
  Node* right = types.right != Type::none ? right_operand(at, types) : nullptr;
  if (operation <= Operation::lxor_constant) return at.finish(binary(at.out, operation, left, right));
  if (is_between(operation, Operation::lcmp, Operation::dcmpg))
    return at.finish(compare(at.out, operation, left, right));
  at.finish(other_operation(at.out, operation, left, right));
}

}  // namespace glassjar::jit
