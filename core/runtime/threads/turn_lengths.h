#pragma once

#include <cstdint>

namespace glassjar {

// How many ticks each contested turn gets, drawn from a schedule's number. A thread's first turns are a few ticks, so
// that the races of small programs show. They grow with the work that it has done, since a switch is not free.
class TurnLengths {
 public:
  explicit TurnLengths(uint32_t schedule = 0);

  // `age` is the ticks of the turns that the thread has used up.
  int32_t draw(uint64_t age);
  // For the stress mode: 0, or the 1 that a thread needs to get past a store.
  int32_t draw_shortest();
  // Extra ticks for a thread that starts another, as starting takes a real system a while.
  [[nodiscard]] int32_t head_start() const;
  void note_used_up() { ++used_up_; }

 private:
  uint64_t state_;
  uint32_t first_limit_;
  uint64_t used_up_ = 0;
};

}  // namespace glassjar
