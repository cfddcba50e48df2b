#pragma once

#include "runtime/object.h"

namespace glassjar {

// Where Unsafe means by an object and an offset, or by null and an address.
// Null unless `size` bytes lie there, clear of the header.
[[gnu::always_inline]] inline uint8_t* locate_unsafely(Object base, int64_t offset, int64_t size) {
  Runtime& runtime = base.runtime();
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

}  // namespace glassjar
