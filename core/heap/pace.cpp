#include "heap/pace.h"

#include <algorithm>

namespace glassjar {
namespace {

constexpr uint64_t kMinOldBytes = 20 << 20;
constexpr uint64_t kYoungAllowanceBytes = 20 << 20;
constexpr uint64_t kMinNurseryBytesAllowed = 16 << 20, kBuildingNurseryBytes = 8 << 20;
constexpr uint64_t kMaxPostponedBytes = 96 << 20;

}  // namespace

void Pace::note_full_collection(uint64_t bytes_before, uint64_t bytes_after) {
  live_bytes_ = bytes_after;
  large_bytes_ = 0;
  most_bytes_ = std::max(most_bytes_, bytes_before);
  is_growing_ = bytes_after > bytes_before / 4 * 3;
}

uint64_t Pace::old_bytes_allowed(const YoungSpace& young) const {
  const uint64_t all = (live_bytes_ * 5 / 2) + kYoungAllowanceBytes;
  uint64_t allowed = std::max({all - std::min<uint64_t>(all, young.bytes_in_use()), live_bytes_ * 2, kMinOldBytes});
  // While the program only builds, another marking would find as little as the last.
  if (only_builds(young)) allowed += std::min(live_bytes_ * 3 / 2, kMaxPostponedBytes);
  // Pages that have been touched are not given back, so they cost nothing more. A collection comes when the space has
  // passed its allowance, by up to a nursery, which must not add to the next allowance.
  const uint64_t touched = most_bytes_ - std::min<uint64_t>(most_bytes_, young.bytes_in_use());
  return std::max(allowed + large_bytes_, touched);
}

// What is there to stay is copied from a nursery of any size, and sooner from one that fits the cache.
uint64_t Pace::nursery_bytes_allowed(const YoungSpace& young) const {
  return only_builds(young) ? kBuildingNurseryBytes : std::max(live_bytes_ / 3, kMinNurseryBytesAllowed);
}

}  // namespace glassjar
