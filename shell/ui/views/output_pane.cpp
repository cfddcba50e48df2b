#include "ui/views/output_pane.h"

#include <fmt/format.h>

#include "trace/spelling.h"
#include "ui/look/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;
using Severity = Diagnostic::Severity;

std::string counted(std::string_view name, size_t count) {
  return count == 0 ? std::string(name) : fmt::format("{} ({})", name, with_commas(count));
}

std::string heading_of(const Diagnostic& problem) {
  if (!problem.range) return "";
  const std::string_view severity = problem.severity == Severity::error     ? "error"
                                    : problem.severity == Severity::warning ? "warning"
                                                                            : "note";
  return fmt::format("{}:{}:{}: {}: ", printable(problem.range->file), problem.range->line, problem.range->column,
                     severity);
}

void draw_problems(Screen& screen, Session& session, const Rect& pane) {
  const Theme& theme = screen.theme;
  if (session.problems().empty()) return screen.placeholder(pane, "No problems.");
  screen.scrolling("problems", pane, [&](Rect& area) {
    area.cut_top(4);
    for (size_t index = 0; index < session.problems().size(); ++index) {
      const Diagnostic& problem = session.problems()[index];
      Rect text = area.inset(kMargin, 4);
      const Color color = problem.severity == Severity::error ? theme.error : theme.warning;
      const ImVec2 icon{text.cut_left(26).left + 7, text.top + 10};
      if (problem.severity == Severity::note) {
        ImGui::GetWindowDrawList()->AddCircleFilled(icon, 3, theme.muted);
      } else {
        draw_icon(Icon::warning, icon, color);
      }
      // What javac and the VM print lines up in columns; our own sentences need not.
      const bool is_laid_out = problem.range || problem.message.contains('\n');
      draw_prose({is_laid_out ? screen.fonts.code : screen.fonts.body, theme.text}, text,
                 heading_of(problem) + problem.message);
      const Rect box = area.cut_top(text.top + 4 - area.top);
      if (!problem.range) continue;
      const Screen::Touch touch = screen.control(box, fmt::format("Show problem {}", index + 1));
      if (touch.hovered) fill(box, theme.hover);
      if (touch.pressed) session.run().select(problem);
    }
  });
}

// Returns whether the row's button was pressed.
bool draw_file(Screen& screen, const RowList::Row& row, const InputFile& file, std::string_view origin, Button button) {
  const std::string path = printable(file.path);
  Rect box = row.box.inset(kMargin);
  box.right = std::min(box.right, box.left + 720);
  Rect action = box.cut_right(112);
  Rect size = box.cut_right(96);
  draw_text({screen.fonts.small, screen.theme.muted}, box.cut_left(64), origin);
  draw_text({screen.fonts.code, screen.theme.text}, box, path);
  draw_at_right({screen.fonts.small, screen.theme.muted}, size, as_size(static_cast<double>(file.bytes.size())));
  button.label = fmt::format("{} {}", button.text, path);
  return screen.button_at_right(action, button);
}

}  // namespace

std::string problems_as_text(const Session& session) {
  std::string text = session.downloads.failure.empty() ? "" : session.downloads.failure + "\n";
  for (const Diagnostic& problem : session.problems()) text += heading_of(problem) + problem.message + "\n";
  return text;
}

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
    case Tab::files: return draw_files(screen, session, pane);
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

void OutputPane::draw_files(Screen& screen, Session& session, const Rect& pane) {
  const auto& written = session.run().written;
  const auto& opened = session.own_files().entries();
  if (written.empty() && opened.empty()) {
    return screen.placeholder(pane, "The files that you open, and those that a program writes, are listed here.");
  }
  std::optional<size_t> removed;
  files_.draw(screen, "files", pane, {.rows = written.size() + opened.size(), .row_height = 30, .holds_controls = true},
              [&](const RowList::Row& row) {
                if (row.index >= written.size()) {
                  const size_t index = row.index - written.size();
                  if (draw_file(screen, row, opened[index].file, "opened", {.text = "Remove", .look = Look::quiet}))
                    removed = index;
                } else if (const InputFile& file = written[row.index];
                           draw_file(screen, row, file, "written", {.text = "Download"})) {
                  screen.platform.save_file(file.path.substr(file.path.rfind('/') + 1), file.bytes);
                }
              });
  if (removed) session.remove_file(*removed);
}

}  // namespace glassjar::ui
