#include "trace/recorder/thread_recorder.h"

#include <algorithm>
#include <ranges>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "runtime/threads/deadlock.h"
#include "trace/recorder/values.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using Kind = traced::ThreadChange::Kind;

// These bound what one switch costs.
constexpr size_t kMaxOwnables = 64, kMaxFramesSearched = 64, kMaxLocksSeen = 32, kThreadsPerBlock = 64;
constexpr traced::Id kMaxNamedLocks = 200;

bool is_other_live_thread(Thread& thread, Object object) {
  return object.is_a("java/lang/Thread") && object.ref() != thread.object &&
         thread.runtime.scheduler.find(object.ref()) != nullptr;
}

Kind kind_of_wait(Thread& thread, Object awaited) {
  switch (thread.pause) {
    case Pause::monitor:
    case Pause::reentry: return Kind::awaits_lock;
    case Pause::wait: return is_other_live_thread(thread, awaited) ? Kind::joins : Kind::awaits_signal;
    case Pause::sleep: return Kind::sleeps;
    case Pause::park:
      return awaited.is_a(kOwnableSynchronizer) && awaited.get<Object>("exclusiveOwnerThread") ? Kind::awaits_lock
                                                                                               : Kind::parks;
    case Pause::initialization: return Kind::awaits_class;
    default: return Kind::reads;
  }
}

// "Bank.LOCK", if a static field of the program holds the object.
std::optional<std::string> static_field_holding(Object object) {
  Runtime& runtime = object.runtime();
  for (const auto& klass : runtime.classes.all_classes()) {
    if (!klass || !klass->in_program || !klass->mirror) continue;
    const Object statics{runtime, runtime.heap.cells()[klass->mirror]};
    for (const Field& field : klass->fields) {
      if (field.flags.is_static() && is_reference_descriptor(field.descriptor) &&
          statics.get<Object>(field.offset) == object)
        return short_class_name(traced_name(*klass)) + "." + printable(modified_to_utf8(field.name));
    }
  }
  return {};
}

}  // namespace

ThreadRecorder::ThreadRecorder(Runtime& runtime, TraceSink& sink, Definitions& definitions, TraceFilter& filter,
                               ValueSpeller& speller)
    : runtime_(runtime),
      sink_(sink),
      definitions_(definitions),
      filter_(filter),
      speller_(speller),
      locks_(runtime.heap) {
  runtime.scheduler.use_watcher(this);
}

void ThreadRecorder::add(Thread& thread, traced::ThreadChange change) {
  // The thread that shuts the VM down starts without a Thread, and so without a name.
  if (!thread.object || changes_ > traced::ThreadChange::kMax) return;
  change.thread = definitions_.of(thread);
  if (changes_++ == traced::ThreadChange::kMax) change = {.kind = Kind::cut_short, .thread = change.thread};
  sink_.remark(change);
}

bool ThreadRecorder::is_traced(const Frame& frame) {
  return frame.method() != nullptr && frame.method()->info->code && filter_.traces(*frame.method()->owner);
}

traced::Place ThreadRecorder::place_of(const Thread& thread) {
  for (const Frame& frame : thread.stack.frames() | std::views::take(kMaxFramesSearched)) {
    if (is_traced(frame)) return definitions_.place_of(frame);
  }
  return {};
}

traced::Id ThreadRecorder::lock_of(Object lock, Object named, bool is_programs) {
  if (const traced::Id known = locks_.find(lock); known != traced::kNone) return known;
  std::optional<std::string> name = lock_count_ < kMaxNamedLocks ? static_field_holding(named) : std::nullopt;
  if (!name && &named.klass() == runtime_.known.class_class) name = describe_value(named);
  if (!name) {
    const std::string type = short_class_name(traced_name(named.klass()));
    const traced::Id number = speller_.number_of(named);
    name = number != 0 ? fmt::format("{} #{}", type, number) : fmt::format("{} ({})", type, lock_count_ + 1);
  }
  sink_.define(traced::Lock{*std::move(name), is_programs});
  locks_.set(lock, lock_count_);
  return lock_count_++;
}

void ThreadRecorder::watch_ownable(Object synchronizer, Object named, bool is_programs) {
  if (ownables_.size() == kMaxOwnables || locks_.find(synchronizer) != traced::kNone) return;
  ownables_.push_back(
      {runtime_.heap.cells().add(synchronizer.ref(), Cells::Hold::weak), lock_of(synchronizer, named, is_programs)});
}

void ThreadRecorder::notice(Object receiver) {
  if (receiver.klass().name != "java/util/concurrent/locks/ReentrantLock") return;
  if (const auto synchronizer = receiver.get<Object>("sync")) watch_ownable(synchronizer, receiver, true);
}

