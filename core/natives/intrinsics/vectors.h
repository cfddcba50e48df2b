#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "heap/heap.h"

// Loops over the elements of Java's arrays, in Clang's portable vectors.
namespace glassjar {

template <typename T, size_t kLanes>
using VectorOf [[clang::ext_vector_type(kLanes)]] = T;

inline constexpr size_t kVectorBytes = 16;
template <typename T>
inline constexpr ptrdiff_t kLanesOf = kVectorBytes / sizeof(T);
template <typename T>
using Vector = VectorOf<T, kLanesOf<T>>;

template <typename T>
[[gnu::always_inline]] inline Vector<T> load_vector(const T* first) {
  return load<Vector<T>>(first);
}

// A bit for each lane in which a comparison held.
template <typename T, typename Comparison>
[[gnu::always_inline]] inline uint32_t lanes_where(Comparison comparison) {
  using Bits = std::conditional_t<sizeof(T) == 1, uint16_t, uint8_t>;
  return std::bit_cast<Bits>(__builtin_convertvector(comparison, VectorOf<bool, kLanesOf<T>>));
}

// The first index below `count` whose lane holds in `compare(index)`, or else `count`. The last vector ends with the
// last element, so it may begin before the first: an array's header is long enough for that.
template <typename T, typename Compare>
[[gnu::always_inline]] inline ptrdiff_t find_lane(ptrdiff_t count, const Compare& compare) {
  static_assert(kElementsOffset >= kVectorBytes);
  const ptrdiff_t last = count - kLanesOf<T>;
  ptrdiff_t index = 0;
  for (; index < last; index += kLanesOf<T>) {
    if (const uint32_t lanes = lanes_where<T>(compare(index))) return index + std::countr_zero(lanes);
  }
  const uint32_t lanes = lanes_where<T>(compare(last)) >> (index - last);
  return lanes != 0 ? index + std::countr_zero(lanes) : count;
}

// The first index at which they differ, or else `count`.
template <typename T>
[[gnu::always_inline]] inline ptrdiff_t find_mismatch(const T* first, const T* second, ptrdiff_t count) {
  return find_lane<T>(count, [&](ptrdiff_t at) { return load_vector(first + at) != load_vector(second + at); });
}

// Widens or narrows each element.
template <typename From, typename To>
[[gnu::always_inline]] inline void convert_elements(std::span<From> from, To* to) {
  constexpr size_t kLanes = 8;
  const auto convert = [&](size_t at) {
    store(to + at, __builtin_convertvector(load<VectorOf<From, kLanes>>(from.data() + at), VectorOf<To, kLanes>));
  };
  if (from.size() < kLanes) {
#pragma clang loop vectorize(disable) unroll(disable)
    for (const From element : from) *to++ = static_cast<To>(element);
    return;
  }
  for (size_t at = 0; at + kLanes < from.size(); at += kLanes) convert(at);
  convert(from.size() - kLanes);
}

// Moves from one to two Blocks' worth of bytes. Both are read before either is written.
template <typename Block>
[[gnu::always_inline]] inline void move_ends(uint8_t* to, const uint8_t* from, size_t size) {
  const auto head = load<Block>(from);
  const auto tail = load<Block>(from + size - sizeof(Block));
  store(to, head);
  store(to + size - sizeof(Block), tail);
}

// As memmove, which under wasm is a call out of the engine's compiled code, and costs more than a short copy does.
[[gnu::always_inline]] inline void move_bytes(uint8_t* to, const uint8_t* from, size_t size) {
  struct TwoVectors {
    Vector<uint8_t> first, second;
  };
  if (size > 2 * sizeof(TwoVectors)) {
    std::memmove(to, from, size);
  } else if (size >= sizeof(TwoVectors)) {
    move_ends<TwoVectors>(to, from, size);
  } else if (size >= kVectorBytes) {
    move_ends<Vector<uint8_t>>(to, from, size);
  } else if (size >= sizeof(uint64_t)) {
    move_ends<uint64_t>(to, from, size);
  } else if (size >= sizeof(uint32_t)) {
    move_ends<uint32_t>(to, from, size);
  } else if (size >= sizeof(uint16_t)) {
    move_ends<uint16_t>(to, from, size);
  } else if (size != 0) {
    *to = *from;
  }
}

}  // namespace glassjar
