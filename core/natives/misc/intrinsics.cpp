// Loops of the class library that C++ runs faster, with bulk memory and vector instructions. Their callers have checked
// the ranges; they are checked again here, since C++ would not.
#include <algorithm>
#include <cmath>

#include "natives/misc/unsafe_place.h"
#include "natives/natives.h"

namespace glassjar {
namespace {

template <typename T>
Result<std::span<T>> range_of(Object array, int64_t first, int64_t count) {
  if (first < 0 || count < 0 || first + count > array.length()) return raise(kArrayIndexOutOfBounds);
  return array.elements<T>().subspan(static_cast<size_t>(first), static_cast<size_t>(count));
}

// The first index at which the bytes differ, or their size.
size_t mismatch(const uint8_t* first, const uint8_t* second, size_t size) {
  size_t index = 0;
  while (index + sizeof(uint64_t) <= size && load<uint64_t>(first + index) == load<uint64_t>(second + index))
    index += sizeof(uint64_t);
  while (index < size && first[index] == second[index]) ++index;
  return index;
}

// Four steps of `hash * 31 + element` at a time, so that they do not wait for each other.
template <typename T>
int32_t polynomial_hash(uint32_t hash, std::span<T> elements) {
  constexpr uint32_t kBase = 31, kSquare = kBase * kBase;
  for (; elements.size() >= 4; elements = elements.subspan(4)) {
    hash = (hash * kSquare * kSquare) + (elements[0] * kSquare * kBase) + (elements[1] * kSquare) +
           (elements[2] * kBase) + elements[3];
  }
  for (const T element : elements) hash = (hash * kBase) + element;
  return static_cast<int32_t>(hash);
}

template <typename T>
void add_hash(NativeTable& natives, std::string_view name) {
  natives.add_leaf(name, kOnlyReads,
                   [](int32_t initial, NonNull array, int32_t first, int32_t count) -> Result<int32_t> {
                     return polynomial_hash(initial, TRY(range_of<T>(array, first, count)));
                   });
}

void add_string_intrinsics(NativeTable& natives) {
  natives.add_leaf("java/lang/StringLatin1.equals([B[B)Z", kOnlyReads, [](NonNull first, NonNull second) {
    const std::span<uint8_t> bytes = first.elements<uint8_t>();
    return first.length() == second.length() &&
           mismatch(bytes.data(), second.elements<uint8_t>().data(), bytes.size()) == bytes.size();
  });
  natives.add_leaf("java/lang/StringLatin1.indexOfChar([BIII)I", kOnlyReads,
                   [](NonNull array, int32_t wanted, int32_t first, int32_t end) -> Result<int32_t> {
                     const std::span<uint8_t> bytes = TRY(range_of<uint8_t>(array, first, std::max(end - first, 0)));
                     const auto found = std::ranges::find(bytes, static_cast<uint8_t>(wanted));
                     return found == bytes.end() ? -1 : first + static_cast<int32_t>(found - bytes.begin());
                   });
  natives.add_leaf(
      "java/lang/StringCoding.countPositives([BII)I", kOnlyReads,
      [](NonNull array, int32_t first, int32_t count) -> Result<int32_t> {
        const std::span<int8_t> bytes = TRY(range_of<int8_t>(array, first, count));
        return static_cast<int32_t>(std::ranges::find_if(bytes, [](int8_t each) { return each < 0; }) - bytes.begin());
      });
  natives.add_leaf("java/lang/StringLatin1.inflate([BI[CII)V", kWritesPrimitiveElements,
                   [](NonNull from, int32_t from_first, NonNull to, int32_t to_first, int32_t count) -> Result<> {
                     const std::span<char16_t> chars = TRY(range_of<char16_t>(to, to_first, count));
                     std::ranges::copy(TRY(range_of<uint8_t>(from, from_first, count)), chars.begin());
                     return {};
                   });
}

}  // namespace

void add_intrinsics(NativeTable& natives) {
  add_string_intrinsics(natives);
  add_hash<uint8_t>(natives, "jdk/internal/util/ArraysSupport.unsignedHashCode(I[BII)I");
  add_hash<int8_t>(natives, "jdk/internal/util/ArraysSupport.hashCode(I[BII)I");
  add_hash<uint16_t>(natives, "jdk/internal/util/ArraysSupport.hashCode(I[CII)I");
  add_hash<int32_t>(natives, "jdk/internal/util/ArraysSupport.hashCode(I[III)I");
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
        const auto index = static_cast<int32_t>(mismatch(one, other, static_cast<size_t>(size)) >> (shift & 3));
        return index < count ? index : -1;
      });

  // Its bytecode has loops, whose ticks a traced call would spend and the interpreter's own instruction would not.
  natives.add_pure("java/lang/StrictMath.sqrt(D)D", [](double value) { return std::sqrt(value); });
  natives.add_pure("java/lang/StrictMath.floor(D)D", [](double value) { return std::floor(value); });
  natives.add_pure("java/lang/StrictMath.ceil(D)D", [](double value) { return std::ceil(value); });
  natives.add_pure("java/lang/StrictMath.rint(D)D", [](double value) { return std::nearbyint(value); });
  natives.add_pure("java/lang/Math.fma(DDD)D",
                   [](double left, double right, double addend) { return std::fma(left, right, addend); });
  natives.add_pure("java/lang/Math.fma(FFF)F",
                   [](float left, float right, float addend) { return std::fmaf(left, right, addend); });
}

}  // namespace glassjar
