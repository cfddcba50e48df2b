#include "ui/views/output_pane.h"

#include <fmt/format.h>

#include "ui/views/problems_view.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

std::string counted(std::string_view name, size_t count) {
  return count == 0 ? std::string(name) : fmt::format("{} ({})", name, with_commas(count));
}

}  // namespace

void OutputPane::draw(Screen& screen, Session& session, Rect pane) {
  if (std::exchange(session.attention.console, false)) tab_ = Tab::console;
  if (std::exchange(session.attention.problems, false)) tab_ = Tab::problems;

  Rect header = screen.header(pane);
  const size_t written = session.run().written.size();
  const std::pair<Tab, std::string> tabs[] = {
      {Tab::console, "Console"},
      {Tab::problems, counted("Problems", session.problems().size())},
      {Tab::files, written == 0 ? "Files" : fmt::format("Files ({} written)", with_commas(written))}};
  for (const auto& [tab, text] : tabs) {
    if (screen.tab(header.cut_left(screen.tab_width(text)), text, tab == tab_)) tab_ = tab;
  }

  switch (tab_) {
    case Tab::console: return draw_console(screen, session, header, pane);
    case Tab::files: return files_.draw(screen, session, pane);
    case Tab::problems:
      if (!session.problems().empty() &&
          screen.button_at_right(header, {.text = "Copy", .look = Look::quiet, .label = "Copy the problems"})) {
        screen.platform.copy_text(problems_as_text(session));
      }
      return draw_problems(screen, session, pane);
  }
}

void OutputPane::draw_console(Screen& screen, Session& session, Rect header, Rect pane) {
  const Console& console = session.run().console;
  if (!console.text().empty() &&
      screen.button_at_right(header, {.text = "Copy", .look = Look::quiet, .label = "Copy the console"})) {
    screen.platform.copy_text(console.text());
  }
  if (console.drops() > 0) {
    draw_at_right({screen.fonts.small, screen.theme.warning}, header, "Only the latest output is kept.");
  }

  if (session.takes_input()) {
    Rect line = pane.cut_bottom(kControlHeight + 12).inset(kMargin - 4);
    const Button end{.text = "End input"};
    screen.field(line.cut_left(line.width() - screen.width_of(end) - 9).with_height(kControlHeight), Field::input,
                 "Input", session.text(Field::input), "Input for the program. Enter sends a line, Ctrl+D ends it.");
    if (screen.button_at_right(line, end)) session.end_input();
  }
  if (console.text().empty() && session.phase() == Session::Phase::idle) return screen.placeholder(pane, "No output.");
  console_.draw(screen, console, pane);
}

}  // namespace glassjar::ui
