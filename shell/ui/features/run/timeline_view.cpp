#include "ui/features/run/timeline_view.h"

#include "messages/timeline.h"
#include "ui/features/run/slider_view.h"

namespace glassjar::ui {
namespace {

using Way = debug::Step::Way;
using Unit = debug::Step::Unit;

constexpr float kButtonHeight = 28, kGap = 6, kLeastSliderWidth = 160;
constexpr float kShortestSliderWidth = 48;
// In less than these, or where they do not fit, the buttons lose their words, and some are only in the menu.
constexpr float kWordsWidth = 1080, kStepsWidth = 640;

struct Move {
  Button button;
  std::string help;
  Action action;
};

void draw_move(Screen& screen, Rect& row, const Move& move) {
  const Rect box = row.cut_left(screen.width_of(move.button)).with_height(kButtonHeight);
  row.cut_left(kGap);
  if (screen.button(box, move.button)) screen.emit(move.action);
  const bool is_touch = ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
  // Not once it has been clicked, as the help would cover what the step changes.
  const bool was_clicked = box.contains(ImGui::GetIO().MouseClickedPos[0]);
  if (ImGui::IsWindowHovered() && box.contains(ImGui::GetMousePos()) && !is_touch && !was_clicked)
    screen.tooltip(move.help);
}

float width_of(const Screen& screen, std::span<const Move> moves) {
  float width = 0;
  for (const Move& move : moves) width += std::ceil(screen.width_of(move.button)) + kGap;
  return width;
}

std::array<Move, 2> back_and_next(const State& state, bool has_words) {
  const Debugger& debugger = state.debugger();
  const Run& run = state.run();
  const bool is_free = !run.curtain().hides_selection;
  const bool goes_by_rows = state.step_unit() == Unit::call || !debugger.position();
  const bool can_go_back = is_free && (!goes_by_rows || run.can_move_selection(-1));
  const bool can_go_on = is_free && (!goes_by_rows || run.can_move_selection(1) || debugger.is_in_use());
  const std::string back = msg::timeline_back().plain(), next = msg::timeline_next().plain();
  return {Move{{.text = has_words ? back : "", .before = Icon::back, .enabled = can_go_back, .label = back},
               msg::timeline_back_help().plain(),
               action::Back{}},
          Move{{.text = has_words ? next : "", .after = Icon::next, .enabled = can_go_on, .label = next},
               msg::timeline_next_help().plain(),
               action::Next{}}};
}

// Those beyond Back and Next, as far as they make sense now.
std::vector<Move> further_moves(const State& state, bool has_words) {
  const Debugger& debugger = state.debugger();
  std::vector<Move> moves;
  if (state.quiz.is_on() && !debugger.is_in_use()) return moves;
  // They stay lit during a step, which is mostly over within a frame.
  const bool can_move = (debugger.position() || debugger.is_at_present()) && !state.run().curtain().hides_selection;
  if (debugger.unit != Unit::call || debugger.is_in_use()) {
    moves.push_back(
        {{.text = msg::timeline_over().plain(), .enabled = can_move, .label = msg::timeline_step_over().plain()},
         msg::timeline_over_help().plain(),
         Way::over});
    moves.push_back(
        {{.text = msg::timeline_into().plain(), .enabled = can_move, .label = msg::timeline_step_into().plain()},
         msg::timeline_into_help().plain(),
         Way::into});
    moves.push_back(
        {{.text = msg::timeline_out().plain(), .enabled = can_move, .label = msg::timeline_step_out().plain()},
         msg::timeline_out_help().plain(),
         Way::out});
  }
  if (state.breakpoints.size() > 0) {
    const std::string text = has_words ? msg::timeline_breakpoint().plain() : "•";
    moves.push_back(
        {{.text = text, .before = Icon::back, .enabled = can_move, .label = msg::timeline_run_back().plain()},
         msg::timeline_run_back_help().plain(),
         action::RunToBreakpoint{.goes_back = true}});
    moves.push_back({{.text = text, .after = Icon::next, .enabled = can_move, .label = msg::timeline_run_on().plain()},
                     msg::timeline_run_on().plain(),
                     action::RunToBreakpoint{}});
  }
  if (debugger.is_paused() && !debugger.is_at_present()) {
    moves.push_back({{.text = has_words ? msg::timeline_to_pause().plain() : "",
                      .before = Icon::pause,
                      .label = msg::timeline_back_to_pause().plain()},
                     msg::timeline_to_pause_help().plain(),
                     action::ReturnToPause{}});
  }
  return moves;
}

Button unit_button(const State& state) {
  const Unit unit = state.step_unit();
  const Message text = unit == Unit::call   ? msg::timeline_by_call()
                       : unit == Unit::line ? msg::timeline_by_line()
                                            : msg::timeline_by_instruction();
  return {.text = text.plain(),
          .after = Icon::menu,
          .enabled = !state.run().curtain().hides_selection,
          .label = msg::timeline_step_size().plain()};
}

void draw_unit_menu(Screen& screen, const State& state, Rect& row, std::span<const Move> moves) {
  const ImVec2 corner{row.left, row.bottom};
  Button current = unit_button(state);
  if (screen.width_of(current) + kGap + kShortestSliderWidth > row.width()) current.text.clear();
  if (screen.button(row.cut_left(screen.width_of(current)).with_height(kButtonHeight), current))
    ImGui::OpenPopup("step unit");
  row.cut_left(kGap);
  screen.menu("step unit", corner, 260, [&](Rect& area) {
    if (screen.menu_item(area, msg::timeline_step_by_call().plain())) screen.emit(Unit::call);
    if (screen.menu_item(area, msg::timeline_step_by_line().plain())) screen.emit(Unit::line);
    if (screen.menu_item(area, msg::timeline_step_by_instruction().plain())) screen.emit(Unit::instruction);
    screen.menu_divider(area);
    for (const Move& move : moves) {
      if (move.button.enabled && screen.menu_item(area, move.button.label)) screen.emit(move.action);
    }
    if (screen.menu_item(area, msg::timeline_start_paused().plain())) screen.emit(action::Start{.paused = true});
  });
}

}  // namespace

std::string position_line(const State& state) {
  const Debugger& debugger = state.debugger();
  if (state.run().curtain().is_drawn()) return "";
  const size_t all = state.run().trace.events().size();
  if (const auto events = debugger.events_before())
    return msg::timeline_after_event({.number = with_commas(std::min(*events, all)), .all = with_commas(all)}).plain();
  if (!debugger.position()) return "";
  return msg::timeline_at_event({.number = with_commas(debugger.position()->event + 1), .all = with_commas(all)})
      .plain();
}

std::string draw_timeline(Screen& screen, const State& state, Rect row) {
  const auto all_fit = [&](bool with_words) {
    const float moves =
        width_of(screen, back_and_next(state, with_words)) + width_of(screen, further_moves(state, with_words));
    return moves + screen.width_of(unit_button(state)) + kGap + kShortestSliderWidth <= row.width();
  };
  const bool has_words = row.width() >= kWordsWidth && all_fit(true);
  const bool has_steps = row.width() >= kStepsWidth && all_fit(has_words);
  for (const Move& move : back_and_next(state, has_words)) draw_move(screen, row, move);
  const std::vector<Move> moves = further_moves(state, has_words);
  draw_unit_menu(screen, state, row, has_steps ? std::span<const Move>{} : moves);
  if (has_steps) {
    for (const Move& move : moves) draw_move(screen, row, move);
  }

  // As wide as it can get, so that the slider does not move under the pointer.
  const std::string all = with_commas(state.run().trace.events().size());
  const float widest =
      text_width(screen.fonts.small, msg::timeline_after_event({.number = all, .all = all + "0"}).plain());
  const std::string& remark = state.debugger().remark();
  const float remark_width = std::max(text_width(screen.fonts.small, remark), widest) + kGap;
  const bool has_remark = !remark.empty() && remark_width + kShortestSliderWidth <= row.width();
  if (has_remark) {
    draw_text({screen.fonts.small, screen.theme.warning}, row.cut_right(remark_width), remark);
  } else if (row.width() > widest + kLeastSliderWidth && !state.run().curtain().is_drawn()) {
    Rect label = row.cut_right(widest + kGap);
    draw_at_right({screen.fonts.small, screen.theme.muted}, label, position_line(state), 0);
  }
  draw_slider(screen, state, row.inset(2, 2));
  return has_remark ? "" : remark;
}

void take_step_keys(Screen& screen, const Debugger& debugger) {
  const bool is_shifted = ImGui::GetIO().KeyShift;
  if (ImGui::IsKeyPressed(ImGuiKey_F7)) is_shifted ? screen.emit(action::Back{}) : screen.emit(action::Next{});
  if (ImGui::IsKeyPressed(ImGuiKey_F8, false)) {
    screen.emit(is_shifted             ? Action(action::RunToBreakpoint{.goes_back = true})
                : debugger.is_paused() ? Action(action::Resume{})
                                       : Action(action::Pause{}));
  }
  if (ImGui::IsKeyPressed(ImGuiKey_F10)) screen.emit(Way::over);
  if (ImGui::IsKeyPressed(ImGuiKey_F11)) screen.emit(is_shifted ? Way::out : Way::into);
}

}  // namespace glassjar::ui
