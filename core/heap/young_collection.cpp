#include <new>

#include "heap/heap.h"

namespace glassjar {

// Cheney's algorithm: copies what is alive in the nursery to the top of the old space, and scans the copies in turn.
// A moved object keeps class id 0 and, in its mark word, its new place.
class YoungCollection {
 public:
  explicit YoungCollection(Heap& heap) : heap_(heap), base_(heap.base_) {}

  void run(Roots& roots) {
    const uint32_t first_copy = heap_.old_top_;
    roots.visit_stacks([this](Ref& root) { root = promoted(root); });
    Cells& cells = heap_.cells_;
    for (const Cell cell : cells.recently_set_) cells.objects_[cell.index] = promoted(cells[cell]);
    cells.recently_set_.clear();
    for (const uint32_t slot : heap_.remembered_slots_) {
      heap_.is_remembered_[slot / sizeof(Ref)] = false;
      promote_slot(slot);
    }
    heap_.remembered_slots_.clear();
    for (uint32_t next = first_copy; next < heap_.old_top_; next += heap_.size_of({next})) scan({next});
    settle_references();
  }

 private:
  [[nodiscard]] Ref new_place(Ref object) const {
    return heap_.class_id(object) == 0 ? heap_.get<Ref>(object, kMarkOffset) : Ref{};
  }

  [[gnu::always_inline]] Ref promoted(Ref object) {
    if (!heap_.is_young(object)) return object;
    if (const Ref moved = new_place(object)) return moved;
    const Ref copy{heap_.old_top_};
    const uint32_t size = heap_.size_of(object);
    heap_.old_top_ += size;
    for (uint32_t done = 0; done < size; done += sizeof(uint64_t)) {
      store(base_ + copy.offset + done, load<uint64_t>(base_ + object.offset + done));
    }
    store(base_ + object.offset, ClassId{0});
    store(base_ + object.offset + kMarkOffset, copy);
    return copy;
  }

  [[gnu::always_inline]] void promote_slot(uint32_t slot) { store(base_ + slot, promoted(load<Ref>(base_ + slot))); }

  void scan(Ref object) {
    const Layout& layout = heap_.layouts_[heap_.class_id(object)];
    heap_.for_each_slot(object, layout, [this](uint32_t slot) { promote_slot(slot); });
    if (layout.strength == Strength::weak || layout.strength == Strength::phantom) {
      references_.push_back(object);
    } else if (layout.strength != Strength::strong) {
      promote_slot(object.offset + heap_.reference_fields_.referent);  // left to a full collection
    }
  }

  void settle_references() {
    const uint32_t offset = heap_.reference_fields_.referent;
    for (const Ref reference : references_) {
      const auto referent = heap_.get<Ref>(reference, offset);
      if (!heap_.is_young(referent)) continue;
      heap_.set(reference, offset, new_place(referent));
      if (!new_place(referent)) heap_.add_pending_reference(reference);
    }
  }

  Heap& heap_;
  uint8_t* base_;
  std::vector<Ref> references_;
};

void Heap::collect_young(Roots& roots) {
  if (!reserve(young_top_)) throw std::bad_alloc();
  peak_used_bytes_ = peak_used_bytes();
  YoungCollection(*this).run(roots);
  std::memset(base_ + kYoungStart, 0, young_top_ - kYoungStart);
  young_top_ = kYoungStart;
  young_limit_ = stressed_ ? kYoungStart : old_start_;
  collection_is_due_ = false;
  ++young_collections_;
}

}  // namespace glassjar
