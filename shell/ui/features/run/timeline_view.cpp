#include "ui/features/run/timeline_view.h"

#include <fmt/format.h>

#include "ui/features/run/slider_view.h"

namespace glassjar::ui {
namespace {

using Way = debug::Step::Way;
using Unit = debug::Step::Unit;

constexpr float kButtonHeight = 28, kGap = 6, kLeastSliderWidth = 160;
// In less than these, the buttons lose their words, and some are only in the menu.
constexpr float kWordsWidth = 1080, kStepsWidth = 640;
constexpr std::array kUnitNames{"instruction", "line", "call"};

struct Move {
  Button button;
  const char* help;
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

// Those beyond Back and Next, as far as they make sense now.
std::vector<Move> further_moves(const State& state, bool has_words) {
  const Debugger& debugger = state.debugger();
  std::vector<Move> moves;
  if (state.quiz.is_on() && !debugger.is_in_use()) return moves;
  // They stay lit during a step, which is mostly over within a frame.
  const bool can_move = debugger.position() || debugger.is_at_present();
  if (debugger.unit != Unit::call || debugger.is_in_use()) {
    moves.push_back({{.text = "Over", .enabled = can_move, .label = "Step over"},
                     "Step, and run any call to its end (F10)",
                     Way::over});
    moves.push_back({{.text = "Into", .enabled = can_move, .label = "Step into"},
                     "Step, and stop inside a traced method that is called (F11)",
                     Way::into});
    moves.push_back({{.text = "Out", .enabled = can_move, .label = "Step out"},
                     "Run until this method returns (Shift+F11)",
                     Way::out});
  }
  if (state.breakpoints.size() > 0) {
    const std::string text = has_words ? "Breakpoint" : "•";
    moves.push_back({{.text = text, .before = Icon::back, .enabled = can_move, .label = "Run back to a breakpoint"},
                     "Run back to a breakpoint (Shift+F8)",
                     action::RunToBreakpoint{.goes_back = true}});
    moves.push_back({{.text = text, .after = Icon::next, .enabled = can_move, .label = "Run on to a breakpoint"},
                     "Run on to a breakpoint",
                     action::RunToBreakpoint{}});
  }
  if (debugger.is_paused() && !debugger.is_at_present()) {
    moves.push_back({{.text = has_words ? "To the pause" : "", .before = Icon::pause, .label = "Back to the pause"},
                     "Show where the program is paused",
                     action::ReturnToPause{}});
  }
  return moves;
}

void draw_unit_menu(Screen& screen, const State& state, Rect& row, std::span<const Move> moves) {
  const ImVec2 corner{row.left, row.bottom};
  const Button current{.text = fmt::format("by {}", kUnitNames[std::to_underlying(state.step_unit())]),
                       .after = Icon::menu,
                       .label = "Size of a step"};
  if (screen.button(row.cut_left(screen.width_of(current)).with_height(kButtonHeight), current))
    ImGui::OpenPopup("step unit");
  row.cut_left(kGap);
  screen.menu("step unit", corner, 230, [&](Rect& area) {
    for (const Unit unit : {Unit::call, Unit::line, Unit::instruction}) {
      if (screen.menu_item(area, fmt::format("Step by {}", kUnitNames[std::to_underlying(unit)]))) screen.emit(unit);
    }
    screen.menu_divider(area);
    for (const Move& move : moves) {
      if (move.button.enabled && screen.menu_item(area, move.button.label)) screen.emit(move.action);
    }
    if (screen.menu_item(area, "Start paused")) screen.emit(action::Start{.paused = true});
  });
}

}  // namespace

std::string position_line(const State& state) {
  const Debugger& debugger = state.debugger();
  const size_t all = state.run().trace.events().size();
  if (const auto events = debugger.events_before())
    return fmt::format("after event {} of {}", with_commas(std::min(*events, all)), with_commas(all));
  if (!debugger.position()) return "";
  return fmt::format("event {} of {}", with_commas(debugger.position()->event + 1), with_commas(all));
}

void draw_timeline(Screen& screen, const State& state, Rect row) {
  const Debugger& debugger = state.debugger();
  const Run& run = state.run();
  const bool has_words = row.width() >= kWordsWidth, has_steps = row.width() >= kStepsWidth;
  const bool goes_by_rows = state.step_unit() == Unit::call || !debugger.position();
  const bool can_go_on = !goes_by_rows || run.can_move_selection(1) || debugger.is_in_use();
  draw_move(screen, row,
            {{.text = has_words ? "Back" : "",
              .before = Icon::back,
              .enabled = !goes_by_rows || run.can_move_selection(-1),
              .label = "Back"},
             "One step back (Shift+F7)",
             action::Back{}});
  draw_move(screen, row,
            {{.text = has_words ? "Next" : "", .after = Icon::next, .enabled = can_go_on, .label = "Next"},
             "One step on (F7)",
             action::Next{}});
  const std::vector<Move> moves = further_moves(state, has_words);
  draw_unit_menu(screen, state, row, has_steps ? std::span<const Move>{} : moves);
  if (has_steps) {
    for (const Move& move : moves) draw_move(screen, row, move);
  }

  // As wide as it can get, so that the slider does not move under the pointer.
  const std::string all = with_commas(run.trace.events().size());
  const float widest = text_width(screen.fonts.small, fmt::format("after event {} of {}0", all, all));
  if (!debugger.remark().empty()) {
    const Rect label = row.cut_right(std::max(text_width(screen.fonts.small, debugger.remark()), widest) + kGap);
    draw_text({screen.fonts.small, screen.theme.warning}, label, debugger.remark());
  } else if (row.width() > widest + kLeastSliderWidth) {
    Rect label = row.cut_right(widest + kGap);
    draw_at_right({screen.fonts.small, screen.theme.muted}, label, position_line(state), 0);
  }
  draw_slider(screen, state, row.inset(2, 2));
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
