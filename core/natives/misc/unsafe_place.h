#pragma once

#include "runtime/objects/object.h"

// Where Unsafe means by an object and an offset, or by null and an address. Whatever it is asked, Unsafe must leave the
// heap as the verifier believes it to be: headers intact, and in each reference field an object of the field's class.
namespace glassjar {

// Null unless `size` bytes lie there, clear of the header.
[[gnu::always_inline]] inline uint8_t* locate_unsafely(Object base, int64_t offset, int64_t size) {
  Runtime& runtime = base.runtime();
  if (size < 0) return nullptr;
  if (!base) {
    const std::span<uint8_t> block = runtime.native_memory.rest_of_block(offset);
    return size <= std::ssize(block) ? block.data() : nullptr;
  }
  const int64_t first = runtime.heap.layout(runtime.heap.class_id(base.ref())).kind < Layout::Kind::reference_array
                            ? kHeaderSize
                            : kElementsOffset;
  if (offset < first || offset > runtime.heap.size_of(base.ref()) - size) return nullptr;
  return runtime.heap.address(base.ref(), static_cast<uint32_t>(offset));
}

[[gnu::always_inline]] inline WordMap& words_of(Object object) {
  Class& klass = object.klass();
  return &klass == object.runtime().known.class_class ? object.mirrored().mirror_words : klass.instance_words;
}

// For a write: null unless all those bytes hold primitives.
[[gnu::always_inline]] inline uint8_t* locate_primitives(Object base, int64_t offset, int64_t size) {
  uint8_t* place = locate_unsafely(base, offset, size);
  if (place == nullptr || !base) return place;
  const Heap& heap = base.runtime().heap;
  const Layout::Kind kind = heap.layout(heap.class_id(base.ref())).kind;
  if (kind >= Layout::Kind::reference_array) return kind == Layout::Kind::primitive_array ? place : nullptr;
  WordMap& map = words_of(base);
  const int64_t end = offset + size;
  for (int64_t word = offset - (offset % WordMap::kWordBytes); word < end; word += WordMap::kWordBytes) {
    if (map.at(word) != WordMap::kPrimitive) return nullptr;
  }
  return place;
}

// Null unless a field or an element there holds a reference.
[[gnu::always_inline]] inline uint8_t* locate_reference(Object base, int64_t offset) {
  if (!base || offset % WordMap::kWordBytes != 0) return nullptr;
  uint8_t* place = locate_unsafely(base, offset, sizeof(Ref));
  if (place == nullptr || !WordMap::is_reference(words_of(base).at(offset))) return nullptr;
  // The collector does not look at an array's padding.
  const bool is_padding = base.klass().is_array() && (offset - kElementsOffset) / WordMap::kWordBytes >= base.length();
  return is_padding ? nullptr : place;
}

// Raises InternalError unless `value` may be stored at a place that `locate_reference` has found. May load a class.
Result<> check_reference_fits(Thread& thread, Object base, int64_t offset, Object value);

}  // namespace glassjar
