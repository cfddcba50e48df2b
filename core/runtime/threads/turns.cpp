// The scheduler's policy: whose turn comes next, how long it is, and when sleepers wake.
#include <algorithm>

#include "runtime/runtime.h"
#include "runtime/threads/thread_watcher.h"

namespace glassjar {
namespace {

constexpr int32_t kLoneTurnTicks = 200'000, kHousekeeperTicks = 20'000;
// A program that runs for this long without waiting is busy, and its sleepers wake by the clock.
constexpr uint64_t kBusyTicks = 400'000;
// What a switch counts for in that, so that threads that only yield or hand over are busy too.
constexpr int32_t kSwitchTicks = 200;
// A chore that runs the program's own code may wait for another thread, and then stops being free.
constexpr int32_t kChoreTicks = 5'000'000;
constexpr uint64_t kTurnsPerGlance = 64;

}  // namespace

int64_t Scheduler::glance_at_clock() const { return runtime_.host.glance_nanos(); }

bool Scheduler::yields_at_every_chance() const { return runtime_.has_booted && runtime_.options.yield_at_every_chance; }

void Scheduler::wake_sleepers() {
  const auto wake_each = [this](const std::vector<Thread*>& threads) {
    for (Thread* thread : threads) wake(*thread);
  };
  if (!housekeepers_alarms_.empty() && (ready_.size() <= 1 || counted_turns_ % kTurnsPerGlance == 0))
    wake_each(housekeepers_alarms_.take_expired(glance_at_clock()));
  if (!ready_.empty()) return;
  busy_ticks_ = 0;
  if (alarms_.empty()) return;
  if (alarms_.plan_has_drifted()) {
    const int64_t now = runtime_.host.monotonic_nanos();
    alarms_.plan_by_clock(now);
    wake_each(alarms_.take_expired(now));
  }
  // Who is next does not depend on when the host asks.
  if (ready_.empty() && alarms_.next_planned_deadline() <= glance_at_clock()) wake_each(alarms_.take_next_planned());
}

std::optional<int64_t> Scheduler::nanos_to_next_deadline() const {
  if (alarms_.empty() && housekeepers_alarms_.empty()) return {};
  const int64_t next = std::min(alarms_.empty() ? INT64_MAX : alarms_.next_planned_deadline(),
                                housekeepers_alarms_.empty() ? INT64_MAX : housekeepers_alarms_.first_deadline());
  return std::max<int64_t>(next - glance_at_clock(), 0);
}

Thread* Scheduler::current() {
  if (running_ != nullptr) return running_;
  wake_sleepers();
  if (!ready_housekeepers_.empty() && (housekeepers_due_ > 0 || ready_.empty())) {
    begin_turn(ready_housekeepers_);
  } else if (!ready_.empty()) {
    begin_turn(ready_);
  }
  return running_;
}

void Scheduler::begin_turn(std::deque<Thread*>& queue) {
  charge_turn();
  running_ = queue.front();
  queue.pop_front();
  revises_fuel_ = false;
  if (running_->is_housekeeper) {
    turn_ = {.length = std::max(housekeepers_length_, kHousekeeperTicks)};
  } else {
    // A sleeper or a reader can join in only where a turn ends, so that must be the same place in every tier.
    const bool others_may_come = !ready_.empty() || !alarms_.empty() || runtime_.console.wants_input();
    turn_ = {.length = kLoneTurnTicks, .is_counted = counts_turns_ && others_may_come};
    if (!ready_.empty()) draw_turn();
  }
  if (yields_at_every_chance()) turn_.length = running_->is_housekeeper ? 1 : lengths_.draw_shortest();
  turn_.fuel = fuel_for_chore(turn_.length);
  announce(&ThreadWatcher::got_turn, *running_);
}

void Scheduler::draw_turn() {
  turn_.length = lengths_.draw(running_->age);
  turn_.is_drawn = true;
  turn_.is_counted = counts_turns_;
}

// A turn's length is set when it begins to matter, since until then nobody need have counted.
void Scheduler::contest_turn(int32_t head_start) {
  if (running_ == nullptr || running_->is_housekeeper || turn_.is_drawn || yields_at_every_chance()) return;
  draw_turn();
  turn_.length += head_start;
  turn_.is_fresh = revises_fuel_ = true;
}

void Scheduler::begin_chore(Thread& thread) {
  if (!counts_turns_ || thread.chore_depth != 0 || yields_at_every_chance()) return;
  thread.chore_depth = thread.stack.depth();
  revises_fuel_ = true;
}

void Scheduler::end_chore(Thread& thread) {
  if (thread.chore_depth != thread.stack.depth()) return;
  thread.chore_depth = 0;
  revises_fuel_ = true;
}

// Swaps the turn's own fuel for a chore's, or back.
int32_t Scheduler::fuel_for_chore(int32_t fuel) {
  const bool is_free = running_->chore_depth != 0 && turn_.is_counted;
  if (is_free == turn_.set_aside.has_value()) return fuel;
  if (!is_free) return *std::exchange(turn_.set_aside, {});
  turn_.set_aside = fuel;
  return kChoreTicks;
}

void Scheduler::limit_fuel(int32_t limit) {
  turn_.fuel_limit = std::min(turn_.fuel_limit, limit);
  revises_fuel_ = true;
}

int32_t Scheduler::revise_fuel(int32_t fuel) {
  revises_fuel_ = false;
  if (std::exchange(turn_.is_fresh, false)) {
    fuel = turn_.length;
    turn_.set_aside.reset();
  }
  return std::min(running_ != nullptr ? fuel_for_chore(fuel) : fuel, turn_.fuel_limit);
}

bool Scheduler::runs_alone() const {
  return !turn_.is_counted && ready_.empty() && ready_housekeepers_.empty() && turn_.fuel_limit == INT32_MAX &&
         running_ != nullptr && !running_->is_housekeeper && !yields_at_every_chance();
}

void Scheduler::end_turn() {
  if (running_ == nullptr) return;
  Thread& thread = *running_;
  const bool is_used_up = turn_.fuel_limit == INT32_MAX;
  if (is_used_up && turn_.set_aside) thread.chore_depth = 0;
  leave_turn(is_used_up);
  (thread.is_housekeeper ? ready_housekeepers_ : ready_).push_back(&thread);
}

void Scheduler::leave_turn(bool is_used_up) {
  charge_turn();
  Thread* const thread = std::exchange(running_, nullptr);
  if (thread == nullptr) return;
  if (thread->is_housekeeper) {
    housekeepers_due_ -= std::min<size_t>(housekeepers_due_, 1);
    return;
  }
  // Each housekeeper gets as long as the program had, so that it keeps up with what the program leaves behind.
  housekeepers_due_ = ready_housekeepers_.size();
  housekeepers_length_ = is_used_up ? turn_.length : 0;
  if (is_used_up && !turn_.is_counted) return;

  ++counted_turns_;
  if (is_used_up && turn_.is_drawn) {
    thread->age += turn_.length;
    lengths_.note_used_up();
  }
  busy_ticks_ += kSwitchTicks + (is_used_up ? turn_.length : 0);
  const bool others_go_on = thread->is_runnable || !ready_.empty();
  if (busy_ticks_ < kBusyTicks || alarms_.empty() || !others_go_on) return;
  for (Thread* sleeper : alarms_.take_expired(runtime_.host.monotonic_nanos())) wake(*sleeper);
}

}  // namespace glassjar
