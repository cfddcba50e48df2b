#include "ui/app/output_pane.h"

#include <fmt/format.h>

#include "ui/app/tab_row.h"
#include "ui/features/editor/problems_view.h"
#include "ui/features/run/breakpoints_view.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

std::string counted(std::string_view name, size_t count) {
  return count == 0 ? std::string(name) : fmt::format("{} ({})", name, with_commas(count));
}

bool copy_button(Screen& screen, Rect& header, const char* label) {
  const Button copy{.text = "Copy", .look = Look::quiet, .label = label};
  return header.width() >= screen.width_of(copy) && screen.button_at_right(header, copy);
}

}  // namespace

void OutputPane::draw(Screen& screen, const State& state, Rect pane, ObjectsView* objects) {
  using Tab = OutputTab;
  const Tab shown = state.view.output_tab == Tab::objects && objects == nullptr ? Tab::console : state.view.output_tab;
  const size_t written = state.run().written.size();
  std::vector<std::pair<Tab, std::string>> tabs{{Tab::console, "Console"}};
  if (objects != nullptr) tabs.emplace_back(Tab::objects, "Objects");
  tabs.emplace_back(Tab::problems, counted("Problems", state.execution.problems().size()));
  if (state.breakpoints.size() > 0)
    tabs.emplace_back(Tab::breakpoints, counted("Breakpoints", state.breakpoints.size()));
  tabs.emplace_back(Tab::files, written == 0 ? "Files" : fmt::format("Files ({} written)", with_commas(written)));
  Rect header = screen.header(pane);
  const Rect menu = header.cut_right(shown == Tab::objects ? kControlHeight : 0);
  draw_tab_row(screen, header, shown, tabs);

  switch (shown) {
    case Tab::objects: return objects->draw(screen, state, menu, pane);
    case Tab::console: return draw_console(screen, state, header, pane);
    case Tab::breakpoints: return draw_breakpoints(screen, state, pane);
    case Tab::files: return files_.draw(screen, state, pane);
    case Tab::problems:
      if (!state.execution.problems().empty() && copy_button(screen, header, "Copy the problems")) {
        screen.emit(action::Copy{problems_as_text(state)});
      }
      return draw_problems(screen, state, pane);
  }
}

void OutputPane::draw_console(Screen& screen, const State& state, Rect header, Rect pane) {
  const Console& console = state.run().console;
  if (!console.text().empty() && copy_button(screen, header, "Copy the console")) {
    screen.emit(action::Copy{console.text().substr(0, state.run().curtain().console)});
  }
  if (console.drops() > 0) {
    draw_text({screen.fonts.small, screen.theme.warning}, pane.cut_top(kCodeRowHeight + 4).inset(kMargin),
              "Only the latest output is kept.");
  }

  if (state.execution.takes_input()) {
    Rect line = pane.cut_bottom(kControlHeight + 12).inset(kMargin - 4);
    const Button end{.text = "End input"};
    screen.field(line.cut_left(line.width() - screen.width_of(end) - 9).with_height(kControlHeight), Field::input,
                 "Input", state.text(Field::input), "Type a line, then press Enter");
    if (screen.button_at_right(line, end)) screen.emit(action::EndInput{});
  }
  if (console.text().empty() && state.execution.phase() == Execution::Phase::idle)
    return screen.placeholder(pane, "No output.");
  console_.draw(screen, state, pane);
}

}  // namespace glassjar::ui
