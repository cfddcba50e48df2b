#include "ui/app/toolbar.h"

#include <array>
#include <ranges>

#include "messages/toolbar.h"
#include "trace/records/spelling.h"
#include "ui/app/menus.h"
#include "ui/features/run/timeline_view.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

constexpr float kRowHeight = 44;
constexpr float kTimelineHeight = 40;
constexpr float kRoomyWidth = 1100;  // for the title, the arguments and the language
constexpr float kOneRowWidth = 700;
constexpr float kShortWindow = 500;
constexpr float kGap = 8;
constexpr float kArgumentsWidth = 190, kTitleGap = 22;
// The first is enough for a short status on two lines, and the second for most on one.
constexpr float kLeastStatusWidth = 56, kStatusWidth = 170;

// With a gap after each.
float width_of(const Screen& screen, std::initializer_list<Button> buttons) {
  float width = 0;
  for (const Button& button : buttons) width += std::ceil(screen.width_of(button)) + kGap;
  return width;
}

Button run_button(std::string text) {
  return {.text = std::move(text), .before = Icon::play, .look = Look::primary, .label = msg::toolbar_run().plain()};
}

// Run without a class's name, the choice of one, Stop and Pause.
float run_buttons_width(const Screen& screen, const State& state) {
  const float icons = state.execution.main_classes().size() > 1 ? 3 : 2;
  return width_of(screen, {run_button(msg::toolbar_run().plain())}) + (icons * (kControlHeight + kGap));
}

Button quiz_button(bool is_on) {
  return {.text = is_on ? msg::toolbar_end_quiz().plain() : msg::toolbar_quiz().plain()};
}

// With the longer of its texts, so that starting a quiz adds no row.
float quiz_width(const Screen& screen) {
  return std::ceil(std::max(screen.width_of(quiz_button(true)), screen.width_of(quiz_button(false))));
}

float padding_of_bar(float width) { return width < kOneRowWidth ? kGap : kMargin; }

// The rows above the timeline. A second takes the run's buttons, the status and the quiz. Where that is still not
// enough, a third takes the status and the quiz.
struct Layout {
  int rows = 1;
  bool is_roomy = false;
  bool moves_share = false;  // to the second row
};

Layout layout_for(const Screen& screen, const State& state, float window) {
  const float room = window - (2 * padding_of_bar(window));
  const float menus = width_of(screen, {examples_button(), open_button(), share_button()}) + kControlHeight;
  const float run = run_buttons_width(screen, state) + quiz_width(screen);
  if (window < kOneRowWidth || menus + run + (kStatusWidth / 2) > room)
    return {.rows = menus <= room && run + kGap + kLeastStatusWidth <= room ? 2 : 3, .moves_share = menus > room};
  const float extras = text_width(screen.fonts.title, msg::toolbar_name().plain()) + kTitleGap + kArgumentsWidth +
                       width_of(screen, {language_button()});
  return {.is_roomy = window >= kRoomyWidth && menus + run + kStatusWidth + extras <= room};
}

bool icon_button(Screen& screen, Rect& row, const Button& button) {
  const bool pressed = screen.button_at_left(row, button);
  if (button.enabled && ImGui::IsItemHovered()) screen.tooltip(button.label);
  return pressed;
}

void pause_button(Screen& screen, const State& state, Rect& row) {
  const bool running = state.execution.phase() == Execution::Phase::running;
  if (state.debugger().is_paused()) {
    if (icon_button(screen, row, {.before = Icon::play, .label = msg::toolbar_continue().plain()}))
      screen.emit(action::Resume{});
  } else if (icon_button(screen, row,
                         {.before = Icon::pause, .enabled = running, .label = msg::toolbar_pause().plain()})) {
    screen.emit(action::Pause{});
  }
}

struct Choice {
  Button button;
  Action action;
};

