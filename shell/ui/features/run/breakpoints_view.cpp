#include "ui/features/run/breakpoints_view.h"

#include "messages/timeline.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {

void draw_breakpoints(Screen& screen, const State& state, const Rect& pane) {
  screen.scrolling(msg::timeline_breakpoints_pane().plain(), pane, [&](Rect& area) {
    const auto draw_row = [&](const std::string& place, Action clear) {
      Rect row = area.cut_top(32).inset(kMargin);
      row.right = std::min(row.right, row.left + 720);
      const Button button{.text = msg::timeline_clear().plain(),
                          .look = Button::Look::quiet,
                          .label = msg::timeline_clear_place({.place = place}).plain()};
      if (screen.button_at_right(row, button)) screen.emit(std::move(clear));
      fill(row.cut_left(22).with_height(11).cut_left(11), screen.theme.error, 6);
      draw_text({screen.fonts.code, screen.theme.text}, row, place);
    };
    Rect top = area.cut_top(36).inset(kMargin - 4);
    if (screen.button_at_left(
            top, {.text = msg::timeline_clear_all().plain(), .label = msg::timeline_clear_breakpoints().plain()})) {
      screen.emit(action::ClearBreakpoints{});
    }
    for (const auto& [path, lines] : state.breakpoints.lines()) {
      for (const uint32_t line : lines) {
        draw_row(msg::timeline_line_place({.file = printable(path), .line = line}).plain(),
                 action::ToggleLineBreakpoint{path, line});
      }
    }
    for (const InstructionName& at : state.breakpoints.instructions()) {
      draw_row(describe(at), action::ToggleInstructionBreakpoint{at});
    }
  });
}

}  // namespace glassjar::ui
