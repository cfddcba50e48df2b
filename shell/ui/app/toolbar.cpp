#include "ui/app/toolbar.h"

#include <fmt/format.h>

#include "trace/records/spelling.h"
#include "ui/app/menus.h"
#include "ui/features/run/timeline_view.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

constexpr float kRowHeight = 44;
constexpr float kTimelineHeight = 40;
constexpr float kRoomyWidth = 1100;  // for the title and the arguments
constexpr float kOneRowWidth = 700;
constexpr float kShortWindow = 500;
constexpr float kGap = 8;

bool icon_button(Screen& screen, Rect& row, const Button& button) {
  const bool pressed = screen.button_at_left(row, button);
  if (button.enabled && ImGui::IsItemHovered()) screen.tooltip(button.label);
  return pressed;
}

void pause_button(Screen& screen, const State& state, Rect& row) {
  const bool running = state.execution.phase() == Execution::Phase::running;
  if (state.debugger().is_paused()) {
    if (icon_button(screen, row, {.before = Icon::play, .label = "Continue"})) screen.emit(action::Resume{});
  } else if (icon_button(screen, row, {.before = Icon::pause, .enabled = running, .label = "Pause"})) {
    screen.emit(action::Pause{});
  }
}

Button quiz_button(const State& state) { return {.text = state.quiz.is_on() ? "End quiz" : "Quiz me"}; }

struct Choice {
  Button button;
  Action action;
};

// The buttons go from right to left.
void draw_banner(Screen& screen, const Notice& notice, std::initializer_list<Choice> choices, Rect& area) {
  const Color color = notice.is_failure ? screen.theme.error : screen.theme.good;
  Rect text = area.inset(kMargin, 13);
  float room = kMargin;
  for (const Choice& choice : choices) room += screen.width_of(choice.button) + kGap;
  Rect side = text.cut_right(room);
  draw_icon(notice.is_failure ? Icon::warning : Icon::check, {text.cut_left(26).left + 7, text.top + 11}, color);
  draw_prose({screen.fonts.body, screen.theme.text}, text, notice.text);
  Rect banner = area.cut_top(text.top + 14 - area.top);
  fill(banner, faded(color, 0.12F));
  fill(banner.cut_bottom(1), faded(color, 0.4F));
  side.top = banner.top;
  side.bottom = banner.bottom;
  for (const auto& [button, action] : choices) {
    if (screen.button_at_right(side, button)) screen.emit(action);
  }
}

Rect cut_bar(const Screen& screen, const Downloads& downloads, float height, Rect& area) {
  Rect bar = area.cut_top(height + 9);
  fill(bar, screen.theme.bar);
  fill(bar.cut_bottom(1), screen.theme.line);
  if (downloads.total > 0) {
    Rect track{bar.left, bar.bottom - 2, bar.right, bar.bottom + 1};
    fill(track, screen.theme.line);
    fill(track.cut_left(track.width() * static_cast<float>(downloads.loaded / downloads.total)), screen.theme.accent);
  }
  return bar.inset(bar.width() < kOneRowWidth ? kGap : kMargin, 4);
}

void draw_encoding_menu(Screen& screen, const std::string& chosen, Rect& row) {
  constexpr std::pair<const char*, const char*> kEncodings[] = {{"GBK", "Simplified Chinese"},
                                                                {"Big5", "Traditional Chinese"},
                                                                {"TIS-620", "Thai"},
                                                                {"Shift-JIS", "Japanese"},
                                                                {"Windows-1252", "Western European"}};
  const Button button{.text = chosen.empty() ? "Not UTF-8: choose an encoding" : "Read as " + printable(chosen),
                      .after = Icon::menu,
                      .look = chosen.empty() ? Look::primary : Look::plain,
                      .label = "Encoding"};
  const ImVec2 corner{row.left, row.bottom};
  if (screen.button_at_left(row, button)) ImGui::OpenPopup("encodings");
  screen.menu("encodings", corner, 240, [&](Rect& area) {
    for (const auto& [name, script] : kEncodings) {
      if (screen.menu_item(area, name, script)) screen.emit(action::ChooseEncoding{name});
    }
  });
}

void draw_arguments(Screen& screen, const State& state, const Rect& box) {
  screen.field(box.with_height(kControlHeight), Field::arguments, "Program arguments", state.text(Field::arguments),
               "Program arguments");
}

// `has_arguments` where the bar has no room for them.
void draw_options(Screen& screen, const State& state, bool has_arguments, Rect& area) {
  Rect row = area.cut_top(kRowHeight + 1);
  fill(row, faded(screen.theme.bar, 0.5F));
  fill(row.cut_bottom(1), screen.theme.line);
  row = row.inset(area.width() < kOneRowWidth ? kGap : kMargin);
  if (state.documents.own().workspace.has_other_encoding()) {
    draw_encoding_menu(screen, state.documents.settings().encoding, row);
  }
  if (has_arguments) {
    draw_arguments(screen, state, row.cut_left((row.width() - kGap) / 2));
    row.cut_left(kGap);
  }
  screen.field(row.with_height(kControlHeight), Field::options, "Options for java", state.text(Field::options),
               "Java options: -ea -Xmx2g -Dname=value");
}

bool is_downloading(const State& state) {
  return state.downloads.total > 0 && state.downloads.failure.empty() &&
         state.execution.phase() != Execution::Phase::idle;
}

// Without the position, which the timeline shows.
void draw_status(const Screen& screen, const State& state, const Rect& box) {
  const std::string text = is_downloading(state) ? status_line(state) : state.status();
  const bool fits = text_width(screen.fonts.body, text) <= box.width();
  draw_text({fits ? screen.fonts.body : screen.fonts.small, screen.theme.muted}, box, text);
}

