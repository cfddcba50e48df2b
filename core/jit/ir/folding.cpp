#include "jit/ir/folding.h"

#include <bit>
#include <optional>

#include "interpreter/arithmetic.h"
#include "jit/ir/writer.h"

namespace glassjar::jit {
namespace {

using namespace arithmetic;

bool is_within(Op op, Op first, Op last) { return first <= op && op <= last; }

// Wasm lists the operations on longs in the same order as those on ints.
Op as_for_ints(Op op) {
  const auto moved = [&](Op from, Op to) {
    return static_cast<Op>(std::to_underlying(op) - std::to_underlying(from) + std::to_underlying(to));
  };
  if (is_within(op, Op::i64_eqz, Op::i64_ge_u)) return moved(Op::i64_eqz, Op::i32_eqz);
  return is_within(op, Op::i64_clz, Op::i64_rotr) ? moved(Op::i64_clz, Op::i32_clz) : op;
}

template <typename T>
std::optional<int64_t> compute(Op op, T left, T right) {
  const auto count = static_cast<int32_t>(right);
  switch (op) {
    case Op::i32_eq: return left == right;
    case Op::i32_lt_s: return left < right;
    case Op::i32_lt_u: return as_unsigned(left) < as_unsigned(right);
    case Op::i32_add: return Add{}(left, right);
    case Op::i32_sub: return Subtract{}(left, right);
    case Op::i32_mul: return Multiply{}(left, right);
    case Op::i32_div_s: return right != 0 ? std::optional(Divide{}(left, right)) : std::nullopt;
    case Op::i32_rem_s: return right != 0 ? std::optional(Remainder{}(left, right)) : std::nullopt;
    case Op::i32_and: return left & right;
    case Op::i32_or: return left | right;
    case Op::i32_xor: return left ^ right;
    case Op::i32_shl: return ShiftLeft{}(left, count);
    case Op::i32_shr_s: return ShiftRight{}(left, count);
    case Op::i32_shr_u: return ShiftRightUnsigned{}(left, count);
    default: return {};
  }
}

// `op` is the form for ints of `exact_op`.
Node* fold_with_constant(Writer& out, Op op, Op exact_op, Node* left, int64_t right) {
  const auto constant = [&](int64_t value) { return out.graph().constant(left->type, value); };
  switch (op) {
    case Op::i32_add:
      if (left->is(exact_op) && left->inputs[1]->is_constant())
        return out.apply(exact_op, left->inputs[0], constant(Add{}(left->inputs[1]->number(), right)));
      [[fallthrough]];
    case Op::i32_or:
    case Op::i32_xor:
    case Op::i32_shl:
    case Op::i32_shr_s:
    case Op::i32_shr_u: return right == 0 ? left : nullptr;
    case Op::i32_sub: return out.apply(op == exact_op ? Op::i32_add : Op::i64_add, left, constant(Negate{}(right)));
    case Op::i32_mul: {
      // As hash functions multiply by 31. A shift and a subtraction take less time.
      const auto next = static_cast<uint64_t>(right) + 1;
      if (right < 7 || !std::has_single_bit(next)) return right == 1 ? left : nullptr;
      const bool is_int = op == exact_op;
      Node* shifted = out.apply(is_int ? Op::i32_shl : Op::i64_shl, left, constant(std::countr_zero(next)));
      return out.apply(is_int ? Op::i32_sub : Op::i64_sub, shifted, left);
    }
    case Op::i32_div_s: return right == 1 ? left : nullptr;
    case Op::i32_and: {
      if (right == 0) return constant(0);
      const bool keeps_all = right == -1 || (right == 1 && is_boolean(*left)) ||
                             (right == UINT16_MAX && left->kind == Kind::load && left->op == Op::i32_load16_u);
      return keeps_all ? left : nullptr;
    }
    case Op::i32_eq: return right == 1 && is_boolean(*left) ? left : nullptr;
    default: return nullptr;
  }
}

// A masked index is within any length above the mask.
bool is_surely_below(const Node& left, const Node& right) {
  return right.is_constant() && left.is(Op::i32_and) && left.inputs[1]->is_constant() &&
         left.inputs[1]->bits < right.bits;
}

}  // namespace

bool are_distinct_objects(const Node& one, const Node& other) {
  if (one.floats() && other.floats()) return true;
  const auto is_newer = [](const Node& made, const Node& known) {
    return made.kind == Kind::allocate && (known.floats() || known.kind == Kind::allocate || known.id < made.id);
  };
  return is_newer(one, other) || is_newer(other, one);
}

Type result_of(Op op) {
  if (is_within(op, Op::i32_eqz, Op::i32_rotr)) return Type::i32;
  if (is_within(op, Op::i64_clz, Op::i64_rotr)) return Type::i64;
  if (is_within(op, Op::f32_abs, Op::f32_copysign)) return Type::f32;
  if (is_within(op, Op::f64_abs, Op::f64_copysign)) return Type::f64;
  if (is_within(op, Op::f32_convert_i32_s, Op::f32_demote_f64)) return Type::f32;
  if (is_within(op, Op::f64_convert_i32_s, Op::f64_promote_f32)) return Type::f64;
  switch (op) {
    case Op::i64_extend_i32_s:
    case Op::i64_extend_i32_u:
    case Op::i64_reinterpret_f64:
    case Op::i64_trunc_sat_f32_s:
    case Op::i64_trunc_sat_f64_s: return Type::i64;
    case Op::f32_reinterpret_i32: return Type::f32;
    case Op::f64_reinterpret_i64: return Type::f64;
    default: return Type::i32;
  }
}

bool commutes(Op op) {
  op = as_for_ints(op);
  return op == Op::i32_eq || op == Op::i32_add || op == Op::i32_mul || is_within(op, Op::i32_and, Op::i32_xor);
}

bool is_boolean(const Node& value) {
  if (value.is_constant()) return value.bits <= 1;
  if (value.kind == Kind::phi && !value.block->is_header) {
    return std::ranges::all_of(value.inputs,
                               [](const Node* input) { return input->kind != Kind::phi && is_boolean(*input); });
  }
  if (value.is(Op::i32_and)) return is_boolean(*value.inputs[1]);
  return value.kind == Kind::operation && is_within(value.op, Op::i32_eqz, Op::f64_ge);
}

Node* fold(Writer& out, Op op, Node* operand) {
  if (operand->is_constant()) {
    const int64_t value = operand->number();
    switch (op) {
      case Op::i32_eqz: return out.i32(value == 0 ? 1 : 0);
      case Op::i32_wrap_i64: return out.i32(value);
      case Op::i64_extend_i32_s: return out.i64(value);
      case Op::i64_extend_i32_u: return out.i64(static_cast<uint32_t>(value));
      case Op::i32_extend8_s: return out.i32(static_cast<int8_t>(value));
      case Op::i32_extend16_s: return out.i32(static_cast<int16_t>(value));
      case Op::i32_clz: return out.i32(std::countl_zero(static_cast<uint32_t>(value)));
      case Op::i32_ctz: return out.i32(std::countr_zero(static_cast<uint32_t>(value)));
      default: return nullptr;
    }
  }
  const auto is_narrow = [&](Op load) {
    return operand->is(op) || (operand->kind == Kind::load && operand->op == load);
  };
  switch (op) {
    case Op::i32_wrap_i64:
      return operand->is(Op::i64_extend_i32_s) || operand->is(Op::i64_extend_i32_u) ? operand->inputs[0] : nullptr;
    case Op::i32_extend8_s: return is_narrow(Op::i32_load8_s) ? operand : nullptr;
    case Op::i32_extend16_s: return is_narrow(Op::i32_load16_s) ? operand : nullptr;
    default: return nullptr;
  }
}

Node* fold(Writer& out, Op op, Node* left, Node* right) {
  if (is_floating(left->type)) return nullptr;
  const Op for_ints = as_for_ints(op);
  if (for_ints == Op::i32_eq && are_same(left, right)) return out.i32(1);
  if (left->type == Type::ref)
    return for_ints == Op::i32_eq && are_distinct_objects(*left, *right) ? out.i32(0) : nullptr;
  if (op == Op::i32_lt_u && is_surely_below(*left, *right)) return out.i32(1);
  if (!right->is_constant()) return nullptr;
  if (!left->is_constant()) return fold_with_constant(out, for_ints, op, left, right->number());
  const auto value = left->type == Type::i64
                         ? compute(for_ints, left->number(), right->number())
                         : compute(for_ints, static_cast<int32_t>(left->bits), static_cast<int32_t>(right->bits));
  return value ? out.graph().constant(result_of(op), *value) : nullptr;
}

}  // namespace glassjar::jit
