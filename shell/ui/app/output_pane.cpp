#include "ui/app/output_pane.h"

#include "messages/interface.h"
#include "messages/panes.h"
#include "ui/app/tab_row.h"
#include "ui/features/editor/problems_view.h"
#include "ui/features/run/breakpoints_view.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

bool copy_button(Screen& screen, Rect& header, const std::string& label) {
  const Button copy{.text = msg::panes_copy().plain(), .look = Look::quiet, .label = label};
  return header.width() >= screen.width_of(copy) && screen.button_at_right(header, copy);
}

}  // namespace

void OutputPane::draw(Screen& screen, const State& state, Rect pane, ObjectsView* objects) {
  using Tab = OutputTab;
  const Tab shown = state.view.output_tab == Tab::objects && objects == nullptr ? Tab::console : state.view.output_tab;
  const size_t written = shown_written_count(state), problems = shown_problem_count(state);
  std::vector<std::pair<Tab, std::string>> tabs{{Tab::console, msg::panes_console().plain()}};
  if (objects != nullptr) tabs.emplace_back(Tab::objects, msg::panes_objects().plain());
  tabs.emplace_back(Tab::problems, problems == 0
                                       ? msg::panes_problems().plain()
                                       : msg::panes_problems_counted({.number = with_commas(problems)}).plain());
  if (state.breakpoints.size() > 0)
    tabs.emplace_back(Tab::breakpoints,
                      msg::panes_breakpoints_counted({.number = with_commas(state.breakpoints.size())}).plain());
  tabs.emplace_back(Tab::files, written == 0 ? msg::panes_files().plain()
                                             : msg::panes_files_counted({.number = with_commas(written)}).plain());
  Rect header = screen.header(pane);
  const Rect menu = header.cut_right(shown == Tab::objects ? kControlHeight : 0);
  draw_tab_row(screen, header, shown, tabs);

  switch (shown) {
    case Tab::objects: return objects->draw(screen, state, menu, pane);
    case Tab::console: return draw_console(screen, state, header, pane);
    case Tab::breakpoints: return draw_breakpoints(screen, state, pane);
    case Tab::files: return files_.draw(screen, state, pane);
    case Tab::problems:
      if (problems > 0 && copy_button(screen, header, msg::panes_copy_problems().plain())) {
        screen.emit(action::Copy{problems_as_text(state)});
      }
      return draw_problems(screen, state, pane);
  }
}

void OutputPane::draw_console(Screen& screen, const State& state, Rect header, Rect pane) {
  const Console& console = state.run().console;
  const Curtain& curtain = state.run().curtain();
  const std::string_view shown = std::string_view(console.text()).substr(0, curtain.console);
  if (!shown.empty() && copy_button(screen, header, msg::panes_copy_console().plain()))
    screen.emit(action::Copy{std::string(shown)});
  if (console.drops() > 0 && !curtain.is_drawn()) {
    draw_text({screen.fonts.small, screen.theme.warning}, pane.cut_top(kCodeRowHeight + 4).inset(kMargin),
              msg::panes_latest_output().plain());
  }

  if (state.execution.takes_input()) {
    Rect line = pane.cut_bottom(kControlHeight + 12).inset(kMargin - 4);
    const Button end{.text = msg::panes_end_input().plain()};
    screen.field(line.cut_left(line.width() - screen.width_of(end) - 9).with_height(kControlHeight), Field::input,
                 msg::panes_input().plain(), state.text(Field::input), msg::panes_input_hint().plain());
    if (screen.button_at_right(line, end)) screen.emit(action::EndInput{});
  }
  if (shown.empty() && curtain.is_drawn()) return screen.placeholder(pane, msg::ui_hidden_until_answered().plain());
  if (console.text().empty() && state.execution.phase() == Execution::Phase::idle)
    return screen.placeholder(pane, msg::panes_no_output().plain());
  console_.draw(screen, state, pane);
}

}  // namespace glassjar::ui
