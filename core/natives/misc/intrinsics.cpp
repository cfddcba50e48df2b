// Loops of the class library that C++ runs faster. Their callers have checked the ranges; they are checked again
// here, since C++ would not.
#include <algorithm>

#include "natives/natives.h"

namespace glassjar {
namespace {

int32_t count_positives(std::span<const uint8_t> bytes) {
  return static_cast<int32_t>(std::ranges::find_if(bytes, [](uint8_t each) { return each >= 0x80; }) - bytes.begin());
}

}  // namespace

void add_intrinsics(NativeTable& natives) {
  natives.add("java/lang/StringLatin1.equals([B[B)Z", [](NonNull first, NonNull second) {
    return std::ranges::equal(first.elements<uint8_t>(), second.elements<uint8_t>());
  });
  natives.add("java/lang/StringLatin1.hashCode([B)I", [](NonNull bytes) {
    uint32_t hash = 0;
    for (const uint8_t each : bytes.elements<uint8_t>()) hash = (hash * 31) + each;
    return static_cast<int32_t>(hash);
  });
  natives.add("java/lang/StringCoding.countPositives([BII)I",
              [](Object bytes, int32_t offset, int32_t count) -> Result<int32_t> {
                return count_positives(TRY(bytes.byte_range(offset, count)));
              });
}

}  // namespace glassjar
