#include "ui/features/run/slider_view.h"

#include <algorithm>

#include "messages/timeline.h"
#include "ui/features/calls/tag_look.h"

namespace glassjar::ui {
namespace {

constexpr float kKnobRadius = 8, kTrackHeight = 5, kTickGap = 7;

// Places count events from 0, and a moment between two events is halfway.
struct Track {
  Rect box;
  double last;

  [[nodiscard]] float x_of(double place) const {
    return std::round(box.left + (box.width() * static_cast<float>(std::min(place / std::max(last, 1.0), 1.0))));
  }
  [[nodiscard]] double place_at(float x) const { return std::clamp((x - box.left) / box.width(), 0.0F, 1.0F) * last; }
};

std::optional<double> place_of_position(const Debugger& debugger) {
  if (const auto events = debugger.events_before()) return std::max(static_cast<double>(*events) - 0.5, 0.0);
  return debugger.position().transform([](const debug::Position& position) -> double { return position.event; });
}

size_t nearest_shown_event(const CallList& calls, double place) {
  const size_t after = std::min(calls.row_from(static_cast<size_t>(std::ceil(place))), calls.rows().size() - 1);
  const uint32_t later = calls.rows()[after], earlier = calls.rows()[std::max<size_t>(after, 1) - 1];
  return place - earlier < later - place ? earlier : later;
}

// One for each row while there is room, in the colour of its tag.
void draw_ticks(const Screen& screen, const Run& run, const Track& track) {
  if (static_cast<float>(run.calls.rows().size()) * kTickGap > track.box.width()) return;
  for (const uint32_t event : run.calls.rows()) {
    const float x = track.x_of(event);
    const Color color = event < run.curtain().events
                            ? color_of(screen.theme, run.calls.tag(run.trace.events()[event].outcome))
                            : screen.theme.faint;
    fill({x - 1, track.box.top - 10, x + 1, track.box.top - 5}, color);
  }
}

void take_key(Screen& screen, const Run& run, Gesture gesture) {
  const int64_t all = std::ssize(run.calls.rows()), tenth = std::max<int64_t>(all / 10, 1);
  switch (gesture) {
    case Gesture::left:
    case Gesture::down: return screen.emit(action::Back{});
    case Gesture::right:
    case Gesture::up: return screen.emit(action::Next{});
    case Gesture::page_down: return screen.emit(action::MoveSelection{-tenth});
    case Gesture::page_up: return screen.emit(action::MoveSelection{tenth});
    case Gesture::home: return screen.emit(action::MoveSelection{-all});
    case Gesture::end: return screen.emit(action::MoveSelection{all});
    default: return;
  }
}

}  // namespace

void draw_slider(Screen& screen, const State& state, const Rect& box) {
  if (box.width() < 4 * kKnobRadius) return;
  const Theme& theme = screen.theme;
  const Run& run = state.run();
  const Track track{box.inset(kKnobRadius + 1).with_height(kTrackHeight),
                    std::max(static_cast<double>(run.trace.events().size()) - 1, 0.0)};
  fill(track.box, theme.line, kTrackHeight / 2);
  // Even the knob would tell how much is to come.
  if (run.calls.rows().empty() || run.curtain().is_drawn()) return;
  draw_ticks(screen, run, track);

  if (const auto gesture = screen.keyboard_stop(msg::timeline_slider().plain(), box)) take_key(screen, run, *gesture);
  ImGui::SetCursorScreenPos(box.min());
  ImGui::InvisibleButton("timeline", {box.width(), box.height()});
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsItemActive()) {
    const size_t event = nearest_shown_event(run.calls, track.place_at(ImGui::GetMousePos().x));
    if (event != run.selection().event) screen.emit(action::SelectEvent{event});
  }

  const std::optional<double> place = place_of_position(state.debugger());
  if (!place) return;
  const ImVec2 knob{track.x_of(*place), (track.box.top + track.box.bottom) / 2};
  fill({track.box.left, track.box.top, knob.x, track.box.bottom}, theme.accent, kTrackHeight / 2);
  ImGui::GetWindowDrawList()->AddCircleFilled(knob, kKnobRadius, theme.accent);
  ImGui::GetWindowDrawList()->AddCircleFilled(knob, kKnobRadius - 3, theme.pane);
}

}  // namespace glassjar::ui
