#include "ui/features/run/timeline_view.h"

#include <fmt/format.h>

#include "ui/features/run/step_controls.h"

namespace glassjar::ui {

void draw_timeline(Screen& screen, const State& state, Rect row) {
  const Run& run = state.run();
  const bool roomy = row.width() > 620;
  const Button back{
      .text = roomy ? "Back" : "", .before = Icon::back, .enabled = run.can_move_selection(-1), .label = "Back"};
  if (screen.button_at_left(row, back)) screen.emit(action::MoveSelection{-1});
  const Button next{.text = roomy ? "Next call" : "",
                    .after = Icon::next,
                    .enabled = run.can_move_selection(1),
                    .label = "Next call"};
  if (screen.button_at_left(row, next)) screen.emit(action::MoveSelection{1});
  draw_step_controls(screen, state, row);
  if (const auto event = run.selection().event) {
    draw_at_right({screen.fonts.small, screen.theme.muted}, row,
                  fmt::format("event {} of {}", with_commas(*event + 1), with_commas(run.trace.events().size())));
  }
}

}  // namespace glassjar::ui
