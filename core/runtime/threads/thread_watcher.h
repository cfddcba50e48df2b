#pragma once

namespace glassjar {

class Thread;

// What the scheduler tells a trace. It says nothing of the VM's housekeepers.
class ThreadWatcher {
 public:
  virtual ~ThreadWatcher() = default;

  // `starter` is the running thread.
  virtual void started(Thread& thread, Thread& starter) = 0;
  virtual void got_turn(Thread& thread) = 0;
  // Also when a thread that stays blocked comes to wait for something else.
  virtual void blocked(Thread& thread) = 0;
  virtual void woken(Thread& thread) = 0;
  virtual void ended(Thread& thread) = 0;
};

}  // namespace glassjar