void draw_notices(Screen& screen, const State& state, Rect& area) {
  if (const std::string failure = state.download_failure(); !failure.empty()) {
    draw_banner(screen, {failure},
                {{{.text = "Retry", .look = Look::primary}, action::RetryDownloads{}},
                 {{.text = "Dismiss", .label = "Dismiss the download"}, action::GiveUpDownloads{}}},
                area);
  }
  if (state.view.notice) draw_banner(screen, *state.view.notice, {{{.text = "Dismiss"}, action::Notify{}}}, area);
}

}  // namespace

std::string status_line(const State& state) {
  const Downloads& downloads = state.downloads;
  if (is_downloading(state)) {
    return fmt::format("{} · downloading {} of {}", state.status(), as_size(downloads.loaded),
                       as_size(downloads.total));
  }
  std::string line = position_line(state);
  line += (line.empty() ? "" : " · ") + state.status();
  return state.debugger().remark().empty() ? line : line + ". " + state.debugger().remark();
}

void Toolbar::run_buttons(Screen& screen, const State& state, Rect& row) {
  const ImVec2 corner{row.left, row.bottom};
  const std::string name = short_class_name(state.workspace().document().main_class);
  const bool is_short = !name.empty() && text_width(screen.fonts.strong, name) < std::min(180.0F, row.width() - 330);
  const Button run{
      .text = is_short ? "Run " + name : "Run", .before = Icon::play, .look = Look::primary, .label = "Run"};
  if (screen.button_at_left(row, run)) screen.emit(action::Start{});

  if (state.execution.main_classes().size() > 1) {
    row.left -= 6;
    const Button choose{.before = Icon::menu, .look = Look::primary, .label = "Choose a main class"};
    const bool asked = std::exchange(main_choices_, state.view.main_choice_requests) != state.view.main_choice_requests;
    if (screen.button_at_left(row, choose) || asked) ImGui::OpenPopup("mains");
  }
  screen.menu("mains", corner, 340, [&](Rect& area) {
    if (state.execution.main_classes().size() < 2 || state.execution.phase() == Execution::Phase::compiling)
      ImGui::CloseCurrentPopup();
    draw_text({screen.fonts.small, screen.theme.muted}, area.cut_top(30).inset(10), "Which main class should run?");
    for (const std::string& main : state.execution.main_classes()) {
      if (screen.menu_item(area, printable(main))) screen.emit(action::Start{main});
    }
  });

  const bool busy =
      state.execution.phase() == Execution::Phase::running || state.execution.phase() == Execution::Phase::compiling;
  if (icon_button(screen, row, {.before = Icon::stop, .enabled = busy, .label = "Stop"})) screen.emit(action::Stop{});
}

void Toolbar::draw(Screen& screen, const State& state, Rect& area) {
  const bool is_roomy = area.width() >= kRoomyWidth;
  const bool is_one_row = area.width() >= kOneRowWidth;
  const float row_height = is_one_row && area.height() >= kShortWindow ? kRowHeight : kRowHeight - 6;
  const float timeline_height = std::min(kTimelineHeight, row_height - 2);
  Rect bar = cut_bar(screen, state.downloads, ((is_one_row ? 1.0F : 2.0F) * row_height) + timeline_height, area);

  Rect first = bar.cut_top(row_height);
  Rect last_menus = first.cut_right(screen.width_of(kShareButton) + kGap + kControlHeight);
  if (is_roomy) first.left = std::round(draw_text({screen.fonts.title, screen.theme.text}, first, "Glassjar")) + 22;
  draw_examples_menu(screen, state, first);
  draw_open_menu(screen, state, first);

  first.right -= kGap;
  Rect second = is_one_row ? first : bar.cut_top(row_height);
  const Rect quiz = second.cut_right(screen.width_of({.text = "End quiz"}));
  second.right -= kGap;
  const Rect arguments = second.cut_right(is_roomy ? 190 : 0);
  run_buttons(screen, state, second);
  pause_button(screen, state, second);
  draw_status(screen, state, second.inset(is_one_row ? kGap : 0));
  if (is_roomy) draw_arguments(screen, state, arguments);

  if (screen.button(quiz.with_height(kControlHeight), quiz_button(state))) screen.emit(action::ToggleQuiz{});
  draw_share_menu(screen, state, last_menus);
  draw_more_menu(screen, state, last_menus);
  draw_timeline(screen, state, bar);
  if (state.view.shows_options || (!is_roomy && !state.text(Field::arguments).empty()))
    draw_options(screen, state, !is_roomy, area);
  draw_notices(screen, state, area);
}

void Toolbar::draw_embedded(Screen& screen, const State& state, Rect& area) {
  Rect bar = cut_bar(screen, state.downloads, 2 * (kTimelineHeight - 4), area);
  Rect row = bar.cut_top(kTimelineHeight - 4);
  const Button full{.text = row.width() < 480 ? "Glassjar" : "Open in Glassjar",
                    .after = Icon::next,
                    .look = Button::Look::quiet,
                    .label = "Open in Glassjar"};
  Rect side = row.cut_right(screen.width_of(full));
  run_buttons(screen, state, row);
  if (state.debugger().is_paused()) pause_button(screen, state, row);
  draw_status(screen, state, row);
  if (screen.button_at_left(side, full)) screen.emit(action::OpenFullPage{});
  draw_timeline(screen, state, bar);
  draw_notices(screen, state, area);
}

}  // namespace glassjar::ui
