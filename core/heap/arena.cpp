// The arena's memory. A move costs a copy and all compiled code, while pages cost nothing until they are touched. So a
// heap starts small, as a short program or a snapshot wants it, and its first collection reserves all it may need.
#include <algorithm>
#include <cstdlib>
#include <new>
#include <optional>

#include "heap/headroom.h"
#include "heap/heap.h"
#include "heap/scanning.h"

namespace glassjar {
namespace {

constexpr uint64_t kMaxArenaBytes = (uint64_t{4} << 30) - (16 << 20);
// Natively there is no compiled code, and realloc moves pages without copying them.
constexpr bool kIsWasm = sizeof(void*) == sizeof(uint32_t);
// More than this would leave too few of wasm's 4 GB for the rest of a program that never fills its heap. Such a heap
// first gets an arena that can still be moved, for which it needs its old place and its new one at once.
constexpr uint64_t kMaxEarlyReservationBytes = uint64_t{3328} << 20;
constexpr uint64_t kMovableArenaBytes = 640 << 20;
constexpr uint64_t kLargeArenaBytes = 128 << 20;
constexpr uint64_t kRetreatBytes = 64 << 20;
constexpr uint64_t kMinYoungBytes = 512 << 10, kMaxFirstYoungBytes = 8 << 20, kMaxYoungBytes = 64 << 20;

uint32_t young_end_for(uint64_t max_bytes, uint64_t most) {
  return static_cast<uint32_t>(align_object(std::clamp(max_bytes / 8, kMinYoungBytes, most)));
}

uint32_t first_young_end(uint64_t max_bytes) { return young_end_for(max_bytes, kMaxFirstYoungBytes); }

// Writing to a page makes the system find memory for it, and reading does not.
void zero_touched_pages(std::span<uint8_t> bytes) {
  static constexpr size_t kPageBytes = 4096;
  for (size_t start = 0; start < bytes.size(); start += kPageBytes) {
    const std::span page = bytes.subspan(start, std::min(kPageBytes, bytes.size() - start));
    if (std::ranges::fold_left(page, uint8_t{0}, std::bit_or<uint8_t>()) != 0) std::ranges::fill(page, 0);
  }
}

}  // namespace

Heap::Heap(uint64_t max_bytes, uint64_t expected_bytes)
    : old_start_(first_young_end(max_bytes)),
      old_top_(old_start_),
      young_(old_start_, old_start_ / 2),
      capacity_(2 * uint64_t{old_start_}),
      max_bytes_(std::min(max_bytes, kMaxArenaBytes)),
      expected_bytes_(expected_bytes),
      pending_references_(cells_.add({}, Cells::Hold::strong)) {
  base_ = static_cast<uint8_t*>(std::calloc(capacity_ + kCopyBlockBytes, 1));
  if (base_ == nullptr) throw std::bad_alloc();
  reopen_nursery();
}

Heap::~Heap() { std::free(base_); }

bool Heap::suits(uint64_t max_bytes) const { return first_young_end(max_bytes) == old_start_; }

void Heap::set_max_bytes(uint64_t max_bytes) {
  max_bytes_ = std::min(max_bytes, kMaxArenaBytes);
  reservation_ = Reservation::due;
}

void Heap::zero_free_space() {
  zero_touched_pages({base_, old_start_});
  zero_touched_pages({base_ + old_top_, base_ + capacity_});
}

std::vector<std::span<const uint8_t>> Heap::idle_memory() const {
  const auto between = [this](uint64_t start, uint64_t end) { return std::span(base_ + start, base_ + end); };
  const Extent allocated{young_.nursery().start, std::max(young_top_, zeroed_end_)};
  const auto [lower, upper] = std::ranges::minmax({allocated, young_.survivors()}, {}, &Extent::start);
  return {between(lower.end, upper.start), between(upper.end, old_start_), between(old_top_, capacity_),
          remembered_.reserved_memory()};
}

// Asks for as much as is worth having, and then for less, down to `needed`.
bool Heap::take_arena(uint64_t needed, const std::function<void*(uint64_t)>& ask) {
  if (needed > kMaxArenaBytes) return false;
  const uint64_t most_ever_needed = old_limit() + (3 * uint64_t{young_end_for(max_bytes_, kMaxYoungBytes)});
  const uint64_t ample = std::min(std::max(most_ever_needed, needed + (needed / 8)), kMaxArenaBytes);
  const bool is_large = needed > kLargeArenaBytes;
  uint64_t wanted = std::min(needed * (reservation_ == Reservation::made ? 5 : 2), ample);
  if (kIsWasm && is_large) {
    wanted = ample;
  } else if (kIsWasm && reservation_ == Reservation::made) {
    wanted =
        std::max(needed, std::min(ample <= kMaxEarlyReservationBytes ? ample : kMovableArenaBytes, expected_bytes_));
  }

  std::optional<Headroom> headroom;
  if (wanted > kLargeArenaBytes && !headroom.emplace().is_there() && is_large) return false;
  while (true) {
    try {
      remembered_.reserve(wanted);
      if (void* arena = ask(wanted + kCopyBlockBytes)) {
        base_ = static_cast<uint8_t*>(arena);
        capacity_ = wanted;
        return true;
      }
    } catch (const std::bad_alloc&) {
      // Less may fit.
    }
    if (wanted == needed) return false;
    // What is only taken in advance must not use up a small device's memory.
    wanted -= std::min(wanted - needed, is_large ? kRetreatBytes : wanted / 2);
  }
}

bool Heap::reserve(uint64_t old_bytes_to_add) {
  const uint64_t needed = old_top_ + old_bytes_to_add;
  return needed <= capacity_ || take_arena(needed, [this](uint64_t bytes) { return std::realloc(base_, bytes); });
}

// Also makes room for the young spaces to grow, by putting the old space higher.
void Heap::reserve_for_good(Roots& roots, uint64_t old_bytes_to_add) {
  collect_young(roots, Survivors::promote);
  reservation_ = Reservation::made;
  const uint32_t distance = young_end_for(max_bytes_, kMaxYoungBytes) - old_start_;
  uint8_t* const first_base = base_;
  // A request that is about to be refused must not size the arena.
  const uint64_t needed = uint64_t{old_top_} + distance + (old_bytes_to_add <= old_limit() ? old_bytes_to_add : 0);
  if (!take_arena(needed, [](uint64_t bytes) { return std::malloc(bytes); })) return;

  std::memcpy(base_ + old_start_ + distance, first_base + old_start_, old_bytes());
  std::free(first_base);
  young_ = YoungSpace(old_start_ + distance, young_.nursery().bytes());
  std::memset(base_, 0, young_.survivors().start);  // what lies at null
  old_start_ += distance;
  old_top_ += distance;
  remembered_.cover(old_top_);
  reopen_nursery();
  shift_references(roots, distance);
  ++full_collections_;  // for those who go by addresses
}

void Heap::shift_references(Roots& roots, uint32_t distance) {
  const auto shift = [distance](void* slot) {
    if (const auto offset = load<uint32_t>(slot)) store(slot, offset + distance);
  };
  roots.visit_stacks([&](Ref& root) { shift(&root); });
  for (Ref& object : cells_.objects_) shift(&object);
  const Scanner objects(*this);
  for_each_object([&](Ref object) {
    objects.for_each_slot_and_referent(object, shapes_[class_id(object)],
                                       [&](uint32_t slot) { shift(objects.at(slot)); });
  });
}

}  // namespace glassjar
