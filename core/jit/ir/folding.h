#pragma once

#include <array>

#include "jit/ir/graph.h"

// What is known of wasm's operations at compile time.
namespace glassjar::jit {

class Writer;

// Of two nodes that are not the same: whether both are constants, or one was made after the other was known.
bool are_distinct_objects(const Node& one, const Node& other);
Type result_of(Op op);
bool commutes(Op op);
// Whether the value can only be 0 or 1.
bool is_boolean(const Node& value);

// `choices` are for i32, i64, f32 and f64. A reference counts as the first.
inline Op by_type(Type type, std::array<Op, 4> choices) {
  return choices[type == Type::ref ? 0 : std::to_underlying(type) - std::to_underlying(Type::i32)];
}

// A simpler node of the same value, or null.
Node* fold(Writer& out, Op op, Node* operand);
Node* fold(Writer& out, Op op, Node* left, Node* right);

}  // namespace glassjar::jit
