#pragma once

#include <optional>
#include <set>

#include "debugger/heap_records.h"
#include "debugger/records.h"
#include "interpreter/interpreter.h"

namespace glassjar {

// Pauses and steps a VM. It stops in traced code only, and all threads stop together. Use it between calls of Vm::run.
class Stepper final : public Watcher {
 public:
  Stepper(Interpreter& interpreter, Tracer& tracer);

  void set_breakpoints(debug::Breakpoints breakpoints);
  // At once, wherever the threads are.
  void pause();
  // Steps the thread that stopped, while the others run as they would. Without one, as at the start of a run, goes to
  // the next traced instruction of any thread.
  void step(debug::Step step);
  void resume();

  // Where it is paused, if it is.
  [[nodiscard]] const std::optional<debug::Stop>& stop() const { return stop_; }
  // What the frames of that stop, and the static fields, lead to.
  [[nodiscard]] debug::HeapSnapshot read_objects() const;
  // For the VM, before each turn.
  bool holds_threads();

  void translated(InterpretedCode& code) override;
  void entered(Thread& thread) override;
  [[nodiscard]] bool needs_every_entry() const override { return goal_ && goal_->step.way == debug::Step::Way::into; }
  bool stops(Thread& thread) override;

 private:
  // A step under way, and where it began.
  struct Goal {
    debug::Step step;
    std::optional<uint64_t> thread;
    uint32_t depth = 0;
    const Code* code = nullptr;
    uint32_t bci = 0;

    [[nodiscard]] bool concerns(const Thread& other) const { return !thread || *thread == other.id; }
    [[nodiscard]] bool is_reached_by(const Thread& other) const;
  };

  [[nodiscard]] Thread* last_stopped_thread() const;
  [[nodiscard]] Thread* thread_to_show() const;
  void stop_at(Thread* thread, debug::Stop::Reason reason);
  void stop_everywhere_in(InterpretedCode& code);
  void stop_at_breakpoints_in(InterpretedCode& code);
  void drop_goal();

  Interpreter& interpreter_;
  Runtime& runtime_;
  Tracer& tracer_;
  debug::Breakpoints breakpoints_;
  std::optional<Goal> goal_;
  std::set<uint32_t> stepped_methods_;  // the ids of those that have a stop at every bytecode, for the goal
  std::optional<debug::Stop> stop_;
  std::optional<uint64_t> stopped_thread_;
};

}  // namespace glassjar
