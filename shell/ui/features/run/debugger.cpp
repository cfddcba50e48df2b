#include "ui/features/run/debugger.h"

#include <algorithm>

#include "messages/timeline.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

using Kind = debug::Seek::Kind;
using Outcome = debug::Landing::Outcome;

// A key that is held down must not go on moving long after it is let go.
constexpr size_t kMostMoves = 16;

// A pause can make the run define a method sooner than its replay does.
void use_ids_of_run(debug::Stop& stop, const Catalog& catalog) {
  for (debug::PausedFrame& frame : stop.frames) {
    const auto has_its_name = [&](traced::Id id) { return full_method_name(catalog, id) == frame.full_name; };
    if (frame.method < catalog.method_count() && has_its_name(frame.method)) continue;
    const auto ids = std::views::iota(traced::Id{0}, catalog.method_count());
    const auto found = std::ranges::find_if(ids, has_its_name);
    frame.method = found != ids.end() ? *found : traced::kNone;
  }
}

std::string why_nothing_before(Kind kind) {
  if (kind == Kind::run_back) return msg::timeline_no_breakpoint_before().plain();
  return kind == Kind::last_write ? msg::timeline_never_written().plain() : msg::timeline_thread_starts().plain();
}

}  // namespace

void Debugger::stopped(Sight sight, Run& run) {
  pause_ = std::move(sight);
  is_paused_ = is_in_use_ = true;
  return_to_pause(run);
}

void Debugger::return_to_pause(Run& run) {
  if (!pause_.stop) return;
  drop_moves();
  is_at_present_ = true;
  show(pause_, run);
}

bool Debugger::step_on() {
  ++revision_;
  return std::exchange(is_paused_, false);
}

bool Debugger::resume() {
  if (!is_paused_) return false;
  drop_moves();
  pause_ = shown_ = {};
  position_.reset();
  is_at_present_ = is_stale_ = false;
  return step_on();
}

void Debugger::end(Run& run) {
  // A step that ran to the end, unlike Stop, has left its moment behind.
  if (is_at_present_ && !is_paused_) {
    shown_ = {};
    position_.reset();
  }
  if (!position_) own_selection_ = run.selection().revision - 1;
  is_paused_ = is_in_use_ = is_at_present_ = false;
  pause_ = {};
  ++revision_;
}

void Debugger::forget() {
  const auto [kept_unit, revision] = std::pair(unit, revision_);
  *this = {};
  unit = kept_unit;
  revision_ = revision + 1;
}

void Debugger::drop_moves() {
  moves_.clear();
  awaited_.reset();
  trouble_.clear();
  remark_.clear();
  ++revision_;
}

void Debugger::go_to(debug::Position position) {
  drop_moves();
  position_ = std::move(position);
  is_at_present_ = false;
  is_stale_ = true;
  if (!position_->is_at_event()) moves_.push_back({.kind = Kind::go});
}

void Debugger::move(debug::Seek from_here) {
  if (!position_ || moves_.size() == kMostMoves) return;
  // The move will pass through that position anyway.
  if (awaited_ && awaited_->kind == Kind::go && position_->is_at_event()) awaited_.reset();
  moves_.push_back(std::move(from_here));
  remark_.clear();
  ++revision_;
}

void Debugger::follow_selection(const Run& run) {
  const Selection& selection = run.selection();
  if (std::exchange(own_selection_, selection.revision) != selection.revision && selection.event) {
    const debug::Position selected{.event = static_cast<uint32_t>(*selection.event)};
    if (position_ != selected || is_at_present_) go_to(selected);
    frame_ = 0;
  }
}

void Debugger::look() {
  if (awaits_look()) moves_.push_back({.kind = Kind::go});
}

std::optional<debug::Seek> Debugger::take_seek() {
  if (awaited_ || moves_.empty()) return std::nullopt;
  awaited_ = std::move(moves_.front());
  moves_.pop_front();
  awaited_->id = ++revision_;
  awaited_->position = *position_;
  return awaited_;
}

