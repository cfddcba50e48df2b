// Reaching a position. What to do there is in moves.cpp.
#include "replay/replay.h"

#include <algorithm>

#include "debugger/stepper.h"
#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

using Stage = Journey::Stage;

constexpr uint64_t kBudget = 200'000;
// A long way ends with a checkpoint this far before its goal, so that the next steps back are short.
constexpr uint32_t kNearEvents = 1000;
constexpr uint64_t kNearSteps = 20'000;
constexpr uint32_t kLongWay = 8;  // times those
// On the way there is one after each such time, or each quarter of the time so far, which bounds their number.
constexpr int64_t kCheckpointNanos = 200'000'000;
constexpr uint64_t kMostCheckpoints = 12, kCheckpointsBytes = uint64_t{512} << 20;

}  // namespace

Replay::Replay(Host& world, uint64_t event_limit, bool has_checkpoints)
    : world_(world), event_limit_(event_limit), has_checkpoints_(has_checkpoints) {}

Replay::~Replay() = default;

void Replay::launch(Vm& vm, HostSwitch& host, Options options) {
  vm_ = &vm;
  host.use(player_.emplace(world_, vm, recording_, event_limit_));
  vm.launch(std::move(options), &*player_);
  vm.tracer().notes().number_objects();
}

void Replay::let_go() {
  end_leg();
  reached_.reset();
  progress_.reset();
  vm_ = nullptr;
}

void Replay::carry_on(Journey journey) {
  journey_ = std::move(journey);
  recording_.append(std::exchange(journey_.more, {}));
  end_leg();
}

void Replay::end_leg() {
  leg_.reset();
  if (vm_ == nullptr) return;
  vm_->stepper().use_search(nullptr);
  vm_->stepper().set_breakpoints({});
  search_.reset();
}

void Replay::head_for(Stage stage, debug::Position goal) {
  end_leg();
  if (vm_ != nullptr) vm_->tracer().notes().note_only({});
  journey_.stage = stage;
  journey_.goal = std::move(goal);
}

bool Replay::is_at(const debug::Position& position) const {
  if (!reached_ || player_->course() != Player::Course::faithful) return false;
  const debug::Stop& stop = *vm_->stepper().stop();
  // One instruction can make several events, and the VM stops after them all.
  if (reached_->is_at_event() && position.is_at_event())
    return position.event >= reached_->event && position.event < stop.events;
  return position == *reached_ || position == stop.position;
}

std::optional<Standing> Replay::standing() const {
  if (player_->course() != Player::Course::faithful) return std::nullopt;
  const Stepper& stepper = vm_->stepper();
  const std::optional<debug::Position> progress = stepper.stop() ? progress_ : stepper.progress();
  Standing standing{.events = vm_->tracer().event_count()};
  if (progress) std::tie(standing.counted_event, standing.steps) = std::tie(progress->event, progress->steps);
  return standing;
}

Replay::State Replay::advance() {
  if (journey_.stage == Stage::idle) return Idle{};
  if (leg_ || journey_.stage == Stage::running) return run();
  if (journey_.goal.event >= recording_.marks.size()) return land(Outcome::past_the_end);
  return is_at(journey_.goal) ? reached_goal() : set_out();
}

Replay::State Replay::set_out() {
  const debug::Position& goal = journey_.goal;
  Checkpoints& checkpoints = journey_.checkpoints;
  const std::optional<Standing> here = standing();
  const bool can_go_on = here && here->leads_to(goal);
  if (checkpoints.entries.empty()) {
    if (!can_go_on) return StartAgain{};
  } else if (const uint32_t best = checkpoints.best_for(goal);
             !can_go_on || checkpoints.entries[best].standing.is_past(*here)) {
    const auto& [from, recorded, last_use] = checkpoints.use(best);
    if (!from.leads_to(goal) && !goal.is_at_event()) return settle_for_less(goal);
    RestoreCheckpoint restore{best, journey_};
    restore.journey.more = recording_.after(recorded);
    return restore;
  }

  leg_ = {.destination = goal};
  if (has_checkpoints_) {
    if (checkpoints.entries.empty()) {
      leg_ = {{.event = 0}, true};
    } else if (goal.event > here->events + (kLongWay * kNearEvents)) {
      leg_ = {{.event = goal.event - kNearEvents}, true};
    } else if (goal.steps > (here->counted_event == goal.event ? here->steps : 0) + (kLongWay * kNearSteps)) {
      leg_ = {{.event = goal.event, .steps = goal.steps - kNearSteps}, true};
    }
  }
  reached_.reset();
  vm_->stepper().go_to(leg_->destination);
  return run_state::Running{};
}

