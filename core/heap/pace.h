#pragma once

#include <cstdint>

#include "heap/young_space.h"

namespace glassjar {

// How much memory the heap may take between full collections, given what the last one found alive. The young spaces
// and the old one share it.
class Pace {
 public:
  void note_full_collection(uint64_t bytes_before, uint64_t bytes_after);
  // So that the object which brought on a full collection does not bring on the next.
  void allow_large_object(uint64_t bytes) { large_bytes_ = bytes; }

  [[nodiscard]] uint64_t old_bytes_allowed(const YoungSpace& young) const;
  [[nodiscard]] uint64_t nursery_bytes_allowed(const YoungSpace& young) const;

 private:
  [[nodiscard]] bool only_builds(const YoungSpace& young) const { return is_growing_ && young.mostly_survives(); }

  uint64_t live_bytes_ = 0, large_bytes_ = 0;
  uint64_t most_bytes_ = 0;  // that the old space has had
  bool is_growing_ = true;
};

}  // namespace glassjar
