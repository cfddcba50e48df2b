// What each kind of seek does, in terms of reaching positions.
#include "debugger/stepper.h"
#include "replay/replay.h"
#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

using Kind = debug::Seek::Kind;
using Stage = Journey::Stage;

// How many events a search first goes back, and by what factor it goes further when it finds nothing.
constexpr uint32_t kStepReach = 12, kRunReach = 500, kWidening = 16;
// Where a thread has long gone without an event, so many of its steps count as one.
constexpr uint64_t kStepsPerEvent = 30;

}  // namespace

void Replay::seek(debug::Seek seek) {
  journey_.seek = std::move(seek);
  const debug::Position& position = journey_.seek.position;
  switch (journey_.seek.kind) {
    case Kind::go: return head_for(Stage::arriving, position);
    case Kind::step_back: return search_from_further_back(kStepReach);
    case Kind::run_back: return search_from_further_back(kRunReach);
    case Kind::values: return head_for(Stage::starting, {.event = std::max(journey_.seek.events.at(0), 1U) - 1});
    default: return head_for(Stage::starting, position);
  }
}

Replay::State Replay::reached_goal() {
  if (journey_.stage == Stage::arriving) return land(Outcome::arrived);
  if (journey_.stage == Stage::starting) return start();
  return begin_search();
}

// A location counts through the objects, and compiled code may have let go of some in one run and not in another.
bool Replay::sees_same_objects() const {
  return vm_->stepper().read_objects().objects.size() == journey_.seek.object_count;
}

Replay::State Replay::start() {
  const debug::Seek& seek = journey_.seek;
  Stepper& stepper = vm_->stepper();
  if (seek.kind == Kind::last_write) {
    if (!sees_same_objects()) return land(Outcome::diverged);
    const std::optional<WriteTarget> target = describe_write_target(stepper, seek.location);
    if (!target) return land(Outcome::nothing_before);
    journey_.target = *target;
    search_from_further_back(kRunReach);
    return run_state::Running{};
  }

  if (seek.kind == Kind::step) {
    stepper.step(seek.step);
  } else if (seek.kind == Kind::run_on) {
    stepper.set_breakpoints(seek.breakpoints);
    stepper.resume();
  } else {
    vm_->tracer().notes().note_only(seek.events);
    stepper.go_to(seek.position);
  }
  reached_.reset();
  journey_.stage = Stage::running;
  return run_state::Running{};
}

void Replay::search_from_further_back(uint32_t reach) {
  const debug::Position& present = journey_.seek.position;
  journey_.reach = reach;
  if (const uint64_t steps = reach * kStepsPerEvent; present.steps > steps) {
    head_for(Stage::approaching, {.event = present.event, .steps = present.steps - steps});
  } else {
    head_for(Stage::approaching, {.event = present.event - std::min(reach, present.event)});
  }
}

Replay::State Replay::begin_search() {
  const debug::Seek& seek = journey_.seek;
  Stepper& stepper = vm_->stepper();
  search_start_ = *standing();
  // One instruction can make several events, such as the first ones of a run.
  if (!search_start_.leads_to(seek.position)) return land(Outcome::nothing_before);
  if (seek.kind == Kind::step_back) {
    search_ = search_for_step(seek.step.unit, journey_.goal == debug::Position{});
  } else {
    search_ = seek.kind == Kind::run_back ? search_for_breakpoint(seek.breakpoints)
                                          : search_for_write(stepper, journey_.target);
  }
  stepper.use_search(search_.get());
  stepper.go_to(seek.position);
  reached_.reset();
  journey_.stage = Stage::running;
  return run_state::Running{};
}

Replay::State Replay::end_search() {
  Stepper& stepper = vm_->stepper();
  const debug::Position& present = journey_.seek.position;
  if ((stepper.stop()->reason == debug::Stop::Reason::event) != present.is_at_event())
    return missed_goal(Outcome::diverged);
  reached_ = present;
  if (journey_.seek.kind == Kind::last_write && !sees_same_objects()) return land(Outcome::diverged);
  const std::optional<Visit> found = search_->found(*stepper.stopped_thread());
  if (!found) {
    if (journey_.goal == debug::Position{}) return land(Outcome::nothing_before);
    search_from_further_back(
        static_cast<uint32_t>(std::min<uint64_t>(uint64_t{journey_.reach} * kWidening, UINT32_MAX)));
  } else if (found->number == 0 || found->event >= search_start_.events ||
             found->event == search_start_.counted_event) {
    head_for(Stage::arriving, position_of(*found, stepper.runtime().classes));
  } else {
    // Its thread was under way when the search began, so some of its visits were not counted.
    head_for(Stage::approaching, {.event = found->event});
  }
  return run_state::Running{};
}

}  // namespace glassjar
