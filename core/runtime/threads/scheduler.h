#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>

#include "runtime/threads/alarms.h"
#include "runtime/threads/thread.h"
#include "runtime/threads/turn_lengths.h"

namespace glassjar {

class ThreadWatcher;

bool is_virtual(const Thread& thread);

// Round robin over green threads. A turn is a number of ticks (interpreter/instruction.h), drawn from the schedule, so
// the order of the program's threads depends on nothing but the bytecode that they run. The library's housekeepers,
// which a collection wakes, get turns of their own between the program's, and leave no mark on that order.
class Scheduler {
 public:
  explicit Scheduler(Runtime& runtime) : runtime_(runtime) {}

  // `entry_point` is static and takes no arguments.
  Thread& spawn(Method& entry_point, size_t stack_bytes);
  // Thread.start, by the running thread.
  void start(Method& entry_point, size_t stack_bytes, Ref object);
  // Makes `object` the thread's java.lang.Thread, and alive.
  void attach(Thread& thread, Ref object);
  // Marks its java.lang.Thread as terminated.
  void detach(Thread& thread);
  // Once its last frame has returned.
  void remove(Thread& thread);

  // Null unless that java.lang.Thread is alive.
  [[nodiscard]] Thread* find(Ref object) const;
  [[nodiscard]] const std::map<uint64_t, std::unique_ptr<Thread>>& threads() const { return threads_; }
  [[nodiscard]] size_t user_thread_count() const { return threads_.size() - daemon_count_; }

  void use_watcher(ThreadWatcher* watcher) { watcher_ = watcher; }
  StackSpace& stack_space() { return stack_space_; }

  // Of the threads that are not virtual.
  struct PlatformCounts {
    int64_t started = 0;
    int32_t alive = 0, peak = 0;
  };
  PlatformCounts& platform_counts() { return platform_counts_; }
  // Off until a program asks, since it reads the clock at every turn.
  void time_turns(bool on);
  [[nodiscard]] bool times_turns() const { return turn_start_.has_value(); }
  // Adds the running thread's time so far to its `run_nanos`.
  void charge_turn();

  // Stops the running thread until it is woken or `nanos` have passed. Return the result from the operation.
  Failed block(Thread& thread, Pause pause, std::optional<int64_t> nanos = {});
  // Changes what a thread that is still blocked is waiting for.
  void keep_blocked(Thread& thread, Pause pause);
  void wake(Thread& thread);
  void wake_all(Pause pause);

  // The thread whose turn it is, if any can run, and the fuel that the turn starts with.
  Thread* current();
  [[nodiscard]] int32_t turn_length() const { return turn_.fuel; }
  void end_turn();
  // Ends the running thread's turn as soon as the native method that asks has returned.
  void yield() { limit_fuel(-1); }
  // Ends it at its next tick.
  void give_way() { limit_fuel(0); }

  // Linking, and loading or initialising a class of the library, is a chore: how much work it takes depends on what has
  // been collected, and on what a snapshot holds. So its ticks are free. For both, its trampoline is the top frame.
  void begin_chore(Thread& thread);
  void end_chore(Thread& thread);

  // Waking a thread or yielding may change what is left of the turn. Ask after each native method and slow path.
  [[nodiscard]] bool revises_fuel() const { return revises_fuel_; }
  int32_t revise_fuel(int32_t fuel);

  // From the moment that the program starts a thread. Until then, ticks need not be counted exactly.
  [[nodiscard]] bool counts_turns() const { return counts_turns_; }
  // Whether nobody waits for this turn to end, so that its fuel only paces the host and may be refilled.
  [[nodiscard]] bool runs_alone() const;
  // How many turns of the program's threads have ended at a point that is the same in every tier.
  [[nodiscard]] uint64_t counted_turns() const { return counted_turns_; }

  // How long until a thread wakes by itself, if any will.
  [[nodiscard]] std::optional<int64_t> nanos_to_next_deadline() const;
  // Whether a thread of the program that `matches` will.
  [[nodiscard]] bool has_deadline(bool (*matches)(Thread&)) const;

 private:
  struct Turn {
    int32_t length = 0;
    int32_t fuel = 0;                  // what it starts with
    std::optional<int32_t> set_aside;  // its own fuel, while a chore has other fuel
    bool is_counted = false;           // it must end at an exact tick
    bool is_drawn = false;             // others are ready, so its length is the schedule's
    bool is_fresh = false;             // it was drawn under way, and the interpreter has yet to hear of it
    int32_t fuel_limit = INT32_MAX;
  };

  Thread& add_thread(Method& entry_point, size_t stack_bytes);
  Alarms& alarms_of(const Thread& thread) { return thread.is_housekeeper ? housekeepers_alarms_ : alarms_; }
  void publish_status(const Thread& thread, int32_t status);
  void announce(void (ThreadWatcher::*what)(Thread&), Thread& thread) const;

  // turns.cpp
  void wake_sleepers();
  void begin_turn(std::deque<Thread*>& queue);
  void draw_turn();
  void contest_turn(int32_t head_start);
  void leave_turn(bool is_used_up);
  int32_t fuel_for_chore(int32_t fuel);
  void limit_fuel(int32_t limit);
  [[nodiscard]] bool yields_at_every_chance() const;
  // For the readings of the clock that decide nothing about the program's order, and whose number varies.
  [[nodiscard]] int64_t glance_at_clock() const;

  Runtime& runtime_;
  StackSpace stack_space_;
  std::map<uint64_t, std::unique_ptr<Thread>> threads_;
  std::deque<Thread*> ready_, ready_housekeepers_;
  Alarms alarms_, housekeepers_alarms_;
  Thread* running_ = nullptr;
  ThreadWatcher* watcher_ = nullptr;
  Turn turn_;
  TurnLengths lengths_;
  bool counts_turns_ = false, revises_fuel_ = false;
  uint64_t counted_turns_ = 0;
  uint64_t busy_ticks_ = 0;  // since all the program's threads last waited
  size_t housekeepers_due_ = 0;
  int32_t housekeepers_length_ = 0;
  uint64_t next_id_ = 1;
  size_t daemon_count_ = 0;
  PlatformCounts platform_counts_;
  std::optional<int64_t> turn_start_;
};

}  // namespace glassjar