void Debugger::landed(debug::Landing landing, Sight sight, Run& run) {
  if (!awaited_ || awaited_->id != landing.id) return;
  const Kind kind = std::exchange(awaited_, std::nullopt)->kind;
  ++revision_;
  if (landing.outcome == Outcome::diverged) {
    return give_up(msg::timeline_diverged().plain());
  }
  // The page may have kept fewer events than were recorded.
  if (landing.outcome == Outcome::arrived && sight.stop->position->event < run.trace.events().size()) {
    if (kind != Kind::go && is_where_paused(*sight.stop->position)) return return_to_pause(run);
    use_ids_of_run(*sight.stop, run.trace.catalog());
    if (kind == Kind::go && position_->is_at_event()) sight.stop->position = position_;
    if (kind == Kind::last_write && sight.stop->position->is_at_event())
      remark_ = msg::timeline_written_untraced().plain();
    is_at_present_ = false;
    return show(std::move(sight), run);
  }

  moves_.clear();
  if (kind == Kind::go) return give_up(msg::timeline_not_recorded().plain());
  if (landing.outcome == Outcome::nothing_before) {
    remark_ = why_nothing_before(kind);
  } else if (is_paused_) {
    return_to_pause(run);
  } else {
    remark_ =
        kind == Kind::run_on ? msg::timeline_no_breakpoint_after().plain() : msg::timeline_recording_ends().plain();
  }
}

void Debugger::give_up(std::string trouble) {
  drop_moves();
  is_stale_ = false;
  if (is_at_present_) {
    remark_ = std::move(trouble);
  } else {
    shown_ = {};
    trouble_ = std::move(trouble);
  }
}

bool Debugger::is_where_paused(const debug::Position& position) const {
  if (!is_paused_ || !pause_.stop->position || position.is_at_event()) return false;
  const debug::Position& paused = *pause_.stop->position;
  return position.event == paused.event && position.next == paused.next && position.visit >= paused.visit &&
         std::ranges::includes(position.locals, paused.locals);
}

void Debugger::show(Sight sight, Run& run) {
  shown_ = std::move(sight);
  position_ = shown_.stop->position;
  if (position_ && position_->event >= run.trace.events().size()) position_.reset();
  is_stale_ = false;
  trouble_.clear();
  select_frame(0, run);
}

std::optional<size_t> Debugger::events_before() const {
  if (!shown_.stop || is_stale_ || shown_.stop->reason == debug::Stop::Reason::event) return std::nullopt;
  return shown_.stop->events;
}

// An instruction that is about to run has no call yet, whatever it did on an earlier turn of its loop.
std::optional<size_t> Debugger::call_in_progress(size_t frame, const Run& run) const {
  const debug::Stop& stop = *shown_.stop;
  const debug::PausedFrame& paused = stop.frames[frame];
  const bool has_begun = frame > 0 || stop.activity != debug::Stop::Activity::ready;
  if (!has_begun || stop.omitted_frames > 0 || !position_) return std::nullopt;
  const MethodCode code = run.classes.code_of(paused.method);
  const traced::Id site = code ? run.classes.site_at(code, paused.bci) : traced::kNone;
  if (site == traced::kNone) return std::nullopt;

  // The thread's last event lies within all the calls that it is in, and perhaps within some that it has since left.
  std::vector<size_t> calls;
  for (std::optional<size_t> event = position_->event; event; event = run.timeline.caller_of(*event)) {
    const auto* call = std::get_if<traced::Call>(&run.trace.catalog().outcome(run.trace.events()[*event].outcome));
    if (call != nullptr && call->site == site) calls.push_back(*event);
  }
  // In a recursion, the frames further out have calls at the same site.
  const auto further_out = std::ranges::count_if(stop.frames | std::views::drop(frame + 1), [&](const auto& outer) {
    return outer.method == paused.method && outer.bci == paused.bci;
  });
  return further_out < std::ssize(calls) ? std::optional(calls.rbegin()[further_out]) : std::nullopt;
}

void Debugger::select_frame(size_t index, Run& run) {
  if (!shown_.stop || is_stale_) return;
  const debug::Stop& stop = *shown_.stop;
  frame_ = index;
  if (index == 0 && stop.reason == debug::Stop::Reason::event && position_) {
    if (run.selection().event != position_->event) run.select(position_->event);
  } else if (index < stop.frames.size() && stop.frames[index].method != traced::kNone) {
    const auto call = call_in_progress(index, run);
    call ? run.select(*call) : run.select_instruction(stop.frames[index].method, stop.frames[index].bci, stop.events);
  }
  own_selection_ = run.selection().revision;
  ++revision_;
}

}  // namespace glassjar::ui