Replay::State Replay::run() {
  const int64_t start = world_.glance_nanos();
  RunState state = vm_->run(kBudget);
  const int64_t spent = world_.glance_nanos() - start;
  unsaved_nanos_ += spent;
  travelled_nanos_ += spent;

  if (player_->course() == Player::Course::diverged) return missed_goal(Outcome::diverged);
  if (player_->course() == Player::Course::past_the_end) return missed_goal(Outcome::past_the_end);
  if (std::holds_alternative<run_state::Paused>(state)) return stopped();
  if (auto* needs = std::get_if<run_state::NeedsPiece>(&state)) return std::move(*needs);
  const auto* waiting = std::get_if<run_state::Waiting>(&state);
  const bool goes_on =
      waiting != nullptr ? player_->skip(waiting->nanos) : std::holds_alternative<run_state::Running>(state);
  if (!goes_on || vm_->tracer().is_only_counting()) return missed_goal(Outcome::past_the_end);

  if (leg_ && !journey_.checkpoints.entries.empty() &&
      unsaved_nanos_ > std::max(kCheckpointNanos, travelled_nanos_ / 4))
    return keep_checkpoint(*standing());
  return run_state::Running{};
}

Replay::State Replay::keep_checkpoint(const Standing& standing) {
  unsaved_nanos_ = 0;
  const uint64_t most = kCheckpointsBytes / std::max<uint64_t>(vm_->stepper().runtime().heap.committed_bytes(), 1);
  return KeepCheckpoint{journey_.checkpoints.add(standing, recording_.size(), std::min(most, kMostCheckpoints))};
}

Replay::State Replay::stopped() {
  const debug::Stop& stop = *vm_->stepper().stop();
  progress_.reset();
  if (!stop.position) return missed_goal(Outcome::past_the_end);
  const bool is_at_event = stop.reason == debug::Stop::Reason::event;
  if (is_at_event || leg_) progress_ = {.event = stop.position->event, .steps = stop.position->steps};
  if (!leg_) return search_ ? end_search() : land(Outcome::arrived);

  const Leg leg = *std::exchange(leg_, std::nullopt);
  if (is_at_event != leg.destination.is_at_event()) return missed_goal(Outcome::diverged);
  reached_ = leg.destination;
  return leg.ends_at_checkpoint ? keep_checkpoint(*standing()) : run_state::Running{};
}

Replay::State Replay::missed_goal(Outcome outcome) {
  const debug::Position& missed = search_ ? journey_.seek.position : journey_.goal;
  if (player_->course() == Player::Course::diverged) return land(Outcome::diverged);
  if (journey_.stage == Stage::running && !search_) return land(outcome);
  // Its event is in the recording, so a replay that ends before that has gone astray.
  if (missed.is_at_event() || vm_->tracer().event_count() <= missed.event) return land(Outcome::diverged);
  return settle_for_less(missed);
}

// A link's position may be in a run that went another way.
Replay::State Replay::settle_for_less(debug::Position missed) {
  debug::Seek again = journey_.seek;
  missed.locals.empty() ? void(missed = {.event = missed.event}) : missed.locals.clear();
  if (journey_.stage == Stage::arriving) again.kind = debug::Seek::Kind::go;
  if (again.kind == debug::Seek::Kind::last_write) return land(Outcome::diverged);
  again.position = std::move(missed);
  seek(std::move(again));
  return run_state::Running{};
}

Replay::State Replay::land(Outcome outcome) {
  const bool has_stepped = journey_.stage == Stage::running && journey_.seek.kind == debug::Seek::Kind::step;
  if (outcome == Outcome::arrived && has_stepped) reached_ = vm_->stepper().stop()->position;
  end_leg();
  journey_.stage = Stage::idle;
  return debug::Landing{journey_.seek.id, outcome};
}

}  // namespace glassjar
