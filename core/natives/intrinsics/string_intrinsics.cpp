// Comparing, searching and converting the bytes of strings.
#include <algorithm>

#include "natives/intrinsics/intrinsics.h"
#include "natives/intrinsics/vectors.h"

namespace glassjar {
namespace {

using Latin1 = uint8_t;
using Utf16 = uint16_t;

template <typename Char>
std::span<Char> chars_of(Object bytes) {
  if constexpr (std::is_same_v<Char, Utf16>) {
    return utf16_of(bytes);
  } else {
    return bytes.elements<Latin1>();
  }
}

// For the methods that begin by checking, as String.checkBoundsOffCount does.
Result<std::span<Utf16>> checked_utf16(Object bytes, int32_t first, int32_t count) {
  const std::span<Utf16> all = utf16_of(bytes);
  if ((first | count) >= 0 && count <= std::ssize(all) - first) return all.subspan(first, count);
  return raise("java/lang/StringIndexOutOfBoundsException", "Range [{0}, {0} + {1}) out of bounds for length {2}",
               first, count, all.size());
}

template <typename Char>
void add_comparison(NativeTable& natives, std::string_view name) {
  natives.add_leaf(name, kOnlyReads,
                   [](NonNull first, NonNull second, int32_t first_length, int32_t second_length) -> Result<int32_t> {
                     const int32_t shared = std::min(first_length, second_length);
                     const std::span<Char> one = TRY(range_of(chars_of<Char>(first), 0, shared));
                     const std::span<Char> other = TRY(range_of(chars_of<Char>(second), 0, shared));
                     const ptrdiff_t index = find_mismatch(one.data(), other.data(), std::ssize(one));
                     if (index < shared) return one[index] - other[index];
                     return static_cast<int32_t>(int64_t{first_length} - second_length);
                   });
}

template <typename Char>
[[gnu::always_inline]] inline Result<std::span<Char>> chars_between(Object bytes, int32_t first, int32_t end) {
  const auto count = static_cast<int32_t>(std::clamp<int64_t>(int64_t{end} - first, 0, INT32_MAX));
  return range_of(chars_of<Char>(bytes), first, count);
}

template <typename Char>
void add_char_search(NativeTable& natives, std::string_view name) {
  natives.add_leaf(name, kOnlyReads, [](NonNull bytes, int32_t code, int32_t first, int32_t end) -> Result<int32_t> {
    const std::span<Char> text = TRY(chars_between<Char>(bytes, first, end));
    const auto wanted = static_cast<Char>(code);
    if (std::is_same_v<Char, Utf16> && code != wanted) return -1;
    const ptrdiff_t index =
        find_lane<Char>(std::ssize(text), [&](ptrdiff_t at) { return load_vector(text.data() + at) == wanted; });
    return index == std::ssize(text) ? -1 : first + static_cast<int32_t>(index);
  });
}

// Compares in full only where the first and the last character both fit. `wanted` is not empty.
template <typename Char, typename Wanted>
std::optional<int32_t> find_text(std::span<Char> text, std::span<Wanted> wanted) {
  const Char head = wanted.front(), tail = wanted.back();
  const ptrdiff_t places = std::ssize(text) - std::ssize(wanted) + 1;
  for (ptrdiff_t place = 0; place < places; ++place) {
    const Char* rest = text.data() + place;
    place += find_lane<Char>(places - place, [&](ptrdiff_t at) {
      return (load_vector(rest + at) == head) & (load_vector(rest + at + std::ssize(wanted) - 1) == tail);
    });
    if (place == places) break;
    if constexpr (std::is_same_v<Char, Wanted>) {
      if (find_mismatch(text.data() + place, wanted.data(), std::ssize(wanted)) < std::ssize(wanted)) continue;
    } else {
      if (!std::equal(wanted.begin(), wanted.end(), text.begin() + place)) continue;
    }
    return static_cast<int32_t>(place);
  }
  return std::nullopt;
}

template <typename Char, typename Wanted>
void add_text_search(NativeTable& natives, std::string_view name) {
  natives.add_leaf(name, kOnlyReads,
                   [](NonNull text, int32_t end, NonNull wanted, int32_t length, int32_t first) -> Result<int32_t> {
                     const std::optional<int32_t> found =
                         find_text(TRY(chars_between<Char>(text, first, end)),
                                   TRY(range_of(chars_of<Wanted>(wanted), 0, std::max(length, 1))));
                     return found ? first + *found : -1;
                   });
}

Result<> inflate(Object from, int32_t first, std::span<Utf16> to) {
  convert_elements(TRY(range_of<Latin1>(from, first, static_cast<int32_t>(to.size()))), to.data());
  return {};
}

// Copies up to the first character above `highest`, and says how many that were.
Result<int32_t> compress(std::span<Utf16> from, Utf16 highest, Object to, int32_t first) {
  const auto count = static_cast<int32_t>(
      find_lane<Utf16>(std::ssize(from), [&](ptrdiff_t at) { return load_vector(from.data() + at) > highest; }));
  convert_elements(from.first(count), TRY(range_of<Latin1>(to, first, count)).data());
  return count;
}

void add_conversions(NativeTable& natives) {
  constexpr Utf16 kLastAscii = 0x7F, kLastLatin1 = 0xFF;
  natives.add_leaf("java/lang/StringLatin1.inflate([BI[CII)V", kWritesPrimitiveElements,
                   [](NonNull from, int32_t first, NonNull to, int32_t to_first, int32_t count) -> Result<> {
                     return inflate(from, first, TRY(range_of<Utf16>(to, to_first, count)));
                   });
  natives.add_leaf("java/lang/StringUTF16.inflate([BI[BII)V", kWritesPrimitiveElements,
                   [](NonNull from, int32_t first, NonNull to, int32_t to_first, int32_t count) -> Result<> {
                     return inflate(from, first, TRY(checked_utf16(to, to_first, count)));
                   });
  natives.add_leaf("java/lang/StringUTF16.compress([CI[BII)I", kWritesPrimitiveElements,
                   [](NonNull from, int32_t first, NonNull to, int32_t to_first, int32_t count) -> Result<int32_t> {
                     return compress(TRY(range_of<Utf16>(from, first, count)), kLastLatin1, to, to_first);
                   });
  natives.add_leaf("java/lang/StringUTF16.compress([BI[BII)I", kWritesPrimitiveElements,
                   [](NonNull from, int32_t first, NonNull to, int32_t to_first, int32_t count) -> Result<int32_t> {
                     return compress(TRY(checked_utf16(from, first, count)), kLastLatin1, to, to_first);
                   });
  natives.add_leaf("java/lang/StringCoding.implEncodeAsciiArray([CI[BII)I", kWritesPrimitiveElements,
                   [](NonNull from, int32_t first, NonNull to, int32_t to_first, int32_t count) -> Result<int32_t> {
                     return compress(TRY(range_of<Utf16>(from, first, count)), kLastAscii, to, to_first);
                   });
  natives.add_leaf("java/lang/StringUTF16.getChars([BII[CI)V", kWritesPrimitiveElements,
                   [](NonNull from, int32_t first, int32_t end, NonNull to, int32_t to_first) -> Result<> {
                     if (first >= end) return {};
                     const auto count = static_cast<int32_t>(int64_t{end} - first);
                     const std::span<Utf16> chars = TRY(checked_utf16(from, first, count));
                     move_bytes(reinterpret_cast<uint8_t*>(TRY(range_of<Utf16>(to, to_first, count)).data()),
                                reinterpret_cast<const uint8_t*>(chars.data()), chars.size_bytes());
                     return {};
                   });
  natives.add_leaf("java/lang/StringCoding.countPositives([BII)I", kOnlyReads,
                   [](NonNull array, int32_t first, int32_t count) -> Result<int32_t> {
                     const std::span<int8_t> bytes = TRY(range_of<int8_t>(array, first, count));
                     return static_cast<int32_t>(find_lane<int8_t>(
                         std::ssize(bytes), [&](ptrdiff_t at) { return load_vector(bytes.data() + at) < int8_t{0}; }));
                   });
}

}  // namespace

void add_string_intrinsics(NativeTable& natives) {
  natives.add_leaf("java/lang/StringLatin1.equals([B[B)Z", kOnlyReads, [](NonNull first, NonNull second) {
    const int32_t length = first.length();
    return length == second.length() &&
           find_mismatch(first.elements<Latin1>().data(), second.elements<Latin1>().data(), length) == length;
  });
  add_comparison<Latin1>(natives, "java/lang/StringLatin1.compareTo([B[BII)I");
  add_comparison<Utf16>(natives, "java/lang/StringUTF16.compareValues([B[BII)I");
  add_char_search<Latin1>(natives, "java/lang/StringLatin1.indexOfChar([BIII)I");
  add_char_search<Utf16>(natives, "java/lang/StringUTF16.indexOfChar([BIII)I");
  add_text_search<Latin1, Latin1>(natives, "java/lang/StringLatin1.indexOf([BI[BII)I");
  add_text_search<Utf16, Utf16>(natives, "java/lang/StringUTF16.indexOfUnsafe([BI[BII)I");
  add_text_search<Utf16, Latin1>(natives, "java/lang/StringUTF16.indexOfLatin1Unsafe([BI[BII)I");
  add_conversions(natives);
}

}  // namespace glassjar
