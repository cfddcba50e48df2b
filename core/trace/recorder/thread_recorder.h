#pragma once

#include <set>
#include <vector>

#include "runtime/threads/thread_watcher.h"
#include "trace/recorder/definitions.h"
#include "trace/recorder/value_speller.h"

namespace glassjar {

// Records whose turn it is, and who holds and awaits which lock, once the program has started a thread. Taking a lock
// has no hook, so that it costs nothing: what a thread holds is looked at when it has an event or loses its turn.
class ThreadRecorder final : public ThreadWatcher {
 public:
  ThreadRecorder(Runtime& runtime, TraceSink& sink, Definitions& definitions, TraceFilter& filter,
                 ValueSpeller& speller);

  void started(Thread& thread, Thread& starter) override;
  void got_turn(Thread& thread) override;
  void blocked(Thread& thread) override;
  void woken(Thread& thread) override;
  void ended(Thread& thread) override;

  // Before each event of the running thread.
  void look_at_locks(Thread& thread) {
    if (is_recording()) compare_locks(thread);
  }
  // A traced call has this receiver. If it is a ReentrantLock, its owner is looked at from now on.
  void notice(Object receiver);
  // Records each new deadlock, even when changes no longer are. Unless `must`, only when it is cheap by comparison.
  void look_for_deadlocks(bool must);

 private:
  using Kind = traced::ThreadChange::Kind;
  struct Ownable {
    Cell synchronizer;
    traced::Id lock;
  };

  [[nodiscard]] bool is_recording() const { return changes_ > 0 && changes_ <= traced::ThreadChange::kMax; }
  void add(Thread& thread, traced::ThreadChange change);
  void compare_locks(Thread& thread);
  bool is_traced(const Frame& frame);
  traced::Place place_of(const Thread& thread);
  // `named` is the object that the program knows it by.
  traced::Id lock_of(Object lock, Object named, bool is_programs);
  void watch_ownable(Object synchronizer, Object named, bool is_programs);

  Runtime& runtime_;
  TraceSink& sink_;
  Definitions& definitions_;
  TraceFilter& filter_;
  ValueSpeller& speller_;
  ObjectIds locks_;
  std::vector<Ownable> ownables_;
  ankerl::unordered_dense::map<uint64_t, std::vector<traced::Id>> held_;  // by thread, as last recorded
  std::set<uint64_t> deadlocked_;
  uint64_t running_ = 0;  // a thread's id
  size_t changes_ = 0, unchecked_blocks_ = 0;
  traced::Id lock_count_ = 0;
};

}  // namespace glassjar
