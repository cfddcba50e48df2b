#include "runtime/threads/deadlock.h"

#include <algorithm>

#include "classfile/modified_utf8.h"
#include "runtime/classes/descriptions.h"
#include "runtime/objects/strings.h"
#include "runtime/threads/backtrace.h"

namespace glassjar {
namespace {

constexpr size_t kMaxReportedThreads = 50;

std::string name_of(Thread& thread) {
  const Object object{thread.runtime, thread.object};
  const std::string name = text_of(object.get<Object>("name"));
  return name.empty() ? fmt::format("#{}", object.get<int64_t>("tid")) : "\"" + name + "\"";
}

std::string name_of(Object lock) {
  if (&lock.klass() == lock.runtime().known.class_class) return "class " + lock.mirrored().java_name();
  return describe_identity(lock);
}

std::string describe_wait(Thread& thread, const LockOwners& owners) {
  const Object lock = awaited_lock(thread);
  if (thread.pause == Pause::initialization) {
    return fmt::format("waits for {} to finish initialising {}", name_of(*thread.awaited_class->initializing_thread),
                       thread.awaited_class->java_name());
  }
  if (Thread* holder = owners.owner_of(thread); holder != nullptr && thread.pause != Pause::wait)
    return fmt::format("waits to lock {}, held by {}", name_of(lock), name_of(*holder));
  if (thread.pause == Pause::wait && lock.is_a("java/lang/Thread")) {
    if (Thread* joined = thread.runtime.scheduler.find(lock.ref()))
      return fmt::format("waits for {} to end", name_of(*joined));
  }
  if (thread.pause == Pause::wait) return "waits to be notified on " + name_of(lock);
  return lock ? "is parked on " + name_of(lock) : "is parked";
}

std::string describe_thread(Thread& thread, const LockOwners& owners) {
  std::string text = fmt::format("  {} {}\n", name_of(thread), describe_wait(thread, owners));
  for (const HeldLock& lock : thread.locks) {
    if (!is_held(thread, lock)) continue;
    text += fmt::format("      holds {}\n", name_of(Object{thread.runtime, lock.object}));
  }
  for (const auto& [method, bci] : visible_frames(thread.stack.frames())) {
    if (!method->owner->in_program || !method->info->code) continue;
    text += fmt::format("      at {}.{}({}:{})\n", method->owner->java_name(), method->name,
                        method->owner->file->source_file.value_or("Unknown Source"), method->info->code->line_at(bci));
    break;
  }
  return text;
}

std::string describe_threads(std::span<Thread* const> threads, const LockOwners& owners) {
  std::string text;
  for (Thread* thread : threads.first(std::min(threads.size(), kMaxReportedThreads)))
    text += describe_thread(*thread, owners);
  if (threads.size() > kMaxReportedThreads)
    text += fmt::format("  and {} more threads\n", threads.size() - kMaxReportedThreads);
  return modified_to_utf8(text);
}

struct CycleWatch {
  size_t credit = 0;
  bool has_warned = false;
};

// A daemon that wakes now and then may yet exit or interrupt, so the program goes on.
void warn_of_cycles(Runtime& runtime) {
  constexpr size_t kThreadsPerPause = 64;  // spreads the search's cost over the VM's pauses
  auto& watch = runtime.state<CycleWatch>();
  watch.credit += kThreadsPerPause;
  if (watch.has_warned || watch.credit < runtime.scheduler.threads().size()) return;
  watch.credit = 0;
  if (runtime.scheduler.has_deadline([](Thread& thread) { return !thread.is_daemon; })) return;
  const LockOwners owners(runtime);
  const std::vector<Thread*> stuck = owners.threads_in_cycles(Locks::all);
  if (stuck.empty() || std::ranges::any_of(stuck, [](const Thread* each) { return each->deadline.has_value(); }))
    return;
  watch.has_warned = true;
  const std::string text =
      "Deadlock: these threads wait for each other, while a daemon thread goes on.\n" + describe_threads(stuck, owners);
  runtime.host.write(Stream::err, {reinterpret_cast<const uint8_t*>(text.data()), text.size()});
}

}  // namespace

bool is_held(const Thread& thread, const HeldLock& lock) {
  return !lock.is_reentry && lock.object != thread.awaited_object;
}

Object awaited_lock(Thread& thread) {
  if (thread.is_runnable) return {};
  if (thread.pause == Pause::park) return Object{thread.runtime, thread.object}.get<Object>("parkBlocker");
  return {thread.runtime, thread.awaited_object};
}

LockOwners::LockOwners(Runtime& runtime) : runtime_(runtime) {
  for (const auto& [id, thread] : runtime.scheduler.threads()) {
    for (const HeldLock& lock : thread->locks) {
      if (is_held(*thread, lock)) monitor_owners_[lock.object.offset] = thread.get();
    }
  }
}

Thread* LockOwners::owner_of(Thread& waiter, Locks kinds) const {
  const Object lock = awaited_lock(waiter);
  if (waiter.pause != Pause::park) {
    const auto found = monitor_owners_.find(lock.ref().offset);
    return found == monitor_owners_.end() ? nullptr : found->second;
  }
  if (kinds == Locks::monitors || !lock.is_a(kOwnableSynchronizer)) return nullptr;
  const auto owner = lock.get<Object>("exclusiveOwnerThread");
  return owner ? runtime_.scheduler.find(owner.ref()) : nullptr;
}

std::vector<Thread*> LockOwners::threads_in_cycles(Locks kinds) const {
  std::vector<Thread*> in_cycles;
  ankerl::unordered_dense::set<Thread*> seen;
  for (const auto& [id, start] : runtime_.scheduler.threads()) {
    std::vector<Thread*> chain;
    Thread* next = start.get();
    for (; next != nullptr && seen.insert(next).second;
         next = next->pause == Pause::wait ? nullptr : owner_of(*next, kinds))
      chain.push_back(next);
    in_cycles.insert(in_cycles.end(), std::ranges::find(chain, next), chain.end());
  }
  return in_cycles;
}

std::optional<std::string> report_deadlock(Runtime& runtime) {
  if (runtime.console.wants_input()) return {};
  // The housekeepers wake now and then, but only to look for work.
  if (runtime.scheduler.has_deadline([](Thread& /*thread*/) { return true; })) {
    warn_of_cycles(runtime);
    return {};
  }
  std::vector<Thread*> stuck;
  for (const auto& [id, thread] : runtime.scheduler.threads()) {
    if (!thread->is_housekeeper) stuck.push_back(thread.get());
  }
  return "Deadlock: no thread can ever run again.\n" + describe_threads(stuck, LockOwners(runtime));
}

}  // namespace glassjar