// The buttons go from right to left, beside the text or else beneath it.
void draw_banner(Screen& screen, const Notice& notice, std::initializer_list<Choice> choices, Rect& area) {
  const Color color = notice.is_failure ? screen.theme.error : screen.theme.good;
  Rect text = area.inset(kMargin, 13);
  float room = kMargin;
  for (const Choice& choice : choices) room += width_of(screen, {choice.button});
  const bool is_beside = 2 * room < text.width();
  if (is_beside) text.cut_right(room);
  draw_icon(notice.is_failure ? Icon::warning : Icon::check, {text.cut_left(26).left + 7, text.top + 11}, color);
  draw_prose({screen.fonts.body, screen.theme.text}, text, notice.text);
  Rect banner = area.cut_top(text.top + (is_beside ? 14 : kRowHeight + 5) - area.top);
  fill(banner, faded(color, 0.12F));
  fill(banner.cut_bottom(1), faded(color, 0.4F));
  Rect side = (is_beside ? banner : banner.cut_bottom(kRowHeight + 4)).inset(kMargin);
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
  return bar.inset(padding_of_bar(bar.width()), 4);
}

Button encoding_button(const std::string& chosen) {
  const Message text =
      chosen.empty() ? msg::toolbar_choose_encoding() : msg::toolbar_read_as({.encoding = printable(chosen)});
  return {.text = text.plain(),
          .after = Icon::menu,
          .look = chosen.empty() ? Look::primary : Look::plain,
          .label = msg::toolbar_encoding().plain()};
}

void draw_encoding_menu(Screen& screen, const Button& button, Rect& row) {
  const ImVec2 corner{row.left, row.bottom};
  if (screen.button_at_left(row, button)) ImGui::OpenPopup("encodings");
  screen.menu("encodings", corner, 240, [&](Rect& area) {
    const std::pair<const char*, std::string> encodings[] = {{"GBK", msg::toolbar_simplified_chinese().plain()},
                                                             {"Big5", msg::toolbar_traditional_chinese().plain()},
                                                             {"TIS-620", msg::toolbar_thai().plain()},
                                                             {"Shift-JIS", msg::toolbar_japanese().plain()},
                                                             {"Windows-1252", msg::toolbar_western_european().plain()}};
    for (const auto& [name, script] : encodings) {
      if (screen.menu_item(area, name, script)) screen.emit(action::ChooseEncoding{name});
    }
  });
}

void draw_arguments(Screen& screen, const State& state, const Rect& box) {
  screen.field(box.with_height(kControlHeight), Field::arguments, msg::toolbar_arguments().plain(),
               state.text(Field::arguments), msg::toolbar_arguments().plain());
}

Rect cut_strip(const Screen& screen, float height, Rect& area) {
  Rect row = area.cut_top(height + 1);
  fill(row, faded(screen.theme.bar, 0.5F));
  fill(row.cut_bottom(1), screen.theme.line);
  return row.inset(padding_of_bar(area.width()));
}

// `has_arguments` where the bar has no room for them.
void draw_options(Screen& screen, const State& state, bool has_arguments, Rect& area) {
  Rect row = cut_strip(screen, kRowHeight, area);
  if (state.documents.own().workspace.has_other_encoding()) {
    draw_encoding_menu(screen, encoding_button(state.documents.settings().encoding), row);
    if (row.width() < 2 * kArgumentsWidth) row = cut_strip(screen, kRowHeight, area);
  }
  if (has_arguments) {
    draw_arguments(screen, state, row.cut_left((row.width() - kGap) / 2));
    row.cut_left(kGap);
  }
  screen.field(row.with_height(kControlHeight), Field::options, msg::toolbar_options().plain(),
               state.text(Field::options), msg::toolbar_options_hint().plain());
}

bool is_downloading(const State& state) {
  return state.downloads.total > 0 && state.downloads.failure.empty() &&
         state.execution.phase() != Execution::Phase::idle;
}

