#pragma once

#include "natives/native_table.h"

// Methods of the class library that have bytecode, but that C++ runs faster. docs/replaced-methods.md lists them. Their
// callers have checked the ranges; they are checked again here, since C++ would not.
namespace glassjar {

void add_array_intrinsics(NativeTable& natives);
void add_big_integer_intrinsics(NativeTable& natives);
void add_digest_intrinsics(NativeTable& natives);
void add_math_intrinsics(NativeTable& natives);
void add_string_intrinsics(NativeTable& natives);

// What a loop that went up from `first` would throw.
[[gnu::cold]] Failed ran_out_of_bounds(int32_t first, size_t length);

// The elements that a loop of `count` steps from `first` would visit.
template <typename T>
[[gnu::always_inline]] inline Result<std::span<T>> range_of(std::span<T> all, int32_t first, int32_t count) {
  if (count <= 0) return all.first(0);
  if (first < 0 || count > std::ssize(all) - first) return ran_out_of_bounds(first, all.size());
  return all.subspan(first, count);
}

template <typename T>
[[gnu::always_inline]] inline Result<std::span<T>> range_of(Object array, int32_t first, int32_t count) {
  return range_of(array.elements<T>(), first, count);
}

// The byte array of a string that is not Latin-1.
inline std::span<uint16_t> utf16_of(Object bytes) {
  const std::span<uint16_t> too_long = bytes.elements<uint16_t>();
  return {too_long.data(), too_long.size() / 2};
}

}  // namespace glassjar
