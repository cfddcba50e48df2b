#pragma once

#include <cstdint>

#include "heap/layout.h"

namespace glassjar {

// Arena offsets from `start` up to `end`.
struct Extent {
  uint32_t start = 0, end = 0;

  [[nodiscard]] uint32_t bytes() const { return end - start; }
  [[nodiscard, gnu::always_inline]] bool holds(Ref object) const { return object.offset - start < end - start; }
};

// The bottom of the arena: a survivor space, the nursery, and another survivor space. With the nursery in the middle,
// what a collection empties is one extent. Each space uses only the start of its room, as much as the program's
// collections show to be worth the pages.
class YoungSpace {
 public:
  // What a young collection did.
  struct Outcome {
    uint32_t survivor_top = 0;
    uint32_t promoted_bytes = 0;
    uint32_t second_time_bytes = 0;  // of those, what came from the survivor space
    uint32_t roots = 0;              // on the stacks and in the old space
  };

  YoungSpace(uint32_t end, uint32_t nursery_bytes);

  [[nodiscard]] uint32_t end() const { return end_; }
  [[nodiscard]] Extent nursery() const { return nursery_; }
  [[nodiscard]] Extent survivors() const { return survivors_; }
  [[nodiscard]] Extent from_space() const;
  // Where the next collection puts what survives for the first time. It is empty while that does not pay.
  [[nodiscard]] Extent to_space() const;
  [[nodiscard]] uint32_t bytes_in_use() const { return nursery_.bytes() + (2 * survivor_limit()); }
  [[nodiscard]] bool mostly_survives() const { return mostly_survives_; }

  void note_collection(const Outcome& outcome);
  // Before `note_collection`, fits the sizes to what became of `allocated_bytes`.
  void adapt(const Outcome& outcome, uint32_t allocated_bytes, uint64_t max_nursery_bytes);

 private:
  [[nodiscard]] uint32_t survivor_room() const;
  [[nodiscard]] uint32_t survivor_limit() const;
  [[nodiscard]] bool survivors_are_below() const { return survivors_.start < nursery_.start; }

  uint32_t end_;
  uint32_t min_nursery_bytes_;
  Extent nursery_, survivors_;
  uint32_t collections_without_ageing_ = 0;
  bool mostly_survives_ = false;
};

}  // namespace glassjar
