#include "ui/features/run/debugger.h"

#include <algorithm>

#include "debugger/heap_wire.h"

namespace glassjar::ui {

void Debugger::stopped(debug::Stop stop, std::span<const uint8_t> heap, Run& run) {
  heap_ = std::make_shared<const debug::HeapSnapshot>(debug::unpack_heap(heap));
  stop_ = std::move(stop);
  is_paused_ = is_in_use_ = true;
  select_frame(0, run);
}

bool Debugger::step() {
  ++revision_;
  return std::exchange(is_paused_, false);
}

bool Debugger::resume() {
  if (is_paused_) {
    stop_.reset();
    heap_.reset();
  }
  return step();
}

void Debugger::end() {
  is_paused_ = is_in_use_ = false;
  stop_.reset();
  heap_.reset();
  ++revision_;
}

// An instruction that is about to run has no call yet, whatever it did on an earlier turn of its loop.
std::optional<size_t> Debugger::call_in_progress(size_t frame, const Run& run) const {
  const debug::PausedFrame& paused = stop_->frames[frame];
  const bool has_begun = frame > 0 || stop_->activity != debug::Stop::Activity::ready;
  if (!has_begun || stop_->omitted_frames > 0 || run.trace.is_truncated()) return std::nullopt;
  const MethodCode code = run.classes.code_of(paused.method);
  const traced::Id site = code ? run.classes.site_at(code, paused.bci) : traced::kNone;
  if (site == traced::kNone) return std::nullopt;

  // In a recursion, the frames further out have calls at the same site.
  auto further_out = std::ranges::count_if(stop_->frames | std::views::drop(frame + 1), [&](const auto& outer) {
    return outer.method == paused.method && outer.bci == paused.bci;
  });
  const Catalog& catalog = run.trace.catalog();
  for (const size_t event : run.timeline.open_events(stop_->thread)) {
    const auto* call = std::get_if<traced::Call>(&catalog.outcome(run.trace.events()[event].outcome));
    if (call != nullptr && call->site == site && further_out-- == 0) return event;
  }
  return std::nullopt;
}

void Debugger::select_frame(size_t index, Run& run) {
  frame_ = index;
  if (stop_ && index < stop_->frames.size()) {
    const auto call = call_in_progress(index, run);
    call ? run.select(*call) : run.select_instruction(stop_->frames[index].method, stop_->frames[index].bci);
  }
  own_selection_ = run.selection().revision;
  ++revision_;
}

bool Debugger::shows_stop(const Run& run) const {
  return stop_ && (!run.selection().event || run.selection().revision == own_selection_);
}

}  // namespace glassjar::ui
