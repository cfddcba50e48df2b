#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "runtime/threads/thread.h"

namespace glassjar {

// The threads that will wake by themselves. Each has a deadline by the host's clock, before which it never wakes, and
// a place in a plan in which only waiting takes time. The plan gives an order that is the same on every machine.
class Alarms {
 public:
  // With the thread's id, so that equal times keep an order.
  using Queue = std::map<std::pair<int64_t, uint64_t>, Thread*>;

  void set(Thread& thread, int64_t now, int64_t nanos);
  void cancel(Thread& thread);

  [[nodiscard]] bool empty() const { return by_clock_.empty(); }
  [[nodiscard]] const Queue& by_clock() const { return by_clock_; }
  [[nodiscard]] int64_t first_deadline() const { return by_clock_.begin()->first.first; }
  // When all the threads that are next in the plan may wake.
  [[nodiscard]] int64_t next_planned_deadline() const;
  // Whether keeping to the plan would make some thread noticeably late.
  [[nodiscard]] bool plan_has_drifted() const;
  void plan_by_clock(int64_t now);

  // Both cancel the alarms that they return.
  std::vector<Thread*> take_next_planned();
  std::vector<Thread*> take_expired(int64_t now);

 private:
  Thread* take(Thread& thread);

  Queue by_clock_, by_plan_;
  int64_t planned_now_ = 0;
};

}  // namespace glassjar
