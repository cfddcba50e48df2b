// System.arraycopy of a few primitives, as strings and their builders make all the time.
#include "jit/build/natives.h"
#include "jit/build/objects.h"

namespace glassjar::jit {
namespace {

constexpr uint32_t kVectorBytes = 16;
// The vector that starts n bytes before its middle has ones in its first n bytes.
constexpr auto kMasks = std::to_array<uint64_t>({UINT64_MAX, UINT64_MAX, 0, 0});

const Class* primitive_array_class(Builder& out, Node* array) {
  const Class* klass = out.bound_of(array).klass;
  return klass != nullptr && klass->is_array() && klass->component->is_primitive() ? klass : nullptr;
}

// Writes a whole vector, in which the bytes past the count are those that were there. The arena ends with room for it.
void copy_vector(Builder& out, Arguments arguments, uint8_t shift) {
  const auto [from, first, to, to_first, count] =
      std::tie(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4]);
  const Node access{.kind = Kind::load,
                    .type = Type::v128,
                    .op = Op::v128_load,
                    .shift = shift,
                    .bits = kElementsOffset,
                    .location = location::kVolatile};
  const auto combine = [&](Op op, Node* left, Node* right) {
    return out.append({.kind = Kind::operation, .type = Type::v128, .op = op}, {left, right});
  };
  Node* middle = out.i32(address_of(kMasks.data()) + kVectorBytes);
  Node* mask =
      out.load_word(out.apply(Op::i32_sub, middle, out.apply(Op::i32_shl, count, out.i32(shift))), 0, Type::v128);
  Node* old = out.append(access, {to, to_first});
  Node* changes = combine(Op::v128_and, combine(Op::v128_xor, out.append(access, {from, first}), old), mask);
  out.append({.kind = Kind::store,
              .op = Op::v128_store,
              .shift = shift,
              .effect = Effect::primitive_elements,
              .bits = kElementsOffset,
              .location = location::kVolatile},
             {combine(Op::v128_xor, old, changes), to, to_first});
  out.path.memory.forget(Effect::primitive_elements);
  out.has_effect();
}

}  // namespace

void copy_array(Builder& out, const InterpretedCode& body, Arguments arguments) {
  const auto [from, first, to, to_first, count] =
      std::tie(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4]);
  const auto in_general = [&] { return call_native(out, body, arguments); };
  const Class* klass = primitive_array_class(out, from);
  if (klass == nullptr || klass != primitive_array_class(out, to)) return void(in_general());

  const auto shift = static_cast<uint8_t>(out.runtime.heap.layout(klass->id).element_shift);
  // All of these are positive or zero for a short copy within both arrays. Null has a length of 0.
  Node* last = out.apply(Op::i32_add, count, out.i32(-1));
  Node* signs = out.apply(Op::i32_or, last, out.apply(Op::i32_sub, out.i32(kVectorBytes >> shift), count));
  for (const auto& [array, index] : {std::pair(from, first), std::pair(to, to_first)}) {
    Node* room = out.apply(Op::i32_sub, length_of(out, array), index);
    for (Node* each : {index, room, out.apply(Op::i32_sub, room, count)}) signs = out.apply(Op::i32_or, signs, each);
  }
  out.checkpoint();
  choose(
      out, !out.less(signs, out.i32(0)), [&]() -> Node* { return copy_vector(out, arguments, shift), nullptr; },
      in_general);
}

}  // namespace glassjar::jit
