// Arithmetic, conversions, comparisons and conditional branches.
#include "jit/lowering.h"
#include "jit/slot_usage.h"

namespace glassjar {
namespace {

using wasm::Op;
using wasm::Type;

// In the order of the operations. A floating remainder has no instruction.
constexpr std::array kBinaryOps = {
    Op::i32_add,   Op::i64_add,   Op::f32_add, Op::f64_add, Op::i32_sub,   Op::i64_sub,   Op::f32_sub,   Op::f64_sub,
    Op::i32_mul,   Op::i64_mul,   Op::f32_mul, Op::f64_mul, Op::i32_div_s, Op::i64_div_s, Op::f32_div,   Op::f64_div,
    Op::i32_rem_s, Op::i64_rem_s, Op::call,    Op::call,    Op::i32_shl,   Op::i64_shl,   Op::i32_shr_s, Op::i64_shr_s,
    Op::i32_shr_u, Op::i64_shr_u, Op::i32_and, Op::i64_and, Op::i32_or,    Op::i64_or,    Op::i32_xor,   Op::i64_xor};

constexpr std::array kConversions = {Op::i64_extend_i32_s,    Op::f32_convert_i32_s,
                                     Op::f64_convert_i32_s,   Op::i32_wrap_i64,
                                     Op::f32_convert_i64_s,   Op::f64_convert_i64_s,
                                     Op::i32_trunc_sat_f32_s, Op::i64_trunc_sat_f32_s,
                                     Op::f64_promote_f32,     Op::i32_trunc_sat_f64_s,
                                     Op::i64_trunc_sat_f64_s, Op::f32_demote_f64,
                                     Op::i32_extend8_s,       Op::i32_and,
                                     Op::i32_extend16_s};

// In the order of ifeq to ifle, for i32, i64, f32 and f64.
enum Condition : uint8_t { kEqual, kNotEqual, kLess, kNotLess, kGreater, kNotGreater, kConditionCount };
constexpr std::array<std::array<Op, kConditionCount>, 4> kComparisons = {{
    {Op::i32_eq, Op::i32_ne, Op::i32_lt_s, Op::i32_ge_s, Op::i32_gt_s, Op::i32_le_s},
    {Op::i64_eq, Op::i64_ne, Op::i64_lt_s, Op::i64_ge_s, Op::i64_gt_s, Op::i64_le_s},
    {Op::f32_eq, Op::f32_ne, Op::f32_lt, Op::f32_ge, Op::f32_gt, Op::f32_le},
    {Op::f64_eq, Op::f64_ne, Op::f64_lt, Op::f64_ge, Op::f64_gt, Op::f64_le},
}};

Op comparison(Type type, int condition) {
  return kComparisons[std::to_underlying(Type::i32) - std::to_underlying(type)][condition];
}

bool is_floating(Type type) { return type == Type::f32 || type == Type::f64; }

int64_t as_signed(uint64_t bits, Type type) {
  return type == Type::i32 ? static_cast<int32_t>(bits) : static_cast<int64_t>(bits);
}

bool holds(int condition, int64_t left, int64_t right) {
  const std::array outcomes = {(left == right), (left != right), (left < right),
                               (left >= right), (left > right),  (left <= right)};
  return outcomes[condition];
}

std::optional<Op> single_instruction(Operation operation) {
  switch (operation) {
    case Operation::fneg: return Op::f32_neg;
    case Operation::dneg: return Op::f64_neg;
    case Operation::square_root: return Op::f64_sqrt;
    case Operation::absolute_double: return Op::f64_abs;
    case Operation::leading_zeros_int: return Op::i32_clz;
    case Operation::leading_zeros_long: return Op::i64_clz;
    case Operation::trailing_zeros_int: return Op::i32_ctz;
    case Operation::trailing_zeros_long: return Op::i64_ctz;
    case Operation::bit_count_int: return Op::i32_popcnt;
    case Operation::bit_count_long: return Op::i64_popcnt;
    case Operation::rotate_int: return Op::i32_rotl;
    case Operation::rotate_long: return Op::i64_rotl;
    default: return {};
  }
}

}  // namespace

std::optional<uint64_t> Lowering::right_constant(const ArithmeticTypes& types) const {
  if (!types.right_is_constant) return values_.constant(instruction().c, types.right);
  return types.result == Type::none ? static_cast<uint64_t>(int64_t{instruction().branch.constant})
                                    : instruction().bits;
}

// Wasm wants a shift's count in the type of what is shifted.
void Lowering::push_right(const ArithmeticTypes& types) {
  if (const auto bits = right_constant(types)) {
    out_.constant(types.left, *bits);
    return;
  }
  push(instruction().c, types.right);
  if (types.right != types.left) out_.op(Op::i64_extend_i32_u);
}

void Lowering::lower_arithmetic(const ArithmeticTypes& types) {
  const Operation operation = instruction().operation;
  const uint32_t left = instruction().b;
  if (types.result == Type::none) return lower_branch(types);
  if (operation <= Operation::lxor_constant) return lower_binary(types);
  if (is_between(operation, Operation::lcmp, Operation::dcmpg)) return lower_comparison(types);

  if (operation == Operation::ineg || operation == Operation::lneg || operation == Operation::absolute_int)
    out_.constant(types.left, 0);
  push(left, types.left);
  if (const auto op = single_instruction(operation)) {
    if (types.right != Type::none) push_right(types);
    out_.op(*op);
    if (types.result != types.left) out_.op(Op::i32_wrap_i64);
  } else if (is_between(operation, Operation::i2l, Operation::i2s)) {
    if (operation == Operation::i2c) out_.i32(UINT16_MAX);
    out_.op(kConversions[operation - Operation::i2l]);
  } else if (types.right == Type::none) {
    out_.op(types.left == Type::i32 ? Op::i32_sub : Op::i64_sub);
    if (operation == Operation::absolute_int) {
      push(left);
      push(left);
      out_.i32(0).op(Op::i32_lt_s).op(Op::select);
    }
  } else {
    push_right(types);
    push(left);
    push_right(types);
    out_.op(operation == Operation::minimum_int ? Op::i32_lt_s : Op::i32_gt_s).op(Op::select);
  }
  finish(types.result);
}

void Lowering::lower_binary(const ArithmeticTypes& types) {
  const Op op = kBinaryOps[(instruction().operation - Operation::iadd) / 2];
  const Type type = types.left;
  const bool divides = op == Op::i32_div_s || op == Op::i64_div_s;
  const std::optional<uint64_t> divisor = right_constant(types);
  if ((divides || op == Op::i32_rem_s || op == Op::i64_rem_s) && (!divisor || as_signed(*divisor, type) == 0)) {
    push_right(types);
    out_.op(type == Type::i32 ? Op::i32_eqz : Op::i64_eqz);
    leave_if();
  }
  // Wasm traps where the quotient overflows.
  const bool may_overflow = divides && (!divisor || as_signed(*divisor, type) == -1);
  if (may_overflow) {
    push_right(types);
    out_.constant(type, ~uint64_t{0}).op(comparison(type, kEqual)).open(Op::if_, type);
    out_.constant(type, 0);
    push(instruction().b, type);
    out_.op(type == Type::i32 ? Op::i32_sub : Op::i64_sub).op(Op::else_);
  }
  // A float's remainder is exact, so it can be taken as a double's.
  const bool widens = op == Op::call && type == Type::f32;
  push(instruction().b, type);
  if (widens) out_.op(Op::f64_promote_f32);
  push_right(types);
  if (widens) out_.op(Op::f64_promote_f32);
  if (op == Op::call) {
    function_.call_helper(helpers::remainder);
  } else {
    out_.op(op);
  }
  if (widens) out_.op(Op::f32_demote_f64);
  if (may_overflow) out_.close();
  finish(type);
}

// Greater minus less. The side that NaN belongs to is written as the negation of its opposite.
void Lowering::lower_comparison(const ArithmeticTypes& types) {
  const Operation operation = instruction().operation;
  const bool nan_is_greater = operation == Operation::fcmpg || operation == Operation::dcmpg;
  for (const Condition side : {kGreater, kLess}) {
    const bool takes_nan = (side == kGreater) == nan_is_greater;
    push(instruction().b, types.left);
    push_right(types);
    out_.op(comparison(types.left, takes_nan ? side ^ 1 : side));
    if (takes_nan) out_.op(Op::i32_eqz);
  }
  out_.op(Op::i32_sub);
  finish(Type::i32);
}

void Lowering::lower_branch(const ArithmeticTypes& types) {
  const int condition = (instruction().operation - Operation::if_int_eq) % kConditionCount;
  const uint32_t target = jump_target(index_, instruction().branch.distance);
  const uint32_t left = instruction().b;
  const std::optional<uint64_t> right = is_floating(types.left) ? std::nullopt : right_constant(types);
  const bool tests_null = types.left == Type::i32 && right == 0 && condition <= kNotEqual;
  std::optional<uint64_t> known = values_.constant(left, types.left);
  if (tests_null && values_.facts(left).is_non_null) known = 1;
  if (known && right) {
    if (holds(condition, as_signed(*known, types.left), as_signed(*right, types.left))) jump_to(target);
    return;
  }

  push(left, types.left);
  push_right(types);
  const bool takes_nan = is_floating(types.left) && (condition == kNotLess || condition == kNotGreater);
  out_.op(comparison(types.left, takes_nan ? condition ^ 1 : condition));
  if (takes_nan) out_.op(Op::i32_eqz);
  if (tests_null) values_.facts(left).is_non_null = condition == kNotEqual;
  jump_if(target);
  if (tests_null) values_.facts(left).is_non_null = condition == kEqual;
}

}  // namespace glassjar
