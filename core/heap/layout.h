#pragma once

#include <cstdint>
#include <vector>

// How objects lie in the arena. Every object starts with its class id and a mark word; an array's length follows.
namespace glassjar {

// An object's offset in the arena. It is valid until the next collection, which never happens inside C++ code.
struct Ref {
  uint32_t offset = 0;

  explicit operator bool() const { return offset != 0; }
  bool operator==(const Ref&) const = default;
};

// Never reused, so a cache keyed by one cannot go stale. 0 is no class.
using ClassId = uint32_t;

inline constexpr uint32_t kObjectAlignment = 8;
inline constexpr uint32_t kMarkOffset = 4;
inline constexpr uint32_t kHeaderSize = 8;
inline constexpr uint32_t kLengthOffset = 8;
inline constexpr uint32_t kElementsOffset = 16;
// A few library classes (Class, ClassLoader, Module, MemberName) carry the id of what they stand for in the VM.
inline constexpr uint32_t kVmIdOffset = 8;

// The mark word: two bits for the monitor, and the identity hash above them.
inline constexpr uint32_t kLockedBit = 1;
inline constexpr uint32_t kContendedBit = 2;
inline constexpr uint32_t kHashShift = 2;

constexpr uint64_t align_object(uint64_t bytes) {
  return (bytes + kObjectAlignment - 1) & ~uint64_t{kObjectAlignment - 1};
}

constexpr uint64_t array_size(uint32_t element_shift, uint32_t length) {
  return align_object(kElementsOffset + (uint64_t{length} << element_shift));
}

// Of a field or an element, by the first character of its descriptor.
constexpr uint32_t size_of_type(char descriptor) {
  switch (descriptor) {
    case 'J':
    case 'D': return 8;
    case 'C':
    case 'S': return 2;
    case 'B':
    case 'Z': return 1;
    default: return 4;
  }
}

enum class Strength : uint8_t { strong, soft, weak, final, phantom };

// All that the collector knows of a class.
struct Layout {
  enum class Kind : uint8_t { instance, mirror, reference_array, primitive_array };
  struct Fields {
    uint32_t size = 0;
    std::vector<uint32_t> references;
  };

  Kind kind = Kind::instance;
  uint8_t element_shift = 0;
  // Of the referent, for a java.lang.ref.Reference. The referent is not among the fields' references.
  Strength strength = Strength::strong;
  Fields instance;
  // The class's own Class object, which ends with the class's static fields.
  Fields mirror;
};

// The fields of java.lang.ref.Reference that the collector works with.
struct ReferenceFields {
  uint32_t referent = 0, next = 0, discovered = 0;
};

}  // namespace glassjar
