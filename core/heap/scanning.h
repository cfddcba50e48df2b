#pragma once

#include <bit>
#include <vector>

#include "heap/heap.h"

// For the collections' inner loops. A store into the arena may alias anything whose address is known elsewhere, so
// these are small values that a loop copies into its locals, where they stay in registers.
namespace glassjar {

class Scanner {
 public:
  explicit Scanner(const Heap& heap) : heap_(&heap), base_(heap.base_), shapes_(heap.shapes_.data()) {}

  [[nodiscard, gnu::always_inline]] uint8_t* at(uint32_t offset) const { return base_ + offset; }
  [[nodiscard, gnu::always_inline]] Shape shape_of(ClassId id) const { return shapes_[id]; }

  [[nodiscard, gnu::always_inline]] uint32_t size_of(Ref object, Shape shape) const {
    if (shape.kind == Shape::Kind::plain) [[likely]]
      return shape.size;
    if (shape.kind == Shape::Kind::irregular) return heap_->size_of(object);
    return static_cast<uint32_t>(array_size(shape.element_shift, length(object)));
  }

  [[nodiscard, gnu::always_inline]] Extent elements(Ref array) const {
    const uint32_t first = array.offset + kElementsOffset;
    return {first, first + (length(array) * uint32_t{sizeof(Ref)})};
  }

  // Calls `visit` with the arena offset of each strong reference. It goes from last to first, so that a stack gives
  // them back in order.
  template <typename Visitor>
  [[gnu::always_inline]] void for_each_slot(Ref object, Shape shape, Visitor visit) const {
    if (shape.kind == Shape::Kind::plain) [[likely]] {
      for (uint32_t bits = shape.references; bits != 0;) {
        const uint32_t slot = std::bit_width(bits) - 1;
        bits ^= 1U << slot;
        visit(object.offset + kHeaderSize + (slot * uint32_t{sizeof(Ref)}));
      }
    } else if (shape.kind == Shape::Kind::reference_array) {
      for (Extent slots = elements(object); slots.end != slots.start;) visit(slots.end -= sizeof(Ref));
    } else if (shape.kind == Shape::Kind::irregular) {
      for (const uint32_t offset : heap_->fields_of(object).references) visit(object.offset + offset);
    }
  }

  // The same with a Reference's referent, for what changes addresses and decides nothing.
  template <typename Visitor>
  [[gnu::always_inline]] void for_each_slot_and_referent(Ref object, Shape shape, Visitor visit) const {
    for_each_slot(object, shape, visit);
    if (shape.kind == Shape::Kind::irregular && heap_->layout(heap_->class_id(object)).strength != Strength::strong)
      visit(object.offset + heap_->reference_fields().referent);
  }

  // Such an array's elements are followed one at a time, or the stack of work would be as long as it is.
  [[nodiscard, gnu::always_inline]] bool is_long_array(Ref object, Shape shape) const {
    return shape.kind == Shape::Kind::reference_array && length(object) > kLongArray;
  }

 private:
  static constexpr uint32_t kLongArray = 256;

  [[nodiscard, gnu::always_inline]] uint32_t length(Ref array) const {
    return load<uint32_t>(at(array.offset + kLengthOffset));
  }

  const Heap* heap_;
  uint8_t* base_;
  const Shape* shapes_;
};

// Arena offsets that are yet to be followed.
class WorkStack {
 public:
  explicit WorkStack(std::vector<uint32_t>& storage) : storage_(&storage) { look_at_storage(0); }

  [[nodiscard, gnu::always_inline]] bool is_empty() const { return top_ == bottom_; }
  [[gnu::always_inline]] uint32_t pop() { return *--top_; }
  [[gnu::always_inline]] void push(uint32_t offset) {
    if (top_ == end_) [[unlikely]]
      look_at_storage(enlarge(*storage_));
    *top_++ = offset;
  }

 private:
  // Returns the size that it had.
  [[gnu::noinline]] static size_t enlarge(std::vector<uint32_t>& storage) {
    const size_t size = storage.size();
    storage.resize((2 * size) + 1024);
    return size;
  }
  [[gnu::always_inline]] void look_at_storage(size_t used) {
    bottom_ = storage_->data();
    top_ = bottom_ + used;
    end_ = bottom_ + storage_->size();
  }

  std::vector<uint32_t>* storage_;
  uint32_t *bottom_ = nullptr, *top_ = nullptr, *end_ = nullptr;
};

}  // namespace glassjar
