#include <algorithm>
#include <array>
#include <bit>

#include "heap/heap.h"

namespace glassjar {

// Marks the old space, then slides what is alive to its bottom. The nursery is empty. The bitmap has a bit for every
// 8 bytes of a live object, so an object's new place follows from the number of bits below it.
class FullCollection final : public Liveness {
 public:
  FullCollection(Heap& heap, Roots& roots, Heap::SoftReferences soft)
      : heap_(heap),
        roots_(roots),
        soft_(soft),
        live_((granule(heap.old_top_) / kWordBits) + 1),
        class_in_use_(heap.layouts_.size()) {}

  void run() {
    roots_.visit_stacks([this](Ref& root) { keep_alive(root); });
    Cells& cells = heap_.cells_;
    for (size_t index = 0; index < cells.objects_.size(); ++index) {
      if (cells.holds_[index] == Cells::Hold::strong) keep_alive(cells.objects_[index]);
    }
    trace();
    settle_references();
    compact();
    roots_.sweep();
  }

  [[nodiscard]] bool is_alive(Ref object) const override {
    const uint32_t bit = granule(object.offset);
    return object && (live_[bit / kWordBits] >> (bit % kWordBits) & 1) != 0;
  }

  [[nodiscard]] bool is_in_use(ClassId id) const override { return class_in_use_[id] != 0; }

  void keep_alive(Ref object) override {
    if (!object || is_alive(object)) return;
    uint32_t bit = granule(object.offset);
    for (uint32_t left = heap_.size_of(object) / kObjectAlignment; left > 0;) {
      const uint32_t count = std::min(left, kWordBits - (bit % kWordBits));
      live_[bit / kWordBits] |= ~uint64_t{0} >> (kWordBits - count) << (bit % kWordBits);
      bit += count;
      left -= count;
    }
    unscanned_.push_back(object);
  }

 private:
  static constexpr uint32_t kWordBits = 64;

  [[nodiscard]] uint32_t granule(uint32_t offset) const { return (offset - heap_.old_start_) / kObjectAlignment; }
  [[nodiscard]] Ref referent_of(Ref reference) const {
    return heap_.get<Ref>(reference, heap_.reference_fields_.referent);
  }
  std::vector<Ref>& discovered(Strength strength) { return discovered_[static_cast<size_t>(strength)]; }

  void trace() {
    do {
      while (!unscanned_.empty()) {
        const Ref object = unscanned_.back();
        unscanned_.pop_back();
        scan(object);
      }
    } while (roots_.trace_classes(*this) || !unscanned_.empty());
  }

  void scan(Ref object) {
    const ClassId id = heap_.class_id(object);
    const Layout& layout = heap_.layouts_[id];
    class_in_use_[id] = 1;
    if (layout.kind == Layout::Kind::mirror) class_in_use_[heap_.get<ClassId>(object, kVmIdOffset)] = 1;
    heap_.for_each_slot(object, layout, [this](uint32_t slot) { keep_alive(load<Ref>(heap_.base_ + slot)); });
    if (layout.strength == Strength::strong) return;

    const bool awaits_finalizer =
        layout.strength == Strength::final && heap_.get<Ref>(object, heap_.reference_fields_.next);
    if (awaits_finalizer || (layout.strength == Strength::soft && soft_ == Heap::SoftReferences::keep)) {
      keep_alive(referent_of(object));
    } else if (referent_of(object)) {
      discovered(layout.strength).push_back(object);
    }
  }

  void clear_dead(Strength strength) {
    for (const Ref reference : std::exchange(discovered(strength), {})) {
      if (is_alive(referent_of(reference))) continue;
      heap_.set(reference, heap_.reference_fields_.referent, Ref{});
      heap_.add_pending_reference(reference);
    }
  }

  // Soft and weak references are cleared before finalizers bring objects back, and phantom references after.
  void settle_references() {
    clear_dead(Strength::soft);
    clear_dead(Strength::weak);
    while (!discovered(Strength::final).empty()) {
      std::vector<Ref> finalizable = std::exchange(discovered(Strength::final), {});
      std::erase_if(finalizable, [this](Ref reference) { return is_alive(referent_of(reference)); });
      for (const Ref reference : finalizable) {
        keep_alive(referent_of(reference));
        heap_.set(reference, heap_.reference_fields_.next, reference);
        heap_.add_pending_reference(reference);
      }
      trace();
    }
    for (const Strength strength : {Strength::soft, Strength::weak, Strength::phantom}) clear_dead(strength);
  }

  [[nodiscard]] Ref new_place(Ref object) const {
    if (!object) return object;
    const uint32_t bit = granule(object.offset);
    const uint64_t below = live_[bit / kWordBits] & ((uint64_t{1} << (bit % kWordBits)) - 1);
    return {word_start_[bit / kWordBits] + (static_cast<uint32_t>(std::popcount(below)) * kObjectAlignment)};
  }

  // The first live object at or after `offset`, or the top of the old space.
  [[nodiscard]] uint32_t next_alive(uint32_t offset) const {
    size_t word = granule(offset) / kWordBits;
    uint64_t bits = live_[word] & (~uint64_t{0} << (granule(offset) % kWordBits));
    while (bits == 0) {
      if (++word == live_.size()) return heap_.old_top_;
      bits = live_[word];
    }
    return static_cast<uint32_t>(heap_.old_start_ + (((word * kWordBits) + std::countr_zero(bits)) * kObjectAlignment));
  }

  void compact() {
    uint32_t top = heap_.old_start_;
    word_start_.reserve(live_.size());
    for (const uint64_t word : live_) {
      word_start_.push_back(top);
      top += std::popcount(word) * kObjectAlignment;
    }
    roots_.visit_stacks([this](Ref& root) { root = new_place(root); });
    for (Ref& object : heap_.cells_.objects_) object = is_alive(object) ? new_place(object) : Ref{};

    const auto update = [this](uint32_t slot) { store(heap_.base_ + slot, new_place(load<Ref>(heap_.base_ + slot))); };
    for (Ref object{next_alive(heap_.old_start_)}; object.offset < heap_.old_top_;) {
      const Layout& layout = heap_.layouts_[heap_.class_id(object)];
      const uint32_t size = heap_.size_of(object);
      heap_.for_each_slot(object, layout, update);
      if (layout.strength != Strength::strong) update(object.offset + heap_.reference_fields_.referent);
      if (const Ref place = new_place(object); place != object) {
        std::memmove(heap_.address(place, 0), heap_.address(object, 0), size);
      }
      object = {next_alive(object.offset + size)};
    }
    heap_.old_top_ = top;
  }

  Heap& heap_;
  Roots& roots_;
  Heap::SoftReferences soft_;
  std::vector<uint64_t> live_;
  std::vector<uint32_t> word_start_;  // where the live data of each word of the bitmap goes
  std::vector<uint8_t> class_in_use_;
  std::vector<Ref> unscanned_;
  std::array<std::vector<Ref>, static_cast<size_t>(Strength::phantom) + 1> discovered_;
};

void Heap::collect_old(Roots& roots, SoftReferences soft) {
  FullCollection(*this, roots, soft).run();
  set_full_collection_threshold();
  ++full_collections_;
}

}  // namespace glassjar
