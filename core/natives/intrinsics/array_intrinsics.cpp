// Hashing and comparing arrays of primitives.
#include "natives/intrinsics/intrinsics.h"
#include "natives/intrinsics/vectors.h"
#include "natives/misc/unsafe_place.h"

namespace glassjar {
namespace {

constexpr uint32_t kHashBase = 31;

constexpr uint32_t power_of_base(uint32_t exponent) {
  return exponent == 0 ? 1 : kHashBase * power_of_base(exponent - 1);
}

// Many steps of `hash * 31 + element` at a time, so that they do not wait for each other.
template <typename T>
int32_t polynomial_hash(uint32_t hash, std::span<T> elements) {
  constexpr size_t kLanes = 16;
  using Sums = VectorOf<uint32_t, kLanes>;
  if (elements.size() >= 2 * kLanes) {
    Sums sums{};
    sums[kLanes - 1] = hash;
    for (; elements.size() >= kLanes; elements = elements.subspan(kLanes)) {
      VectorOf<T, kLanes> next;
      std::memcpy(&next, elements.data(), sizeof next);
      sums =
          (sums * std::integral_constant<uint32_t, power_of_base(kLanes)>::value) + __builtin_convertvector(next, Sums);
    }
    hash = 0;
    for (size_t lane = 0; lane < kLanes; ++lane) hash = (hash * kHashBase) + sums[lane];
  }
  constexpr uint32_t kSquare = power_of_base(2);
  for (; elements.size() >= 4; elements = elements.subspan(4)) {
    hash = (hash * kSquare * kSquare) + (elements[0] * kSquare * kHashBase) + (elements[1] * kSquare) +
           (elements[2] * kHashBase) + elements[3];
  }
  for (const T element : elements) hash = (hash * kHashBase) + element;
  return static_cast<int32_t>(hash);
}

template <typename T>
void add_hash(NativeTable& natives, std::string_view name) {
  natives.add_leaf(name, kOnlyReads,
                   [](int32_t initial, NonNull array, int32_t first, int32_t count) -> Result<int32_t> {
                     return polynomial_hash(initial, TRY(range_of<T>(array, first, count)));
                   });
}

}  // namespace

Failed ran_out_of_bounds(int32_t first, size_t length) {
  const int64_t index = first < 0 ? first : std::max<int64_t>(first, static_cast<int64_t>(length));
  return raise(kArrayIndexOutOfBounds, "Index {} out of bounds for length {}", index, length);
}

void add_array_intrinsics(NativeTable& natives) {
  add_hash<uint8_t>(natives, "jdk/internal/util/ArraysSupport.unsignedHashCode(I[BII)I");
  add_hash<int8_t>(natives, "jdk/internal/util/ArraysSupport.hashCode(I[BII)I");
  add_hash<uint16_t>(natives, "jdk/internal/util/ArraysSupport.hashCode(I[CII)I");
  add_hash<int32_t>(natives, "jdk/internal/util/ArraysSupport.hashCode(I[III)I");
  natives.add_leaf("jdk/internal/util/ArraysSupport.utf16hashCode(I[BII)I", kOnlyReads,
                   [](int32_t initial, NonNull bytes, int32_t first, int32_t count) -> Result<int32_t> {
                     return polynomial_hash(initial, TRY(range_of(utf16_of(bytes), first, count)));
                   });
  // Gives the index of the first element that differs, or -1 when none is left to compare.
  natives.add_leaf(
      "jdk/internal/util/ArraysSupport.vectorizedMismatch(Ljava/lang/Object;JLjava/lang/Object;JII)I", kOnlyReads,
      [](Object first, int64_t first_offset, Object second, int64_t second_offset, int32_t count,
         int32_t shift) -> Result<int32_t> {
        const int64_t size = int64_t{count} << (shift & 3);
        const uint8_t* one = locate_unsafely(first, first_offset, size);
        const uint8_t* other = locate_unsafely(second, second_offset, size);
        if (size <= 0) return -1;
        if (one == nullptr || other == nullptr) return bad_memory_access();
        const auto index = static_cast<int32_t>(find_mismatch(one, other, static_cast<ptrdiff_t>(size)) >> (shift & 3));
        return index < count ? index : -1;
      });
}

}  // namespace glassjar
