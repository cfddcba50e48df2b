#include "debugger/stepper.h"

#include <algorithm>
#include <ranges>

#include "debugger/breakpoints.h"
#include "debugger/frame_reader.h"
#include "debugger/heap_reader.h"
#include "trace/recorder/tracer.h"
#include "trace/recorder/values.h"

namespace glassjar {
namespace {

using debug::Stop;
using Way = debug::Step::Way;

bool is_traced(const Frame& frame) { return frame.method() != nullptr && code_of(frame).is_traced(); }

// A frame that has yet to reach its first bytecode counts as part of the call that made it.
bool has_started(const Frame& frame) {
  return is_traced(frame) && frame.pc >= frame.code->entry + code_of(frame).prologue_size;
}

Frame* innermost_started(const Thread& thread) {
  const std::span<Frame> frames = thread.stack.frames();
  const auto found = std::ranges::find_if(frames, has_started);
  return found == frames.end() ? nullptr : &*found;
}

// At a call's event its callee is shown too, with the arguments. With subroutines those are not yet in their places.
bool is_shown(const Frame& frame, Stop::Reason reason) {
  return has_started(frame) ||
         (reason == Stop::Reason::event && is_traced(frame) && !code_of(frame).shapes->has_subroutines());
}

Stop::Activity activity_of(const Thread& thread) {
  using enum Stop::Activity;
  if (thread.is_runnable) return innermost_started(thread) == thread.stack.top ? ready : calling;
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
  tracer.add_listener([this](Thread& thread, const traced::Event& /*event*/) { had_event(thread); });
}

void Stepper::set_breakpoints(debug::Breakpoints breakpoints) {
  if (std::exchange(breakpoints_, std::move(breakpoints)) != breakpoints_) place_all_stops();
}

void Stepper::use_search(Search* search) {
  if (std::exchange(search_, search) != search) place_all_stops();
}

void Stepper::pause() {
  if (!stop_) stop_at(thread_to_show(), Stop::Reason::pause);
}

void Stepper::step(debug::Step step) {
  if (step.unit == debug::Step::Unit::call && !tracer_.is_only_counting())
    return go_to({.event = tracer_.event_count()});
  Thread* const thread = stopped_thread();
  const Frame* frame = thread != nullptr ? innermost_started(*thread) : nullptr;
  // Out of the callee that is shown, and not out of its caller as well.
  if (stop_ && thread != nullptr && is_shown(*thread->stack.top, stop_->reason) && (step.way == Way::out || !frame))
    frame = thread->stack.top;
  drop_goal();
  goal_ = frame != nullptr ? Goal{step, thread->id, FramePlace::of(*thread, *frame)} : Goal{};
  // At an event, the frame may have yet to come to its instruction.
  if (frame != nullptr && stop_ && stop_->reason == Stop::Reason::event && frame == thread->stack.top &&
      (!has_started(*frame) || starts_bytecode(frame->pc->operation)))
    goal_->step.unit = debug::Step::Unit::instruction;
  resume();
  // A return or an exception may lead to any frame that is there now.
  for (const auto& [id, each] : runtime_.scheduler.threads()) {
    if (!goal_->concerns(*each)) continue;
    for (const Frame& caller : each->stack.frames()) {
      const bool may_end_here = goal_->step.way == Way::into || each->stack.depth_of(&caller) < goal_->start.depth ||
                                (goal_->step.way == Way::over && &caller == frame);
      if (is_traced(caller) && may_end_here) stop_everywhere_in(code_of(caller));
    }
  }
}

void Stepper::go_to(debug::Position position) {
  drop_goal();
  resume();
  destination_ = std::move(position);
  for (const auto& [id, thread] : runtime_.scheduler.threads()) {
    if (thread->last_event == destination_->event) count_steps_of(*thread);
  }
}

// To enter a method is an event, so until its next one the thread runs only the frames that it has.
void Stepper::count_steps_of(const Thread& thread) {
  counted_thread_ = thread.id;
  for (const Frame& frame : thread.stack.frames() | std::views::filter(is_traced)) stop_everywhere_in(code_of(frame));
}

std::optional<debug::Position> Stepper::progress() const {
  const Thread* thread = find_thread(counted_thread_);
  if (thread == nullptr) return std::nullopt;
  return debug::Position{.event = thread->last_event, .steps = visits_.steps_of(*thread)};
}

void Stepper::resume() {
  const std::optional<Stop> stop = std::exchange(stop_, std::nullopt);
  const Thread* thread = stopped_thread();
  // It has been seen here, so this stop is done with.
  if (stop && stop->reason != Stop::Reason::event && thread != nullptr &&
      starts_bytecode(thread->stack.top->pc->operation))
    ++thread->stack.top->pc;
}

bool Stepper::holds_threads() {
  if (halt_) settle(*std::exchange(halt_, std::nullopt));
  if (goal_ && goal_->thread && find_thread(goal_->thread) == nullptr) drop_goal();
  return stop_.has_value();
}

bool Stepper::may_stop_at_next_event() const {
  return search_ != nullptr || (destination_ && tracer_.event_count() >= destination_->event);
}

void Stepper::had_event(Thread& thread) {
  if (search_ != nullptr) search_->had_event(thread);
  if (!destination_ || (thread.last_event != destination_->event && thread.id != counted_thread_)) return;
  halt_ = {thread.id, thread.stack.depth(), thread.stack.top->pc};
  interpreter_.stop_after_instruction();
}

void Stepper::settle(Halt halt) {
  Thread* thread = find_thread(halt.thread);
  if (thread == nullptr) return stop_at(nullptr, Stop::Reason::event);
  Frame& top = *thread->stack.top;
  // An instruction that has linked itself is not come to again, whether or not its code was plain already.
  if (is_traced(top) && thread->stack.depth() == halt.depth && top.pc == halt.pc && !code_of(top).is_plain) {
    interpreter_.make_plain(code_of(top));
    if (starts_bytecode(top.pc->operation)) ++top.pc;
  }
  if (destination_->is_at_event() || thread->last_event != destination_->event)
    return stop_at(thread, Stop::Reason::event);
  count_steps_of(*thread);
}

void Stepper::translated(InterpretedCode& code) { place_stops_in(code); }

void Stepper::entered(Thread& thread) {
  // At a callback's event. Fast code may have no instruction for the method's first bytecodes.
  if (halt_) interpreter_.make_plain(code_of(*thread.stack.top));
  if (steps_into() && goal_->concerns(thread)) stop_everywhere_in(code_of(*thread.stack.top));
}

bool Stepper::Goal::is_reached_by(const Thread& other) const {
  if (!concerns(other)) return false;
  const uint32_t now = other.stack.depth();
  if (now < start.depth) return true;
  if (now > start.depth) return step.way == Way::into;
  return step.way != Way::out && (step.unit == debug::Step::Unit::instruction || start.is_left_for_new_line(other));
}

bool Stepper::is_destination(const Thread& thread, const Visit& visit) const {
  if (thread.id != counted_thread_ || !destination_) return false;
  if (destination_->visit == 0) return visit.steps >= destination_->steps;
  const Frame& frame = *thread.stack.top;
  const auto agrees = [&](debug::Position::Local local) {
    return local.slot < code_of(frame).first_operand &&
           (frame.slots[local.slot] == local.bits || frame.slots[local.slot] == kLostSlot);
  };
  return visit.bci == destination_->next.bci && visit.number >= destination_->visit &&
         std::ranges::all_of(destination_->locals, agrees) &&
         name_of_instruction(*frame.method(), visit.bci) == destination_->next;
}

bool Stepper::stops(Thread& thread) {
  const Visit visit = visits_.count(thread);
  if (is_destination(thread, visit) || (goal_ && goal_->is_reached_by(thread))) {
    stop_at(&thread, Stop::Reason::step, visit);
  } else if (std::ranges::contains(breakpoints_in(*thread.stack.top->method(), breakpoints_), visit.bci)) {
    stop_at(&thread, Stop::Reason::breakpoint, visit);
  } else if (search_ != nullptr) {
    search_->visited(thread, visit);
  }
  return stop_.has_value();
}

Thread* Stepper::find_thread(std::optional<uint64_t> id) const {
  const auto& threads = runtime_.scheduler.threads();
  const auto found = id ? threads.find(*id) : threads.end();
  return found == threads.end() ? nullptr : found->second.get();
}

Thread* Stepper::stopped_thread() const { return find_thread(stopped_thread_); }

std::vector<const Frame*> Stepper::stopped_frames() const {
  std::vector<const Frame*> frames;
  if (const Thread* thread = stopped_thread(); thread != nullptr && stop_) {
    for (const Frame& frame : thread->stack.frames()) {
      if (frames.size() < Stop::kMaxFrames && is_shown(frame, stop_->reason)) frames.push_back(&frame);
    }
  }
  return frames;
}

debug::HeapSnapshot Stepper::read_objects() const { return read_heap(tracer_, stopped_thread(), stopped_frames()); }

// Of those in traced code: the one being stepped, or else one that can run, or else the oldest.
Thread* Stepper::thread_to_show() const {
  Thread* chosen = nullptr;
  for (const auto& [id, thread] : runtime_.scheduler.threads()) {
    if (innermost_started(*thread) == nullptr) continue;
    if (goal_ && goal_->thread == id) return thread.get();
    if (chosen == nullptr || (thread->is_runnable && !chosen->is_runnable)) chosen = thread.get();
  }
  return chosen;
}

void Stepper::stop_at(Thread* thread, Stop::Reason reason, std::optional<Visit> visit) {
  drop_goal();
  stop_ = {.reason = reason, .events = tracer_.event_count()};
  stopped_thread_.reset();
  if (thread == nullptr) return;
  stopped_thread_ = thread->id;
  stop_->thread = traced_name(*thread);
  stop_->activity = reason == Stop::Reason::event ? Stop::Activity::calling : activity_of(*thread);
  for (const Frame* frame : stopped_frames()) {
    interpreter_.make_plain(code_of(*frame));
    stop_->frames.push_back(read_frame(tracer_, *thread, *frame));
  }
  const auto shown = std::ranges::count_if(thread->stack.frames(), std::bind_back(is_shown, reason));
  stop_->omitted_frames = static_cast<uint32_t>(shown - std::ssize(stop_->frames));

  if (thread->last_event == traced::kNone || (tracer_.is_only_counting() && reason != Stop::Reason::event)) return;
  if (reason == Stop::Reason::pause && starts_bytecode(thread->stack.top->pc->operation))
    visit = visits_.count(*thread);
  stop_->position = position_of(visit.value_or(Visit{.event = thread->last_event}), runtime_.classes);
  if (visit) stop_->position->locals = integer_locals(*thread);
}

void Stepper::stop_everywhere_in(InterpretedCode& code) {
  if (stepped_methods_.insert(runtime_.classes.id_of(*code.method)).second)
    interpreter_.place_stops(code, [](uint32_t /*bci*/) { return true; });
}

void Stepper::place_stops_in(InterpretedCode& code) {
  std::vector<uint32_t> bcis = breakpoints_in(*code.method, breakpoints_);
  if (search_ != nullptr) bcis.append_range(search_->stops_in(*code.method));
  if (stepped_methods_.contains(code.method->id) || (bcis.empty() && !code.has_stops)) return;
  std::ranges::sort(bcis);
  interpreter_.place_stops(code, [&](uint32_t bci) { return std::ranges::binary_search(bcis, bci); });
}

void Stepper::place_all_stops() {
  for (const auto& klass : runtime_.classes.all_classes()) {
    if (!klass || !klass->file || !tracer_.traces(*klass)) continue;
    for (const Method& method : klass->methods) {
      auto* code = static_cast<InterpretedCode*>(method.code.get());
      if (code != nullptr && code->is_traced()) place_stops_in(*code);
    }
  }
}

void Stepper::drop_goal() {
  goal_.reset();
  destination_.reset();
  counted_thread_.reset();
  halt_.reset();
  for (const uint32_t id : std::exchange(stepped_methods_, {})) {
    // Its class may have been unloaded.
    if (Method* method = runtime_.classes.method(id)) place_stops_in(static_cast<InterpretedCode&>(*method->code));
  }
}

}  // namespace glassjar
