#include <new>

#include "heap/heap.h"
#include "heap/scanning.h"

namespace glassjar {
namespace {

// What the copying leaves to be done afterwards.
struct Deferred {
  std::vector<uint32_t> slots;
  std::vector<Ref> long_arrays, references;
};

}  // namespace

// Copies what is alive in the nursery to the empty survivor space, and what has survived before, or does not fit, to
// the old space. It goes depth first, which keeps an object beside its parts. A moved object is left with class id 0
// and, in its mark word, its new place.
class YoungCollection {
 public:
  YoungCollection(Heap& heap, Extent to_space, Deferred& deferred)
      : heap_(&heap),
        deferred_(&deferred),
        objects_(heap),
        slots_(deferred.slots),
        from_space_(heap.young_.from_space()),
        survivors_(heap.young_.survivors()),
        to_space_(to_space),
        old_start_(heap.old_start_),
        old_top_(heap.old_top_) {}

  YoungSpace::Outcome run(Roots& roots) {
    roots.visit_stacks([this](Ref& root) { follow_root(root); });
    Cells& cells = heap_->cells_;
    std::erase_if(cells.recently_set_, [&](Cell cell) {
      follow_root(cells.objects_[cell.index]);
      return !heap_->is_young(cells[cell]);
    });
    follow_slots();
    settle_references();
    outcome_.survivor_top = to_space_.start;
    outcome_.promoted_bytes = old_top_ - std::exchange(heap_->old_top_, old_top_);
    return outcome_;
  }

 private:
  void follow_root(Ref& root) {
    ++outcome_.roots;
    if (from_space_.holds(root)) root = moved(root);
  }

  [[gnu::noinline]] void follow_slots() {
    YoungCollection local = *this;
    local.follow_slots_in_registers();
    *this = local;
  }

  [[gnu::always_inline]] void follow_slots_in_registers() {
    // The lambda is inlined, like all that it calls, so that nothing takes this object's address.
    heap_->remembered_.take_each([this] [[gnu::always_inline]] (uint32_t slot) {
      ++outcome_.roots;
      follow_from(slot);
    });
    drain();
    while (!deferred_->long_arrays.empty()) {
      const Extent elements = objects_.elements(deferred_->long_arrays.back());
      deferred_->long_arrays.pop_back();
      for (uint32_t slot = elements.start; slot != elements.end; slot += sizeof(Ref)) follow_from(slot);
    }
  }

  [[gnu::always_inline]] void follow_from(uint32_t slot) {
    const auto target = load<Ref>(objects_.at(slot));
    if (from_space_.holds(target)) {
      slots_.push(slot);
      drain();
    } else {
      remember_if_young(slot, target);
    }
  }

  // Each slot on the stack points into the space that is being emptied.
  [[gnu::always_inline]] void drain() {
    while (!slots_.is_empty()) {
      const uint32_t slot = slots_.pop();
      const Ref copy = moved(load<Ref>(objects_.at(slot)));
      store(objects_.at(slot), copy);
      remember_if_young(slot, copy);
    }
  }

  [[gnu::always_inline]] void remember_if_young(uint32_t slot, Ref target) const {
    if (target.offset - 1 < old_start_ - 1 && slot >= old_start_) heap_->remembered_.add(slot);
  }

  [[gnu::always_inline]] Ref moved(Ref object) {
    uint8_t* const from = objects_.at(object.offset);
    const auto id = load<ClassId>(from);
    if (id == 0) return load<Ref>(from + kMarkOffset);

    const Shape shape = objects_.shape_of(id);
    const uint32_t size = objects_.size_of(object, shape);
    const Ref copy = place_for(object, size);
    copy_bytes(objects_.at(copy.offset), from, size);
    store(from, uint64_t{copy.offset} << 32);

    if (shape.kind != Shape::Kind::plain) [[unlikely]] {
      if (shape.kind == Shape::Kind::primitive_array) return copy;
      if (objects_.is_long_array(copy, shape)) {
        deferred_->long_arrays.push_back(copy);
        return copy;
      }
      if (shape.kind == Shape::Kind::irregular) note_referent(copy, heap_->layout(id).strength);
    }
    objects_.for_each_slot(copy, shape, [this] [[gnu::always_inline]] (uint32_t slot) { note_slot(slot); });
    return copy;
  }

  [[gnu::always_inline]] Ref place_for(Ref object, uint32_t size) {
    if (survivors_.holds(object)) {
      outcome_.second_time_bytes += size;
    } else if (size <= to_space_.bytes()) {
      return {std::exchange(to_space_.start, to_space_.start + size)};
    }
    return {std::exchange(old_top_, old_top_ + size)};
  }

  // In whole blocks, so it may run over the end of the object, into space that is still free.
  [[gnu::always_inline]] static void copy_bytes(uint8_t* to, const uint8_t* from, uint32_t size) {
    using Half = uint64_t __attribute__((vector_size(Heap::kCopyBlockBytes / 2)));
    constexpr uint32_t kWorthACall = 512;
    if (size >= kWorthACall) [[unlikely]] {
      std::memcpy(to, from, size);
      return;
    }
    uint32_t done = 0;
    do {
      const auto first = load<Half>(from + done);
      const auto second = load<Half>(from + done + sizeof(Half));
      store(to + done, first);
      store(to + done + sizeof(Half), second);
      done += Heap::kCopyBlockBytes;
    } while (done < size);
  }

  [[gnu::always_inline]] void note_slot(uint32_t slot) {
    if (from_space_.holds(load<Ref>(objects_.at(slot)))) slots_.push(slot);
  }

  [[gnu::always_inline]] void note_referent(Ref reference, Strength strength) {
    if (strength == Strength::weak || strength == Strength::phantom) {
      deferred_->references.push_back(reference);
    } else if (strength != Strength::strong) {
      note_slot(reference.offset + heap_->reference_fields_.referent);  // left to a full collection
    }
  }

  void settle_references() {
    const uint32_t offset = heap_->reference_fields_.referent;
    for (const Ref reference : deferred_->references) {
      const auto referent = heap_->get<Ref>(reference, offset);
      if (!from_space_.holds(referent)) continue;
      const bool is_alive = heap_->class_id(referent) == 0;
      heap_->set(reference, offset, is_alive ? heap_->get<Ref>(referent, kMarkOffset) : Ref{});
      if (!is_alive) heap_->add_pending_reference(reference);
    }
  }

  Heap* heap_;
  Deferred* deferred_;
  Scanner objects_;
  WorkStack slots_;
  Extent from_space_, survivors_;
  Extent to_space_;  // what is still free of it
  uint32_t old_start_, old_top_;
  YoungSpace::Outcome outcome_;
};

void Heap::collect_young(Roots& roots, Survivors survivors) {
  if (!reserve(young_bytes())) throw std::bad_alloc();
  remembered_.cover(old_top_ + young_bytes());
  peak_used_bytes_ = peak_used_bytes();
  Extent to_space = young_.to_space();
  if (survivors == Survivors::promote) to_space.end = to_space.start;

  Deferred deferred;
  const YoungSpace::Outcome outcome = YoungCollection(*this, to_space, deferred).run(roots);
  if (survivors == Survivors::age) young_.adapt(outcome, young_top_ - young_.nursery().start, max_nursery_bytes());
  young_.note_collection(outcome);
  reopen_nursery();
  ++young_collections_;
}

}  // namespace glassjar