// Without the position, which the timeline shows.
void draw_status(const Screen& screen, const State& state, const Rect& box) {
  const std::string text = is_downloading(state) ? status_line(state) : state.status();
  if (text_width(screen.fonts.body, text) <= box.width()) {
    draw_text({screen.fonts.body, screen.theme.muted}, box, text);
    return;
  }
  // Lines end short, so two do not hold quite twice as much.
  constexpr float kLineHeight = 16, kTwoLines = 1.7F;
  const Ink ink{screen.fonts.small, screen.theme.muted};
  const float width = text_width(ink.font, text);
  if (width <= box.width() || width > kTwoLines * box.width()) {
    draw_text(ink, box, text);
    return;
  }
  const Clip clip(box);
  Rect lines = box.with_height(2 * kLineHeight);
  draw_prose(ink, lines, text, kLineHeight);
}

// One for which the timeline has no room.
void draw_remark(const Screen& screen, const std::string& remark, Rect& area) {
  if (remark.empty()) return;
  Rect text = area.inset(kMargin, 6);
  draw_prose({screen.fonts.small, screen.theme.warning}, text, remark, 18);
  cut_strip(screen, text.top + 6 - area.top, area);
}

void draw_notices(Screen& screen, const State& state, Rect& area) {
  if (const std::string failure = state.download_failure(); !failure.empty()) {
    draw_banner(screen, {failure},
                {{{.text = msg::toolbar_retry().plain(), .look = Look::primary}, action::RetryDownloads{}},
                 {{.text = msg::toolbar_dismiss().plain(), .label = msg::toolbar_dismiss_download().plain()},
                  action::GiveUpDownloads{}}},
                area);
  }
  if (state.view.notice)
    draw_banner(screen, *state.view.notice, {{{.text = msg::toolbar_dismiss().plain()}, action::Notify{}}}, area);
}

}  // namespace

std::string status_line(const State& state) {
  const Downloads& downloads = state.downloads;
  if (is_downloading(state)) {
    return msg::toolbar_downloading(
               {.status = state.status(), .loaded = as_size(downloads.loaded), .total = as_size(downloads.total)})
        .plain();
  }
  std::string line = position_line(state);
  line += (line.empty() ? "" : " · ") + state.status();
  const std::string& remark = state.debugger().remark();
  return remark.empty() ? line : msg::toolbar_status_and_remark({.status = line, .remark = remark}).plain();
}

void Toolbar::run_buttons(Screen& screen, const State& state, Rect& row) {
  const ImVec2 corner{row.left, row.bottom};
  const std::string name = short_class_name(state.workspace().document().main_class);
  const float spare = row.width() - run_buttons_width(screen, state) - kStatusWidth;
  const bool is_short = !name.empty() && text_width(screen.fonts.strong, name) < std::min(180.0F, spare);
  const Button run = run_button(is_short ? msg::toolbar_run_class({.name = name}).plain() : msg::toolbar_run().plain());
  if (screen.button_at_left(row, run)) screen.emit(action::Start{});

  if (state.execution.main_classes().size() > 1) {
    row.left -= 6;
    const Button choose{.before = Icon::menu, .look = Look::primary, .label = msg::toolbar_choose_main().plain()};
    const bool asked = std::exchange(main_choices_, state.view.main_choice_requests) != state.view.main_choice_requests;
    if (screen.button_at_left(row, choose) || asked) ImGui::OpenPopup("mains");
  }
  screen.menu("mains", corner, 340, [&](Rect& area) {
    if (state.execution.main_classes().size() < 2 || state.execution.phase() == Execution::Phase::compiling)
      ImGui::CloseCurrentPopup();
    draw_text({screen.fonts.small, screen.theme.muted}, area.cut_top(30).inset(10), msg::toolbar_which_main().plain());
    for (const std::string& main : state.execution.main_classes()) {
      if (screen.menu_item(area, printable(main))) screen.emit(action::Start{main});
    }
  });

  const bool busy =
      state.execution.phase() == Execution::Phase::running || state.execution.phase() == Execution::Phase::compiling;
  if (icon_button(screen, row, {.before = Icon::stop, .enabled = busy, .label = msg::toolbar_stop().plain()}))
    screen.emit(action::Stop{});
}

