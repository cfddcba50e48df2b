#pragma once

#include <optional>
#include <set>

#include "debugger/heap_records.h"
#include "debugger/lines.h"
#include "debugger/search.h"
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
  // To a position that lies ahead. If its thread has another event first, the stop is at that event. Once the
  // position's event has passed, only a journey that was under way then can have counted the visits.
  void go_to(debug::Position position);
  void resume();
  // It is told of all that happens until it is replaced, or null is given.
  void use_search(Search* search);

  // Where it is paused, if it is.
  [[nodiscard]] const std::optional<debug::Stop>& stop() const { return stop_; }
  [[nodiscard]] Thread* stopped_thread() const;
  // What the frames of that stop, and the static fields, lead to.
  [[nodiscard]] debug::HeapSnapshot read_objects() const;
  // How far the thread of the last `go_to` has come since its event, while every step of that has been counted.
  [[nodiscard]] std::optional<debug::Position> progress() const;
  [[nodiscard]] Tracer& tracer() const { return tracer_; }
  [[nodiscard]] Runtime& runtime() const { return runtime_; }

  // For the VM, before each turn.
  bool holds_threads();

  void translated(InterpretedCode& code) override;
  void entered(Thread& thread) override;
  [[nodiscard]] bool needs_every_entry() const override { return halt_ || steps_into(); }
  [[nodiscard]] bool may_stop_at_next_event() const override;
  bool stops(Thread& thread) override;

 private:
  // A step under way, and where it began.
  struct Goal {
    debug::Step step;
    std::optional<uint64_t> thread;
    FramePlace start;

    [[nodiscard]] bool concerns(const Thread& other) const { return !thread || *thread == other.id; }
    [[nodiscard]] bool is_reached_by(const Thread& other) const;
  };
  // An event that was waited for has been recorded, in the middle of its instruction.
  struct Halt {
    uint64_t thread;
    uint32_t depth;
    const Instruction* pc;
  };

  [[nodiscard]] bool steps_into() const { return goal_ && goal_->step.way == debug::Step::Way::into; }
  [[nodiscard]] Thread* find_thread(std::optional<uint64_t> id) const;
  [[nodiscard]] std::vector<const Frame*> stopped_frames() const;
  [[nodiscard]] Thread* thread_to_show() const;
  [[nodiscard]] bool is_destination(const Thread& thread, const Visit& visit) const;
  void had_event(Thread& thread);
  void settle(Halt halt);
  void count_steps_of(const Thread& thread);
  void stop_at(Thread* thread, debug::Stop::Reason reason, std::optional<Visit> visit = {});
  void stop_everywhere_in(InterpretedCode& code);
  void place_stops_in(InterpretedCode& code);
  void place_all_stops();
  void drop_goal();

  Interpreter& interpreter_;
  Runtime& runtime_;
  Tracer& tracer_;
  debug::Breakpoints breakpoints_;
  Search* search_ = nullptr;
  std::optional<Goal> goal_;
  std::optional<debug::Position> destination_;
  std::optional<uint64_t> counted_thread_;  // the destination's, once its event has passed
  std::optional<Halt> halt_;
  std::set<uint32_t> stepped_methods_;  // the ids of those that have a stop at every bytecode, for either of those
  Visits visits_;
  std::optional<debug::Stop> stop_;
  std::optional<uint64_t> stopped_thread_;
};

}  // namespace glassjar
