#include "ui/views/toolbar.h"

#include <fmt/format.h>

#include "trace/spelling.h"
#include "ui/look/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

constexpr float kRowHeight = 44;
constexpr float kOneRowWidth = 1100;

void file_menus(Screen& screen, Session& session, Rect& row) {
  const ImVec2 examples_corner{row.left, row.bottom};
  if (screen.button_at_left(row, {.text = "Examples", .after = Icon::menu})) ImGui::OpenPopup("examples");
  screen.menu("examples", examples_corner, 380, [&](Rect& area) {
    for (size_t index = 0; index < session.examples().size(); ++index) {
      const Example& example = session.examples()[index];
      if (screen.menu_item(area, example.title, example.description)) session.open_example(index);
    }
    if (session.is_showing_example() && session.own_files().has_program() &&
        screen.menu_item(area, "Your program", "Go back to the files that you opened.")) {
      session.open_own_files();
    }
  });

  const ImVec2 open_corner{row.left, row.bottom};
  if (screen.button_at_left(row, {.text = "Open", .after = Icon::menu})) ImGui::OpenPopup("open");
  screen.menu("open", open_corner, 320, [&](Rect& area) {
    if (screen.menu_item(area, "Open files", "Source, class files, jars and data. You can also drop them anywhere.")) {
      screen.platform.pick_files();
    }
    if (screen.menu_item(area, "Open a folder", "A whole project. Nothing leaves your browser.")) {
      screen.platform.pick_folder();
    }
  });
}

void run_buttons(Screen& screen, Session& session, Rect& row) {
  const ImVec2 corner{row.left, row.bottom};
  const std::string name = short_class_name(session.main_class());
  const bool is_short = !name.empty() && text_width(screen.fonts.strong, name) < std::min(180.0F, row.width() - 400);
  const Button run{
      .text = is_short ? "Run " + name : "Run", .before = Icon::play, .look = Look::primary, .label = "Run"};
  if (screen.button_at_left(row, run)) session.start();

  if (session.main_classes().size() > 1) {
    row.left -= 6;
    const Button choose{.before = Icon::menu, .look = Look::primary, .label = "Choose a main class"};
    const bool asked = std::exchange(session.attention.main_choice, false);
    if (screen.button_at_left(row, choose) || asked) ImGui::OpenPopup("mains");
  }
  screen.menu("mains", corner, 340, [&](Rect& area) {
    if (session.main_classes().size() < 2 || session.phase() == Session::Phase::compiling) ImGui::CloseCurrentPopup();
    draw_text({screen.fonts.small, screen.theme.muted}, area.cut_top(30).inset(10), "Which main class should run?");
    std::string chosen;
    for (const std::string& main : session.main_classes()) {
      if (screen.menu_item(area, printable(main))) chosen = main;
    }
    if (!chosen.empty()) session.start(chosen);
  });

  const bool busy = session.phase() == Session::Phase::compiling || session.phase() == Session::Phase::running;
  if (screen.button_at_left(row, {.text = "Stop", .before = Icon::stop, .enabled = busy})) session.stop();
  if (session.phase() != Session::Phase::running) return;
  if (session.debugger.is_paused()) {
    if (screen.button_at_left(row, {.text = "Continue", .before = Icon::play})) session.debugger.resume();
  } else if (screen.button_at_left(row, {.text = "Pause", .before = Icon::pause})) {
    session.debugger.pause();
  }
}

void step_buttons(Screen& screen, Run& run, Rect& row) {
  const bool roomy = row.width() > 260;
  const Button back{
      .text = roomy ? "Back" : "", .before = Icon::back, .enabled = run.can_move_selection(-1), .label = "Back"};
  if (screen.button_at_left(row, back)) run.move_selection(-1);
  const Button next{.text = roomy ? "Next call" : "",
                    .after = Icon::next,
                    .enabled = run.can_move_selection(1),
                    .label = "Next call"};
  if (screen.button_at_left(row, next)) run.move_selection(1);
}

void draw_failure(Screen& screen, const std::string& failure, Rect& area) {
  Rect banner = area.cut_top(kRowHeight + 4);
  fill(banner, faded(screen.theme.error, 0.14F));
  fill(banner.cut_bottom(1), faded(screen.theme.error, 0.4F));
  banner = banner.inset(kMargin);
  draw_icon(Icon::warning, {banner.cut_left(26).left + 7, banner.middle()}, screen.theme.error);
  const Button retry{.text = "Retry", .look = Look::primary};
  const float room = banner.width() - screen.width_of(retry) - kMargin;
  draw_text({screen.fonts.body, screen.theme.text},
            banner.cut_left(std::min(text_width(screen.fonts.body, failure), room)), failure);
  banner.cut_left(kMargin);
  if (screen.button_at_left(banner, retry)) screen.platform.retry_downloads();
}

}  // namespace

std::string status_line(Session& session) {
  const DownloadState& downloads = session.downloads;
  if (downloads.total > 0 && downloads.failure.empty() && session.phase() != Session::Phase::idle) {
    return fmt::format("{} · downloading {} of {}", session.status(), as_size(downloads.loaded),
                       as_size(downloads.total));
  }
  const Run& run = session.run();
  if (!run.selection().event) return session.status();
  return fmt::format("event {} of {} · {}", with_commas(*run.selection().event + 1),
                     with_commas(run.trace.events().size()), session.status());
}

void draw_toolbar(Screen& screen, Session& session, Rect& area) {
  const Theme& theme = screen.theme;
  const bool one_row = area.width() >= kOneRowWidth;
  const bool three_rows = area.width() < 640;
  Rect bar = area.cut_top((one_row ? 1 : three_rows ? 3 : 2) * kRowHeight + 9);
  fill(bar, theme.bar);
  const Rect edge = bar.cut_bottom(1);
  fill(edge, theme.line);
  bar = bar.inset(kMargin, 4);

  Rect first = bar.cut_top(kRowHeight);
  first.left = std::round(draw_text({screen.fonts.title, theme.text}, first, "Glassjar")) + 22;
  file_menus(screen, session, first);

  if (screen.button_at_right(first, {.text = session.quiz.is_on() ? "End quiz" : "Quiz me"}))
    session.quiz.toggle(session.run());

  Rect second = one_row ? first : bar.cut_top(kRowHeight);
  if (one_row) second.left += 24;
  run_buttons(screen, session, second);
  step_buttons(screen, session.run(), second);

  Rect last = three_rows ? bar : second;
  const float field_width = std::min(260.0F, last.width() * 0.4F);
  const Rect arguments = one_row || three_rows ? last.cut_right(field_width) : first.cut_right(260);
  screen.field(arguments.with_height(kControlHeight), Field::arguments, "Program arguments",
               session.text(Field::arguments), "Program arguments");
  last.right -= 8;
  if (!three_rows) last.left += 8;
  draw_text({screen.fonts.body, theme.muted}, last, status_line(session));

  const DownloadState& downloads = session.downloads;
  if (downloads.total > 0) {
    Rect track{edge.left, edge.top - 2, edge.right, edge.bottom};
    fill(track, theme.line);
    fill(track.cut_left(track.width() * static_cast<float>(downloads.loaded / downloads.total)), theme.accent);
  }
  if (!downloads.failure.empty()) draw_failure(screen, downloads.failure, area);
}

}  // namespace glassjar::ui
