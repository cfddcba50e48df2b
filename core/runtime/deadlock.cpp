#include "runtime/deadlock.h"

#include <algorithm>

#include "classfile/modified_utf8.h"
#include "runtime/backtrace.h"
#include "runtime/strings.h"

namespace glassjar {
namespace {

constexpr size_t kMaxReportedThreads = 50;

// The JDK's own threads wake now and then, but only to look for work.
bool is_housekeeper(Thread& thread) {
  const Object object{thread.runtime, thread.object};
  return object.is_a("jdk/internal/misc/InnocuousThread") || object.is_a("java/lang/ref/Reference$ReferenceHandler") ||
         object.is_a("java/lang/ref/Finalizer$FinalizerThread");
}

bool holds_monitor(const Thread& thread, Ref object) {
  return Monitors::holds(thread, object) && thread.awaited_object != object;
}

std::string name_of(Thread& thread) {
  const Object object{thread.runtime, thread.object};
  const std::string name = text_of(object.get<Object>("name"));
  return name.empty() ? fmt::format("#{}", object.get<int64_t>("tid")) : "\"" + name + "\"";
}

std::string name_of(Object lock) {
  if (&lock.klass() == lock.runtime().known.class_class) return "class " + lock.mirrored().java_name();
  return fmt::format("{}@{:x}", lock.klass().java_name(), lock.runtime().heap.identity_hash(lock.ref()));
}

std::string describe_wait(Thread& thread) {
  const Object lock = awaited_lock(thread);
  if (thread.pause == Pause::initialization) {
    return fmt::format("waits for {} to finish initialising {}", name_of(*thread.awaited_class->initializing_thread),
                       thread.awaited_class->java_name());
  }
  if (Thread* holder = blocking_thread(thread))
    return fmt::format("waits to lock {}, held by {}", name_of(lock), name_of(*holder));
  if (thread.pause == Pause::wait && lock.is_a("java/lang/Thread")) {
    if (Thread* joined = thread.runtime.scheduler.find(lock.ref()))
      return fmt::format("waits for {} to end", name_of(*joined));
  }
  if (thread.pause == Pause::wait) return "waits to be notified on " + name_of(lock);
  return lock ? "is parked on " + name_of(lock) : "is parked";
}

std::string describe_thread(Thread& thread) {
  std::string text = fmt::format("  {} {}\n", name_of(thread), describe_wait(thread));
  for (const HeldLock& lock : thread.locks) {
    if (lock.is_reentry || !holds_monitor(thread, lock.object)) continue;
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

}  // namespace

Object awaited_lock(Thread& thread) {
  if (thread.is_runnable) return {};
  if (thread.pause == Pause::park) return Object{thread.runtime, thread.object}.get<Object>("parkBlocker");
  return {thread.runtime, thread.awaited_object};
}

Thread* blocking_thread(Thread& thread) {
  const Object lock = awaited_lock(thread);
  const Scheduler& scheduler = thread.runtime.scheduler;
  if (thread.pause == Pause::park && lock.is_a("java/util/concurrent/locks/AbstractOwnableSynchronizer")) {
    const auto owner = lock.get<Object>("exclusiveOwnerThread");
    return owner ? scheduler.find(owner.ref()) : nullptr;
  }
  if (!lock || (thread.pause != Pause::monitor && thread.pause != Pause::reentry)) return nullptr;
  for (const auto& [id, other] : scheduler.threads()) {
    if (holds_monitor(*other, lock.ref())) return other.get();
  }
  return nullptr;
}

std::optional<std::string> report_deadlock(Runtime& runtime) {
  if (runtime.console.wants_input() ||
      runtime.scheduler.has_deadline([](Thread& thread) { return !is_housekeeper(thread); }))
    return {};
  std::string report = "Deadlock: no thread can ever run again.\n";
  size_t count = 0;
  for (const auto& [id, thread] : runtime.scheduler.threads()) {
    if (!is_housekeeper(*thread) && ++count <= kMaxReportedThreads) report += describe_thread(*thread);
  }
  if (count > kMaxReportedThreads) report += fmt::format("  and {} more threads\n", count - kMaxReportedThreads);
  return modified_to_utf8(report);
}

}  // namespace glassjar