void ThreadRecorder::compare_locks(Thread& thread) {
  if (thread.is_housekeeper) return;
  std::vector<traced::Id> now;
  const std::span<const Frame> frames = thread.stack.frames();
  for (const HeldLock& lock : thread.locks | std::views::take(kMaxLocksSeen)) {
    if (!is_held(thread, lock)) continue;
    const Object object{runtime_, lock.object};
    now.push_back(
        lock_of(object, object, lock.depth <= frames.size() && is_traced(frames[frames.size() - lock.depth])));
  }
  for (const auto& [cell, lock] : ownables_) {
    const Object synchronizer{runtime_, runtime_.heap.cells()[cell]};
    if (synchronizer && synchronizer.get<Object>("exclusiveOwnerThread").ref() == thread.object) now.push_back(lock);
  }
  std::vector<traced::Id>& before = held_[thread.id];
  for (const traced::Id lock : before | std::views::reverse) {
    if (!std::ranges::contains(now, lock)) add(thread, {.kind = Kind::released, .lock = lock});
  }
  for (const traced::Id lock : now) {
    if (!std::ranges::contains(before, lock)) add(thread, {.kind = Kind::holds, .lock = lock});
  }
  before = std::move(now);
}

void ThreadRecorder::started(Thread& thread, Thread& starter) {
  if (changes_ == 0) {
    running_ = starter.id;
    add(starter, {.kind = Kind::runs});
  }
  if (is_recording())
    add(thread, {.kind = Kind::started, .other = definitions_.of(starter), .place = place_of(starter)});
}

void ThreadRecorder::got_turn(Thread& thread) {
  const uint64_t before = std::exchange(running_, thread.id);
  if (before == thread.id || !is_recording()) return;
  const auto& threads = runtime_.scheduler.threads();
  if (const auto found = threads.find(before); found != threads.end()) {
    compare_locks(*found->second);
    add(*found->second, {.kind = Kind::preempted, .place = place_of(*found->second)});
  }
  add(thread, {.kind = Kind::runs});
}

void ThreadRecorder::blocked(Thread& thread) {
  if (running_ == thread.id) running_ = 0;
  ++unchecked_blocks_;
  if (!is_recording()) return;
  const Object awaited = awaited_lock(thread);
  traced::ThreadChange change{.kind = kind_of_wait(thread, awaited), .place = place_of(thread)};
  if (change.kind == Kind::awaits_lock && thread.pause == Pause::park) {
    watch_ownable(awaited, awaited, false);
    // Its owner may have taken it before anybody watched it.
    if (Thread* owner = runtime_.scheduler.find(awaited.get<Object>("exclusiveOwnerThread").ref()))
      compare_locks(*owner);
  }
  if (change.kind == Kind::awaits_lock || change.kind == Kind::awaits_signal)
    change.lock = lock_of(awaited, awaited, false);
  Thread* other = change.kind == Kind::joins ? runtime_.scheduler.find(awaited.ref()) : nullptr;
  if (change.kind == Kind::awaits_class) other = thread.awaited_class->initializing_thread;
  if (other != nullptr) change.other = definitions_.of(*other);
  compare_locks(thread);
  add(thread, change);
}

void ThreadRecorder::woken(Thread& thread) {
  deadlocked_.erase(thread.id);
  // One that has yet to run is ready from its start.
  if (is_recording() && thread.entry_point == nullptr) add(thread, {.kind = Kind::woken});
}

void ThreadRecorder::ended(Thread& thread) {
  if (is_recording()) {
    compare_locks(thread);
    add(thread, {.kind = Kind::ended});
  }
  held_.erase(thread.id);
}

void ThreadRecorder::look_for_deadlocks(bool must) {
  if (unchecked_blocks_ == 0 || (!must && unchecked_blocks_ * kThreadsPerBlock < runtime_.scheduler.threads().size()))
    return;
  unchecked_blocks_ = 0;
  const LockOwners owners(runtime_);
  for (Thread* first : owners.threads_in_cycles(Locks::all)) {
    if (deadlocked_.contains(first->id)) continue;
    std::vector<Thread*> cycle{first};
    while (owners.owner_of(*cycle.back()) != first) cycle.push_back(owners.owner_of(*cycle.back()));
    // A thread that will give up waiting breaks the cycle.
    if (std::ranges::any_of(cycle, [](const Thread* each) { return each->deadline.has_value(); })) continue;
    traced::Deadlock deadlock;
    for (Thread* each : cycle) {
      deadlocked_.insert(each->id);
      const Object awaited = awaited_lock(*each);
      deadlock.cycle.push_back({definitions_.of(*each), lock_of(awaited, awaited, false), place_of(*each)});
    }
    sink_.remark(std::move(deadlock));
  }
}

}  // namespace glassjar
