#include "heap/heap.h"

#include <algorithm>
#include <new>

#include "heap/scanning.h"

namespace glassjar {
namespace {

// Zeroed just before it is used, the nursery is still in the processor's cache.
constexpr uint32_t kZeroingStepBytes = 64 << 10;
// A program that catches OutOfMemoryError may allocate a little to deal with it, though not for ever.
constexpr uint32_t kGraceBytes = 256 << 10;
constexpr uint64_t kMaxOverdraftBytes = 4 << 20;
constexpr uint64_t kStressedYoungCollectionsPerFull = 4096;

}  // namespace

ClassId Heap::add_layout(Layout layout) {
  shapes_.push_back(Shape::of(layout));
  layouts_.push_back(std::move(layout));
  return static_cast<ClassId>(layouts_.size() - 1);
}

bool Heap::starts_old(uint64_t bytes) const {
  return bytes >= kLargeObjectBytes && bytes > young_.nursery().bytes() / 4;
}

uint64_t Heap::full_collection_threshold() const { return std::min(pace_.old_bytes_allowed(young_), old_limit()); }

// Near the limit, a large nursery would let the heap pass it by as much.
uint64_t Heap::max_nursery_bytes() const {
  return std::min(pace_.nursery_bytes_allowed(young_), old_limit() - std::min(old_bytes(), old_limit()));
}

bool Heap::has_room_for(uint64_t bytes) const {
  if (!starts_old(bytes)) return young_top_ + bytes <= quota_end_;
  return old_bytes() + bytes <= full_collection_threshold() && old_top_ + bytes + most_promoted() <= capacity_;
}

void Heap::reopen_nursery() {
  young_top_ = zeroed_end_ = young_.nursery().start;
  set_nursery_quota(stressed_ ? 0 : young_.nursery().bytes());
  collection_is_due_ = false;
}

void Heap::set_nursery_quota(uint32_t bytes) {
  quota_end_ = young_.nursery().start + std::min(bytes, young_.nursery().bytes());
  young_limit_ = std::min(zeroed_end_, quota_end_);
}

void Heap::zero_nursery_to(uint32_t end) {
  if (end <= zeroed_end_) return;
  end = std::max(end, std::min(zeroed_end_ + kZeroingStepBytes, quota_end_));
  std::memset(base_ + zeroed_end_, 0, end - zeroed_end_);
  zeroed_end_ = end;
  young_limit_ = std::min(zeroed_end_, quota_end_);
}

bool Heap::extend_nursery(uint32_t bytes) {
  if (uint64_t{young_top_} + bytes > quota_end_) return false;
  zero_nursery_to(young_top_ + bytes);
  return true;
}

Ref Heap::allocate(ClassId id, uint32_t bytes) {
  if (bytes < kLargeObjectBytes) {
    if (const Ref quick = try_allocate(id, bytes)) return quick;
  }
  Ref object;
  if (!starts_old(bytes) && young_top_ + bytes <= young_.nursery().end) {
    object = {young_top_};
    young_top_ += bytes;
    zero_nursery_to(young_top_);
    if (young_top_ > quota_end_) collection_is_due_ = true;
  } else {
    if (!reserve(bytes)) throw std::bad_alloc();
    object = {old_top_};
    old_top_ += bytes;
    remembered_.cover(old_top_);
    std::memset(address(object, 0), 0, bytes);
    if (!starts_old(bytes) || old_bytes() > full_collection_threshold()) collection_is_due_ = true;
  }
  set(object, 0, id);
  return object;
}

bool Heap::make_room(Roots& roots, uint64_t bytes) {
  bytes = std::min<uint64_t>(bytes, UINT32_MAX);
  if (reservation_ == Reservation::due) {
    reserve_for_good(roots, bytes);
  } else {
    collect_young(roots, Survivors::age);
  }
  const uint64_t large = starts_old(bytes) ? bytes : 0;
  // The old space keeps room for all that is young, so that a young collection cannot fail.
  const auto fits_under = [&](uint64_t limit) {
    return old_bytes() + large <= limit && reserve(large + most_promoted());
  };

  const bool stress_is_due = stressed_ && young_collections_ % kStressedYoungCollectionsPerFull == 0;
  if (stress_is_due || !fits_under(full_collection_threshold())) {
    const bool has_plenty = !stressed_ && old_bytes() + large <= old_limit() / 2;
    collect_old(roots, has_plenty ? Thoroughness::quick : Thoroughness::compact);
    if (!fits_under(old_limit())) collect_old(roots, Thoroughness::clear_soft_references);
    if (!fits_under(old_limit())) {
      if (old_bytes() > old_limit()) set_nursery_quota(kGraceBytes);
      if (old_bytes() > old_limit() + kMaxOverdraftBytes) set_nursery_quota(0);
      return false;
    }
    pace_.allow_large_object(large);
  }
  if (stressed_) set_nursery_quota(static_cast<uint32_t>(bytes - large));
  return true;
}

void Heap::collect_fully(Roots& roots) {
  collect_young(roots, Survivors::promote);
  collect_old(roots, Thoroughness::compact);
}

void Heap::collect_at_every_allocation() {
  stressed_ = true;
  set_nursery_quota(0);
}

void Heap::remember(uint32_t slot) { remembered_.add(slot); }

void Heap::remember_range(Ref holder, uint32_t offset, uint32_t count) {
  if (is_young(holder)) return;
  const uint8_t* const base = base_;
  const Extent young{1, old_start_};
  for (uint32_t slot = holder.offset + offset; count-- > 0; slot += sizeof(Ref)) {
    if (young.holds(load<Ref>(base + slot))) remembered_.add(slot);
  }
}

Ref Heap::clone(Ref object) {
  const uint32_t size = size_of(object);
  const Ref copy = allocate(class_id(object), size);
  std::memcpy(address(copy, kHeaderSize), address(object, kHeaderSize), size - kHeaderSize);
  if (!is_young(copy)) {
    Scanner(*this).for_each_slot(copy, shapes_[class_id(copy)], [&](uint32_t slot) {
      if (is_young(load<Ref>(base_ + slot))) remembered_.add(slot);
    });
  }
  return copy;
}

void Heap::for_each_object(const std::function<void(Ref)>& visit) const {
  for (const Extent space : {young_.survivors(), {young_.nursery().start, young_top_}, {old_start_, old_top_}}) {
    for (Ref next{space.start}; next.offset < space.end;) {
      // A gap has class id 0, and its size in the mark word.
      const bool is_gap = class_id(next) == 0;
      if (!is_gap) visit(next);
      next.offset += is_gap ? get<uint32_t>(next, kMarkOffset) : size_of(next);
    }
  }
}

int32_t Heap::identity_hash(Ref object) {
  auto mark = get<uint32_t>(object, kMarkOffset);
  // A seeded xorshift, so that every run of a program sees the same hashes.
  while (mark >> kHashShift == 0) {
    hash_state_ ^= hash_state_ << 13;
    hash_state_ ^= hash_state_ >> 17;
    hash_state_ ^= hash_state_ << 5;
    mark |= hash_state_ << kHashShift;
    set(object, kMarkOffset, mark);
  }
  return static_cast<int32_t>(mark >> kHashShift);
}

void Heap::add_pending_reference(Ref reference) {
  set(reference, reference_fields_.discovered, cells_[pending_references_]);
  cells_.set(pending_references_, reference);
}

Ref Heap::take_pending_references() {
  const Ref first = cells_[pending_references_];
  cells_.set(pending_references_, {});
  return first;
}

uint64_t Heap::used_bytes() const {
  const uint64_t all = old_bytes() + young_bytes();
  return std::min(all - std::min(all, off_heap_bytes_), max_bytes_);
}

uint64_t Heap::committed_bytes() const {
  return std::clamp(full_collection_threshold() + young_.bytes_in_use(), used_bytes(), max_bytes_);
}

}  // namespace glassjar
