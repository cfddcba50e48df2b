#include "heap/young_space.h"

#include <algorithm>

namespace glassjar {
namespace {

constexpr uint32_t kFirstObject = 64;
// A root costs a collection about as much as copying this much.
constexpr uint64_t kBytesPerRoot = 16;
// The nursery doubles when a collection copies more than one byte in so many, and halves below one in so many.
constexpr uint64_t kGrowingShare = 48, kShrinkingShare = 512;
constexpr uint32_t kCollectionsWithoutAgeing = 8;

uint32_t aligned_down(uint64_t bytes) { return static_cast<uint32_t>(bytes & ~uint64_t{kFirstObject - 1}); }

bool is_most_of(uint64_t part, uint64_t whole) { return part * 3 > whole * 2; }

}  // namespace

YoungSpace::YoungSpace(uint32_t end, uint32_t nursery_bytes)
    : end_(end),
      min_nursery_bytes_(aligned_down(std::min(nursery_bytes, end - (2 * survivor_room())))),
      nursery_{survivor_room(), survivor_room() + min_nursery_bytes_},
      survivors_{kFirstObject, kFirstObject} {}

uint32_t YoungSpace::survivor_room() const { return aligned_down(end_ / 8); }

uint32_t YoungSpace::survivor_limit() const { return std::min(survivor_room() - kFirstObject, nursery_.bytes() / 3); }

Extent YoungSpace::from_space() const {
  return survivors_are_below() ? Extent{survivors_.start, nursery_.end} : Extent{nursery_.start, survivors_.end};
}

// The limit leaves a gap above the space, for copies that run over.
Extent YoungSpace::to_space() const {
  const uint32_t start = survivors_are_below() ? end_ - survivor_room() : kFirstObject;
  return {start, start + (collections_without_ageing_ > 0 ? 0 : survivor_limit() - kFirstObject)};
}

void YoungSpace::note_collection(const Outcome& outcome) { survivors_ = {to_space().start, outcome.survivor_top}; }

void YoungSpace::adapt(const Outcome& outcome, uint32_t allocated_bytes, uint64_t max_nursery_bytes) {
  const uint64_t copied = uint64_t{outcome.survivor_top - to_space().start} + outcome.promoted_bytes;
  const uint64_t work = copied + (outcome.roots * kBytesPerRoot);
  mostly_survives_ = is_most_of(copied - outcome.second_time_bytes, allocated_bytes);

  // What lives through two collections is copied twice for nothing.
  if (collections_without_ageing_ > 0) {
    --collections_without_ageing_;
  } else if (survivors_.bytes() > survivor_limit() / 4 && is_most_of(outcome.second_time_bytes, survivors_.bytes())) {
    collections_without_ageing_ = kCollectionsWithoutAgeing;
  }

  uint64_t bytes = nursery_.bytes();
  if (allocated_bytes > bytes / 2 && work > allocated_bytes / kGrowingShare) bytes *= 2;
  if (work < allocated_bytes / kShrinkingShare) bytes /= 2;
  bytes = std::min<uint64_t>({bytes, max_nursery_bytes, end_ - (2 * survivor_room())});
  nursery_.end = nursery_.start + std::max(aligned_down(bytes), min_nursery_bytes_);
}

}  // namespace glassjar
