#include "debugger/stepper.h"

#include <algorithm>
#include <ranges>

#include "debugger/breakpoints.h"
#include "debugger/frame_reader.h"
#include "debugger/heap_reader.h"
#include "trace/recorder/values.h"

namespace glassjar {
namespace {

using debug::Stop;
using Way = debug::Step::Way;

bool is_traced(const Frame& frame) { return frame.method() != nullptr && code_of(frame).is_traced(); }

// A frame that has yet to reach its first bytecode counts as part of the call that made it.
bool can_be_shown(const Frame& frame) {
  return is_traced(frame) && frame.pc >= frame.code->entry + code_of(frame).prologue_size;
}

Frame* innermost_shown(const Thread& thread) {
  const std::span<Frame> frames = thread.stack.frames();
  const auto found = std::ranges::find_if(frames, can_be_shown);
  return found == frames.end() ? nullptr : &*found;
}

Stop::Activity activity_of(const Thread& thread) {
  using enum Stop::Activity;
  if (thread.is_runnable) return innermost_shown(thread) == thread.stack.top ? ready : calling;
  switch (thread.pause) {
    case Pause::sleep: return sleeping;
    case Pause::input: return reading;
    case Pause::monitor:
    case Pause::reentry: return locking;
    default: return waiting;
  }
}

}  // namespace

Stepper::Stepper(Interpreter& interpreter, Tracer& tracer)
    : interpreter_(interpreter), runtime_(interpreter.machine().runtime), tracer_(tracer) {
  interpreter.use_watcher(*this);
}

void Stepper::set_breakpoints(debug::Breakpoints breakpoints) {
  breakpoints_ = std::move(breakpoints);
  for (const auto& klass : runtime_.classes.all_classes()) {
    for (const Method& method : klass ? std::span(klass->methods) : std::span<Method>{}) {
      auto* code = static_cast<InterpretedCode*>(method.code.get());
      if (code != nullptr && code->is_traced() && !stepped_methods_.contains(method.id)) stop_at_breakpoints_in(*code);
    }
  }
}

void Stepper::pause() {
  if (!stop_) stop_at(thread_to_show(), Stop::Reason::pause);
}

void Stepper::step(debug::Step step) {
  Thread* const thread = last_stopped_thread();
  const Frame* const frame = thread != nullptr ? innermost_shown(*thread) : nullptr;
  drop_goal();
  goal_ = frame != nullptr ? Goal{step, thread->id, thread->stack.depth_of(frame), frame->code, frame->bci()} : Goal{};
  resume();
  // A return or an exception may lead to any frame that is there now.
  for (const auto& [id, each] : runtime_.scheduler.threads()) {
    if (!goal_->concerns(*each)) continue;
    for (const Frame& caller : each->stack.frames()) {
      const bool may_end_here = goal_->step.way == Way::into || each->stack.depth_of(&caller) < goal_->depth ||
                                (goal_->step.way == Way::over && &caller == frame);
      if (is_traced(caller) && may_end_here) stop_everywhere_in(code_of(caller));
    }
  }
}

void Stepper::resume() {
  if (!std::exchange(stop_, std::nullopt)) return;
  const Thread* thread = last_stopped_thread();
  // It has been seen here, so this stop is done with.
  if (thread != nullptr && starts_bytecode(thread->stack.top->pc->operation)) ++thread->stack.top->pc;
}

debug::HeapSnapshot Stepper::read_objects() const {
  const Thread* thread = last_stopped_thread();
  std::vector<const Frame*> frames;
  for (const Frame& frame : thread != nullptr ? thread->stack.frames() : std::span<Frame>{}) {
    if (can_be_shown(frame) && frames.size() < Stop::kMaxFrames) frames.push_back(&frame);
  }
  return read_heap(tracer_, thread, frames);
}

bool Stepper::holds_threads() {
  if (goal_ && goal_->thread && !runtime_.scheduler.threads().contains(*goal_->thread)) drop_goal();
  return stop_.has_value();
}

void Stepper::translated(InterpretedCode& code) { stop_at_breakpoints_in(code); }

void Stepper::entered(Thread& thread) {
  if (needs_every_entry() && goal_->concerns(thread)) stop_everywhere_in(code_of(*thread.stack.top));
}

bool Stepper::Goal::is_reached_by(const Thread& other) const {
  if (!concerns(other)) return false;
  const uint32_t now = other.stack.depth();
  if (now < depth) return true;
  if (now > depth) return step.way == Way::into;
  if (step.way == Way::out) return false;
  const Frame& frame = *other.stack.top;
  if (step.unit == debug::Step::Unit::instruction || frame.code != code) return true;
  const CodeAttribute& source = *frame.method()->info->code;
  // A loop that is all on one line stops on each turn.
  const bool starts_again = frame.bci() <= bci && std::ranges::contains(source.lines, frame.bci(), &LineNumber::start);
  return source.lines.empty() || source.line_at(frame.bci()) != source.line_at(bci) || starts_again;
}

bool Stepper::stops(Thread& thread) {
  const Frame& frame = *thread.stack.top;
  if (goal_ && goal_->is_reached_by(thread)) {
    stop_at(&thread, Stop::Reason::step);
  } else if (std::ranges::contains(breakpoints_in(*frame.method(), breakpoints_), frame.bci())) {
    stop_at(&thread, Stop::Reason::breakpoint);
  }
  return stop_.has_value();
}

Thread* Stepper::last_stopped_thread() const {
  const auto& threads = runtime_.scheduler.threads();
  const auto found = stopped_thread_ ? threads.find(*stopped_thread_) : threads.end();
  return found == threads.end() ? nullptr : found->second.get();
}

// Of those in traced code: the one being stepped, or else one that can run, or else the oldest.
Thread* Stepper::thread_to_show() const {
  Thread* chosen = nullptr;
  for (const auto& [id, thread] : runtime_.scheduler.threads()) {
    if (innermost_shown(*thread) == nullptr) continue;
    if (goal_ && goal_->thread == id) return thread.get();
    if (chosen == nullptr || (thread->is_runnable && !chosen->is_runnable)) chosen = thread.get();
  }
  return chosen;
}

void Stepper::stop_at(Thread* thread, Stop::Reason reason) {
  drop_goal();
  stop_ = {.reason = reason};
  stopped_thread_.reset();
  if (thread == nullptr) return;
  stopped_thread_ = thread->id;
  stop_->thread = traced_name(*thread);
  stop_->activity = activity_of(*thread);
  for (const Frame& frame : thread->stack.frames() | std::views::filter(can_be_shown)) {
    if (stop_->frames.size() == Stop::kMaxFrames) {
      ++stop_->omitted_frames;
      continue;
    }
    interpreter_.make_plain(code_of(frame));
    stop_->frames.push_back(read_frame(tracer_, *thread, frame));
  }
}

void Stepper::stop_everywhere_in(InterpretedCode& code) {
  if (stepped_methods_.insert(runtime_.classes.id_of(*code.method)).second)
    interpreter_.place_stops(code, [](uint32_t /*bci*/) { return true; });
}

void Stepper::stop_at_breakpoints_in(InterpretedCode& code) {
  const std::vector<uint32_t> bcis = breakpoints_in(*code.method, breakpoints_);
  if (!bcis.empty() || code.has_stops)
    interpreter_.place_stops(code, [&](uint32_t bci) { return std::ranges::contains(bcis, bci); });
}

void Stepper::drop_goal() {
  goal_.reset();
  for (const uint32_t id : std::exchange(stepped_methods_, {})) {
    // Its class may have been unloaded.
    if (Method* method = runtime_.classes.method(id))
      stop_at_breakpoints_in(static_cast<InterpretedCode&>(*method->code));
  }
}

}  // namespace glassjar
