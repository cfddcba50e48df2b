#include "heap/shape.h"

namespace glassjar {

Shape Shape::of(const Layout& layout) {
  if (layout.kind >= Layout::Kind::reference_array) {
    const Kind kind = layout.kind == Layout::Kind::reference_array ? Kind::reference_array : Kind::primitive_array;
    return {.kind = kind, .element_shift = layout.element_shift};
  }
  if (layout.kind == Layout::Kind::mirror || layout.strength != Strength::strong || layout.instance.size > UINT16_MAX)
    return {};
  Shape shape{.size = static_cast<uint16_t>(layout.instance.size), .kind = Kind::plain};
  for (const uint32_t offset : layout.instance.references) {
    const uint32_t slot = (offset - kHeaderSize) / sizeof(Ref);
    if (slot >= 32) return {};
    shape.references |= 1U << slot;
  }
  return shape;
}

}  // namespace glassjar
