#include "ui/features/editor/problems_view.h"

#include <fmt/format.h>

#include "messages/interface.h"
#include "messages/panes.h"
#include "trace/records/spelling.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Severity = Diagnostic::Severity;

std::string text_of(const Diagnostic& problem) {
  if (!problem.range) return problem.message;
  const std::string place =
      fmt::format("{}:{}:{}", printable(problem.range->file), problem.range->line, problem.range->column);
  switch (problem.severity) {
    case Severity::error: return msg::panes_error({.place = place, .message = problem.message}).plain();
    case Severity::warning: return msg::panes_warning({.place = place, .message = problem.message}).plain();
    case Severity::note: return msg::panes_note({.place = place, .message = problem.message}).plain();
  }
  std::unreachable();
}

void draw_fixes(Screen& screen, const Diagnostic& problem, size_t index, Rect& area) {
  ImGui::PushID(static_cast<int>(index));
  Rect row{};
  for (const SourceFix& fix : problem.fixes) {
    // An error of javac's lacks an import, and a program that compiled lacks a main method.
    const Message text =
        problem.range ? msg::panes_import({.name = code(fix.name)}) : msg::panes_add_main({.name = code(fix.name)});
    const Button button{.text = text.plain()};
    if (row.width() < screen.width_of(button)) row = area.cut_top(kControlHeight + 6).inset(kMargin + 26);
    if (screen.button_at_left(row, button)) screen.emit(action::ApplyFix{fix});
  }
  ImGui::PopID();
}

}  // namespace

size_t shown_problem_count(const State& state) {
  const auto is_shown = [&](const Diagnostic& problem) { return !state.execution.is_hidden(problem); };
  return static_cast<size_t>(std::ranges::count_if(state.execution.problems(), is_shown));
}

void draw_problems(Screen& screen, const State& state, const Rect& pane) {
  const Theme& theme = screen.theme;
  if (shown_problem_count(state) == 0) {
    // That there are none may be the answer too.
    const bool is_hidden = state.run().curtain().is_drawn();
    return screen.placeholder(pane, (is_hidden ? msg::ui_hidden_until_answered() : msg::panes_no_problems()).plain());
  }
  screen.scrolling(msg::panes_problems_list().plain(), pane, [&](Rect& area) {
    area.cut_top(4);
    for (size_t index = 0; index < state.execution.problems().size(); ++index) {
      const Diagnostic& problem = state.execution.problems()[index];
      if (state.execution.is_hidden(problem)) continue;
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
      draw_prose({is_laid_out ? screen.fonts.code : screen.fonts.body, theme.text}, text, text_of(problem));
      const Rect box = area.cut_top(text.top + 4 - area.top);
      draw_fixes(screen, problem, index, area);
      if (!problem.range) continue;
      const Screen::Touch touch = screen.control(box, msg::panes_show_problem({.number = index + 1}).plain());
      if (touch.hovered) fill(box, theme.hover);
      if (touch.pressed) screen.emit(action::SelectProblem{index});
    }
  });
}

std::string problems_as_text(const State& state) {
  std::string text = state.download_failure();
  if (!text.empty()) text += '\n';
  if (state.view.notice) text += state.view.notice->text + "\n";
  for (const Diagnostic& problem : state.execution.problems()) {
    if (!state.execution.is_hidden(problem)) text += text_of(problem) + "\n";
  }
  return text;
}

}  // namespace glassjar::ui