void Toolbar::draw(Screen& screen, const State& state, Rect& area) {
  const auto [rows, is_roomy, moves_share] = layout_for(screen, state, area.width());
  const float row_height = rows == 1 && area.height() >= kShortWindow ? kRowHeight : kRowHeight - 6;
  const float timeline_height = std::min(kTimelineHeight, row_height - 2);
  Rect bar = cut_bar(screen, state.downloads, (static_cast<float>(rows) * row_height) + timeline_height, area);
  std::array<Rect, 3> lines{};
  for (Rect& line : lines | std::views::take(rows)) line = bar.cut_top(row_height);
  Rect &menu_row = lines[0], &run_row = lines[rows == 1 ? 0 : 1], &status_row = lines[rows - 1];

  // All is placed before it is drawn, since the order of drawing is that of the Tab key.
  const auto cut_button = [&](Rect& row, float width) {
    const Rect box = row.cut_right(width);
    row.cut_right(kGap);
    return box;
  };
  Rect more = cut_button(menu_row, kControlHeight);
  Rect language = is_roomy ? cut_button(menu_row, screen.width_of(language_button())) : Rect{};
  Rect share = cut_button(moves_share ? run_row : menu_row, screen.width_of(share_button()));
  const Rect quiz = cut_button(status_row, screen.width_of(quiz_button(state.quiz.is_on())));
  const Rect arguments = status_row.cut_right(is_roomy ? kArgumentsWidth : 0);

  if (is_roomy)
    menu_row.left =
        std::round(draw_text({screen.fonts.title, screen.theme.text}, menu_row, msg::toolbar_name().plain())) +
        kTitleGap;
  draw_examples_menu(screen, state, menu_row);
  draw_open_menu(screen, state, menu_row);
  run_buttons(screen, state, run_row);
  pause_button(screen, state, run_row);
  draw_status(screen, state, status_row.inset(rows == 1 ? kGap : 0));
  if (is_roomy) draw_arguments(screen, state, arguments);
  if (screen.button(quiz.with_height(kControlHeight), quiz_button(state.quiz.is_on())))
    screen.emit(action::ToggleQuiz{});
  draw_share_menu(screen, state, share);
  if (is_roomy) draw_language_menu(screen, state, language);
  draw_more_menu(screen, state, more);
  draw_remark(screen, draw_timeline(screen, state, bar), area);
  if (state.view.shows_options || (!is_roomy && !state.text(Field::arguments).empty()))
    draw_options(screen, state, !is_roomy, area);
  draw_notices(screen, state, area);
}

void Toolbar::draw_embedded(Screen& screen, const State& state, Rect& area) {
  Rect bar = cut_bar(screen, state.downloads, 2 * (kTimelineHeight - 4), area);
  Rect row = bar.cut_top(kTimelineHeight - 4);
  Button full{.text = msg::toolbar_open_full_page().plain(),
              .after = Icon::next,
              .look = Look::quiet,
              .label = msg::toolbar_open_full_page().plain()};
  const float spare = row.width() - run_buttons_width(screen, state);
  if (screen.width_of(full) + kStatusWidth > spare) full.text = msg::toolbar_name().plain();
  if (screen.width_of(full) + (kLeastStatusWidth / 2) > spare) full.text.clear();
  Rect side = row.cut_right(screen.width_of(full));
  run_buttons(screen, state, row);
  if (state.debugger().is_paused()) pause_button(screen, state, row);
  draw_status(screen, state, row);
  if (screen.button_at_left(side, full)) screen.emit(action::OpenFullPage{});
  draw_remark(screen, draw_timeline(screen, state, bar), area);
  draw_notices(screen, state, area);
}

}  // namespace glassjar::ui
