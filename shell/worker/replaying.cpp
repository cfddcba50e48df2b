// A worker that plays a recorded run.
#include "debugger/stepper.h"
#include "worker/run.h"

namespace glassjar::worker {

Runner::Step Runner::step_replay() {
  const int64_t deadline = host_.monotonic_nanos() + kSliceNanos;
  Replay::State state;
  do {
    state = replay_->advance();
  } while (std::holds_alternative<run_state::Running>(state) && host_.monotonic_nanos() < deadline);

  if (std::holds_alternative<Replay::Idle>(state)) return {};
  if (std::holds_alternative<Replay::StartAgain>(state)) return start_replay_again();
  if (auto* needs = std::get_if<run_state::NeedsPiece>(&state)) return {.need = std::move(needs->piece)};
  Step step{.idle_milliseconds = 0};
  if (const auto* keep = std::get_if<Replay::KeepCheckpoint>(&state)) step.keep = keep->place;
  if (auto* restore = std::get_if<Replay::RestoreCheckpoint>(&state)) step.restore = std::move(*restore);
  if (const auto* landing = std::get_if<debug::Landing>(&state)) {
    step.report = {.notes = run_->vm.take_notes(), .landing = *landing};
    if (landing->outcome == debug::Landing::Outcome::arrived) add_stop_to(*step.report);
  }
  return step;
}

Runner::Step Runner::start_replay_again() {
  waiting_job_ = std::move(run_->job);
  drop_run();
  preparation_ = Preparation::boot;
  return {.idle_milliseconds = 0};
}

std::vector<std::span<const uint8_t>> Runner::idle_memory() const {
  return run_->vm.stepper().runtime().heap.idle_memory();
}

}  // namespace glassjar::worker
