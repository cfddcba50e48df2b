#include <algorithm>
#include <array>
#include <bit>

#include "heap/heap.h"
#include "heap/live_map.h"
#include "heap/scanning.h"

namespace glassjar {

// Marks the old space, then slides what is alive to its bottom. The young spaces are empty.
class FullCollection final : public Liveness {
 public:
  FullCollection(Heap& heap, Roots& roots, Heap::Thoroughness thoroughness)
      : heap_(heap),
        roots_(roots),
        thoroughness_(thoroughness),
        live_(live_words_, {heap.old_start_, heap.old_top_}),
        class_in_use_(heap.layouts_.size()) {}

  void run() {
    roots_.visit_stacks([this](Ref& root) { keep_alive(root); });
    Cells& cells = heap_.cells_;
    for (size_t index = 0; index < cells.objects_.size(); ++index) {
      if (cells.holds_[index] == Cells::Hold::strong) keep_alive(cells.objects_[index]);
    }
    trace();
    settle_references();
    for (Ref& object : cells.objects_) {
      if (!is_alive(object)) object = {};
    }
    if (plan_places()) {
      compact();
    } else {
      fill_gaps();
    }
    roots_.sweep();
  }

  [[nodiscard]] bool is_alive(Ref object) const override { return object && live_.has(object); }
  [[nodiscard]] bool is_in_use(ClassId id) const override { return class_in_use_[id] != 0; }

  void keep_alive(Ref object) override {
    if (object && live_.claim(object)) unscanned_.push(object.offset);
  }

 private:
  [[nodiscard]] Ref referent_of(Ref reference) const {
    return heap_.get<Ref>(reference, heap_.reference_fields_.referent);
  }
  std::vector<Ref>& discovered(Strength strength) { return discovered_[static_cast<size_t>(strength)]; }

  void trace() {
    do {
      scan_all();
    } while (roots_.trace_classes(*this) || !unscanned_.is_empty());
  }

  // Marking reads an object only when it comes off the stack, and so only once.
  [[gnu::noinline]] void scan_all() {
    const Scanner objects(heap_);
    const LiveMap live = live_;
    uint8_t* const class_in_use = class_in_use_.data();
    WorkStack unscanned = unscanned_;
    const auto follow = [&] [[gnu::always_inline]] (uint32_t slot) {
      const auto object = load<Ref>(objects.at(slot));
      if (object && live.claim(object)) unscanned.push(object.offset);
    };
    std::vector<Extent> long_arrays;

    for (Extent elements;;) {
      while (!unscanned.is_empty()) {
        const Ref object{unscanned.pop()};
        const auto id = load<ClassId>(objects.at(object.offset));
        const Shape shape = objects.shape_of(id);
        class_in_use[id] = 1;
        live.add(object, objects.size_of(object, shape));
        if (objects.is_long_array(object, shape)) [[unlikely]] {
          long_arrays.push_back(objects.elements(object));
          continue;
        }
        objects.for_each_slot(object, shape, follow);
        if (shape.kind == Shape::Kind::irregular && note_irregular(object)) [[unlikely]]
          follow(object.offset + heap_.reference_fields_.referent);
      }
      if (elements.bytes() == 0) {
        if (long_arrays.empty()) break;
        elements = long_arrays.back();
        long_arrays.pop_back();
      }
      // A few at a time, so that the processor waits for their bits together.
      constexpr uint32_t kBatchBytes = 16 * sizeof(Ref);
      const uint32_t first = std::exchange(elements.start, elements.start + std::min(elements.bytes(), kBatchBytes));
      for (uint32_t slot = elements.start; slot != first;) follow(slot -= sizeof(Ref));
    }
    unscanned_ = unscanned;
  }

  // True for a Reference that keeps its referent alive.
  bool note_irregular(Ref object) {
    const Layout& layout = heap_.layouts_[heap_.class_id(object)];
    if (layout.kind == Layout::Kind::mirror) class_in_use_[heap_.get<ClassId>(object, kVmIdOffset)] = 1;
    if (layout.strength == Strength::strong) return false;
    if (layout.strength == Strength::final && heap_.get<Ref>(object, heap_.reference_fields_.next)) return true;
    if (layout.strength == Strength::soft && thoroughness_ != Heap::Thoroughness::clear_soft_references) return true;
    if (referent_of(object)) discovered(layout.strength).push_back(object);
    return false;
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

  // False where moving everything would win too little.
  bool plan_places() {
    uint32_t top = heap_.old_start_;
    word_start_.reserve(live_words_.size());
    for (const uint64_t word : live_words_) {
      word_start_.push_back(top);
      top += std::popcount(word) * kObjectAlignment;
    }
    constexpr uint32_t kTolerableShare = 12;
    return thoroughness_ != Heap::Thoroughness::quick || heap_.old_top_ - top > heap_.old_bytes() / kTolerableShare;
  }

  // The dead may belong to classes that are about to be unloaded, so they become gaps that can be walked over.
  void fill_gaps() {
    for (uint32_t gap = heap_.old_start_; gap != heap_.old_top_;) {
      const Extent run = live_.next_run(gap);
      if (run.start != gap) store(heap_.base_ + gap, uint64_t{run.start - gap} << 32);
      gap = run.end;
    }
  }

  [[gnu::noinline]] void compact() {
    const Scanner objects(heap_);
    const LiveMap live = live_;
    const uint32_t* const word_start = word_start_.data();
    const Extent first_run = live.next_run(heap_.old_start_);
    const uint32_t first_gap = first_run.start == heap_.old_start_ ? first_run.end : heap_.old_start_;
    const auto new_place = [=] [[gnu::always_inline]] (uint32_t offset) {
      return word_start[live.word_of(offset)] + live.live_bytes_below(offset);
    };
    const auto update = [=] [[gnu::always_inline]] (void* slot) {
      if (const auto offset = load<uint32_t>(slot); offset >= first_gap) store(slot, new_place(offset));
    };
    roots_.visit_stacks([update](Ref& root) { update(&root); });
    for (Ref& object : heap_.cells_.objects_) update(&object);

    uint32_t top = heap_.old_start_;
    for (Extent run = first_run; run.bytes() != 0; run = live.next_run(run.end)) {
      for (Ref object{run.start}; object.offset != run.end;) {
        const Shape shape = objects.shape_of(load<ClassId>(objects.at(object.offset)));
        objects.for_each_slot_and_referent(object, shape,
                                           [&] [[gnu::always_inline]] (uint32_t slot) { update(objects.at(slot)); });
        object.offset += objects.size_of(object, shape);
      }
      if (top != run.start) std::memmove(objects.at(top), objects.at(run.start), run.bytes());
      top += run.bytes();
    }
    heap_.old_top_ = top;
  }

  Heap& heap_;
  Roots& roots_;
  Heap::Thoroughness thoroughness_;
  std::vector<uint64_t> live_words_;
  LiveMap live_;
  std::vector<uint32_t> word_start_;  // where the live data of each word of the map goes
  std::vector<uint8_t> class_in_use_;
  std::vector<uint32_t> unscanned_storage_;
  WorkStack unscanned_{unscanned_storage_};
  std::array<std::vector<Ref>, static_cast<size_t>(Strength::phantom) + 1> discovered_;
};

void Heap::collect_old(Roots& roots, Thoroughness thoroughness) {
  if (young_bytes() != 0) collect_young(roots, Survivors::promote);
  const uint64_t before = old_bytes();
  FullCollection(*this, roots, thoroughness).run();
  pace_.note_full_collection(before, old_bytes());
  ++full_collections_;
}

}  // namespace glassjar
