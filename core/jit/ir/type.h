#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "classfile/descriptor.h"

namespace glassjar::jit {

// Wasm's types, and references, which wasm takes for integers but the collector must find.
enum class Type : uint8_t { none, i32, i64, f32, f64, v128, ref };

// By the first character of a descriptor.
constexpr Type type_of(char descriptor) {
  switch (descriptor) {
    case 'V': return Type::none;
    case 'J': return Type::i64;
    case 'F': return Type::f32;
    case 'D': return Type::f64;
    case 'L':
    case '[': return Type::ref;
    default: return Type::i32;
  }
}

constexpr bool is_wide(Type type) { return type == Type::i64 || type == Type::f64; }
constexpr bool is_floating(Type type) { return type == Type::f32 || type == Type::f64; }

constexpr uint32_t slots_of(Type type) {
  if (type == Type::none) return 0;
  return is_wide(type) ? 2 : 1;
}

struct Signature {
  Signature() = default;
  Signature(std::string_view descriptor, bool has_receiver) : parameters(has_receiver ? 1 : 0, Type::ref) {
    result = type_of(
        for_each_parameter(descriptor, [&](std::string_view each) { parameters.push_back(type_of(each[0])); })[0]);
  }

  std::vector<Type> parameters;
  Type result = Type::none;
};

}  // namespace glassjar::jit
