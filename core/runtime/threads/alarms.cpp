#include "runtime/threads/alarms.h"

#include <algorithm>
#include <ranges>

namespace glassjar {
namespace {

// No real wait is shorter, and a thread that polls must let the plan's time pass.
constexpr int64_t kShortestWaitNanos = 100'000;
constexpr int64_t kMaxDelayNanos = 100'000'000;

int64_t later(int64_t time, int64_t nanos) { return time + std::min(nanos, (INT64_MAX / 2) - time); }

}  // namespace

void Alarms::set(Thread& thread, int64_t now, int64_t nanos) {
  thread.deadline = later(now, nanos);
  thread.planned_deadline = later(planned_now_, std::max(nanos, kShortestWaitNanos));
  by_clock_[{*thread.deadline, thread.id}] = &thread;
  by_plan_[{thread.planned_deadline, thread.id}] = &thread;
}

void Alarms::cancel(Thread& thread) {
  if (!thread.deadline) return;
  by_clock_.erase({*std::exchange(thread.deadline, {}), thread.id});
  by_plan_.erase({thread.planned_deadline, thread.id});
}

int64_t Alarms::next_planned_deadline() const {
  int64_t latest = first_deadline();
  for (const auto& [key, thread] : by_plan_) {
    if (key.first != by_plan_.begin()->first.first) break;
    latest = std::max(latest, *thread->deadline);
  }
  return latest;
}

bool Alarms::plan_has_drifted() const { return next_planned_deadline() - first_deadline() > kMaxDelayNanos; }

void Alarms::plan_by_clock(int64_t now) {
  planned_now_ = now;
  by_plan_ = by_clock_;
  for (Thread* thread : by_plan_ | std::views::values) thread->planned_deadline = *thread->deadline;
}

Thread* Alarms::take(Thread& thread) {
  planned_now_ = std::max(planned_now_, thread.planned_deadline);
  cancel(thread);
  return &thread;
}

std::vector<Thread*> Alarms::take_next_planned() {
  std::vector<Thread*> taken;
  const int64_t next = by_plan_.begin()->first.first;
  while (!empty() && by_plan_.begin()->first.first == next) taken.push_back(take(*by_plan_.begin()->second));
  return taken;
}

std::vector<Thread*> Alarms::take_expired(int64_t now) {
  std::vector<Thread*> taken;
  while (!empty() && first_deadline() <= now) taken.push_back(take(*by_clock_.begin()->second));
  return taken;
}

}  // namespace glassjar
