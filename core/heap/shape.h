#pragma once

#include <cstdint>

#include "heap/layout.h"

namespace glassjar {

// A Layout in eight bytes, which is all that a collection reads for most objects.
struct Shape {
  // An irregular object needs its Layout: it is a mirror or a Reference, or has too many fields.
  enum class Kind : uint8_t { plain, primitive_array, reference_array, irregular };

  uint32_t references = 0;  // a bit for each of the first slots after the header
  uint16_t size = 0;
  Kind kind = Kind::irregular;
  uint8_t element_shift = 0;

  static Shape of(const Layout& layout);
};

}  // namespace glassjar
