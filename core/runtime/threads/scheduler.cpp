#include "runtime/threads/scheduler.h"

#include <algorithm>

#include "runtime/objects/object.h"
#include "runtime/threads/thread_watcher.h"

namespace glassjar {
namespace {

// The bits of Thread.FieldHolder.threadStatus, which are JVMTI's.
constexpr int32_t kAlive = 0x1, kTerminated = 0x2, kRunnable = 0x4, kIndefinitely = 0x10, kWithTimeout = 0x20,
                  kSleeping = 0x40, kWaiting = 0x80, kInObjectWait = 0x100, kParked = 0x200, kOnMonitor = 0x400;

constexpr uint64_t kMinStackSpaceBytes = 256 << 20;

int32_t status_while_blocked(const Thread& thread) {
  const int32_t waiting = kAlive | kWaiting | (thread.deadline ? kWithTimeout : kIndefinitely);
  switch (thread.pause) {
    case Pause::monitor:
    case Pause::reentry: return kAlive | kOnMonitor;
    case Pause::wait: return waiting | kInObjectWait;
    case Pause::sleep: return waiting | kSleeping;
    case Pause::park: return waiting | kParked;
    default: return kAlive | kRunnable;
  }
}

bool is_housekeeper(Object thread) {
  return thread.is_a("jdk/internal/misc/InnocuousThread") || thread.is_a("java/lang/ref/Reference$ReferenceHandler") ||
         thread.is_a("java/lang/ref/Finalizer$FinalizerThread");
}

}  // namespace

Thread::Thread(Runtime& runtime, uint64_t id, size_t stack_bytes)
    : runtime(runtime), id(id), stack(runtime.scheduler.stack_space(), stack_bytes) {}

bool is_virtual(const Thread& thread) {
  return Object{thread.runtime, thread.object}.is_a("java/lang/BaseVirtualThread");
}

Thread& Scheduler::add_thread(Method& entry_point, size_t stack_bytes) {
  stack_space_.max_bytes =
      std::max({runtime_.heap.max_bytes(), uint64_t{runtime_.options.stack_bytes}, kMinStackSpaceBytes});
  const uint64_t id = next_id_++;
  Thread& thread = *(threads_[id] = std::make_unique<Thread>(runtime_, id, stack_bytes));
  thread.entry_point = &entry_point;
  return thread;
}

Thread& Scheduler::spawn(Method& entry_point, size_t stack_bytes) {
  Thread& thread = add_thread(entry_point, stack_bytes);
  wake(thread);
  return thread;
}

void Scheduler::start(Method& entry_point, size_t stack_bytes, Ref object) {
  Thread& thread = add_thread(entry_point, stack_bytes);
  thread.is_housekeeper = is_housekeeper({runtime_, object});
  attach(thread, object);
  if (!thread.is_housekeeper) {
    if (!std::exchange(counts_turns_, true)) lengths_ = TurnLengths(runtime_.options.schedule);
    if (watcher_ != nullptr) watcher_->started(thread, *running_);
    contest_turn(lengths_.head_start());
  }
  wake(thread);
}

void Scheduler::announce(void (ThreadWatcher::*what)(Thread&), Thread& thread) const {
  if (watcher_ != nullptr && counts_turns_ && !thread.is_housekeeper) (watcher_->*what)(thread);
}

void Scheduler::attach(Thread& thread, Ref object) {
  const bool is_new = !std::exchange(thread.object, object);
  if (is_new && !is_virtual(thread)) {
    ++platform_counts_.started;
    platform_counts_.peak = std::max(platform_counts_.peak, ++platform_counts_.alive);
  }
  const Object java_thread{runtime_, object};
  java_thread.set("eetop", static_cast<int64_t>(thread.id));
  const auto holder = java_thread.get<Object>("holder");
  if (holder && holder.get<bool>("daemon") && !std::exchange(thread.is_daemon, true)) ++daemon_count_;
  publish_status(thread, kAlive | kRunnable);
}

void Scheduler::detach(Thread& thread) {
  Object{runtime_, thread.object}.set("eetop", int64_t{0});
  publish_status(thread, kTerminated);
  if (!is_virtual(thread)) --platform_counts_.alive;
}

void Scheduler::remove(Thread& thread) {
  if (thread.is_daemon) --daemon_count_;
  announce(&ThreadWatcher::ended, thread);
  leave_turn(false);
  threads_.erase(thread.id);
}

Thread* Scheduler::find(Ref object) const {
  const auto found = threads_.find(Object{runtime_, object}.get<int64_t>("eetop"));
  return found == threads_.end() ? nullptr : found->second.get();
}

void Scheduler::publish_status(const Thread& thread, int32_t status) {
  if (!thread.object) return;
  const auto holder = Object{runtime_, thread.object}.get<Object>("holder");
  if (holder && holder.get<int32_t>("threadStatus") != kTerminated) holder.set("threadStatus", status);
}

Failed Scheduler::block(Thread& thread, Pause pause, std::optional<int64_t> nanos) {
  if (pause == Pause::monitor && !thread.lost_race) ++thread.blocked_count;
  if (pause == Pause::wait || pause == Pause::sleep || pause == Pause::park) ++thread.waited_count;
  thread.is_runnable = false;
  thread.pause = pause;
  if (nanos)
    alarms_of(thread).set(thread, thread.is_housekeeper ? glance_at_clock() : runtime_.host.monotonic_nanos(), *nanos);
  publish_status(thread, status_while_blocked(thread));
  announce(&ThreadWatcher::blocked, thread);
  leave_turn(false);
  return fail(failure::Blocked{});
}

void Scheduler::keep_blocked(Thread& thread, Pause pause) {
  alarms_of(thread).cancel(thread);
  thread.pause = pause;
  publish_status(thread, status_while_blocked(thread));
  announce(&ThreadWatcher::blocked, thread);
}

void Scheduler::wake(Thread& thread) {
  if (std::exchange(thread.is_runnable, true)) return;
  alarms_of(thread).cancel(thread);
  publish_status(thread, kAlive | kRunnable);
  announce(&ThreadWatcher::woken, thread);
  if (!thread.is_housekeeper) contest_turn(0);
  (thread.is_housekeeper ? ready_housekeepers_ : ready_).push_back(&thread);
}

void Scheduler::wake_all(Pause pause) {
  for (const auto& [id, thread] : threads_) {
    if (thread->pause != pause) continue;
    thread->pause = Pause::none;
    wake(*thread);
  }
}

void Scheduler::time_turns(bool on) {
  charge_turn();
  turn_start_ = on ? std::optional(glance_at_clock()) : std::nullopt;
}

void Scheduler::charge_turn() {
  if (!turn_start_) return;
  const int64_t now = glance_at_clock();
  if (running_ != nullptr) running_->run_nanos += now - *turn_start_;
  turn_start_ = now;
}

bool Scheduler::has_deadline(bool (*matches)(Thread&)) const {
  return std::ranges::any_of(alarms_.by_clock(), [&](const auto& alarm) { return matches(*alarm.second); });
}

}  // namespace glassjar
