#include "ui/features/bytecode/bytecode_view.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "messages/bytecode.h"
#include "trace/records/spelling.h"
#include "ui/features/calls/tag_look.h"
#include "ui/features/pictures/pictures.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Kind = Listing::Place::Kind;
using Sheet = ClassBrowser::Sheet;
using Role = Listing::Role;

constexpr float kGutter = 46;
constexpr float kListedClassHeight = 30;
constexpr float kHelpLine = 17, kMostHelpLines = 4;
constexpr float kRaggedEdge = 30;  // what wrapping leaves empty of a line
constexpr float kActionsHeight = 34;

Color color_of(const Theme& theme, const Listing::Piece& piece) {
  if (piece.target) return theme.link;
  switch (piece.role) {
    case Role::value: return theme.number;
    case Role::aside: return theme.muted;
    case Role::declaration: return theme.literal;
    default: return theme.text;
  }
}

Message hint_for(Sheet sheet) {
  return sheet == Sheet::classes ? msg::bytecode_hint_classes() : msg::bytecode_hint_lines();
}

float widest_help(const ClassBrowser& browser, const Font& font) {
  float widest = text_width(font, hint_for(browser.sheet()).plain());
  std::set<std::string_view> measured;
  for (const Listing::Line& line : browser.listing().lines) {
    if (measured.insert(line.help).second) widest = std::max(widest, text_width(font, line.help));
  }
  return widest;
}

Button button_to(const Listing::Place& target) {
  const auto button = [](std::string text, const Message& label) {
    return Button{.text = std::move(text), .after = Icon::next, .label = label.plain()};
  };
  if (target.kind == Kind::constant)
    return button(fmt::format("#{}", target.index), msg::bytecode_go_to_constant({.index = target.index}));
  if (target.kind == Kind::instruction)
    return button(fmt::to_string(target.bci), msg::bytecode_go_to_instruction({.offset = target.bci}));
  return button(msg::bytecode_bootstrap({.index = target.index}).plain(),
                msg::bytecode_go_to_bootstrap({.index = target.index}));
}

// A row is also clicked by the Enter key, wherever the pointer is.
bool is_pointed_at(const RowList::Row& row, float left, float right) {
  const float x = ImGui::GetMousePos().x;
  return row.hovered && x >= left && x < right && (!row.clicked || ImGui::IsMouseReleased(ImGuiMouseButton_Left));
}

InstructionName name_of(const ClassBrowser& browser, const Listing::Place& instruction) {
  return {traced_name_of(*browser.file()), traced_name_of(*browser.method_at(instruction).info), instruction.bci};
}

void draw_gutter(Screen& screen, const State& state, const RowList::Row& row) {
  const ClassBrowser& browser = state.view.browser;
  const Theme& theme = screen.theme;
  const Listing::Line& line = browser.listing().lines[row.index];
  Rect gutter = Rect(row.box).cut_left(kGutter);
  const bool is_pointed = is_pointed_at(row, gutter.left, gutter.right);
  const InstructionName name = name_of(browser, line.place);
  if (is_pointed && row.clicked) screen.emit(action::ToggleInstructionBreakpoint{name});
  const Rect dot = gutter.with_height(11).inset(6).cut_left(11);
  if (state.breakpoints.has(name)) {
    fill(dot, theme.error, 6);
  } else if (is_pointed) {
    outline(dot, theme.error, 6);
  }
  gutter.right -= 2;
  if (line.source_line >= 0)
    draw_at_right({screen.fonts.small_code, theme.faint}, gutter, fmt::to_string(line.source_line));
}

void draw_line(Screen& screen, const State& state, const RowList::Row& row) {
  const ClassBrowser& browser = state.view.browser;
  const Theme& theme = screen.theme;
  const Run& run = state.run();
  const Listing::Line& line = browser.listing().lines[row.index];
  const bool is_instruction = line.place.kind == Kind::instruction;
  const MethodCode method = is_instruction ? browser.method_at(line.place) : MethodCode();
  const bool is_selected = method && method.info == run.selection().code.info && line.place.bci == run.selection().bci;
  const bool is_cursor = browser.cursor() == row.index;
  draw_row_ground(theme, row.box, browser.sheet() == Sheet::bytecode ? is_selected : is_cursor,
                  row.hovered || is_cursor);
  if (is_cursor) fill(Rect(row.box).cut_left(3), theme.accent);
  if (is_instruction) draw_gutter(screen, state, row);

  Rect area = row.box;
  area.cut_left(browser.sheet() == Sheet::bytecode ? kGutter : kMargin - 4);
  const Clip clip(area);
  const traced::Id site = method ? run.classes.site_at(method, line.place.bci) : traced::kNone;
  action::ChooseListedLine click{row.index};
  float x = area.left + 4 - row.scrolled;
  for (const Listing::Piece& piece : line.pieces) {
    const bool has_run = piece.role == Role::mnemonic && site != traced::kNone;
    const Tag tag = has_run ? tag_of(run.trace.catalog().site(site).binding) : Tag::callback;
    const Color color = has_run ? color_of(theme, tag) : color_of(theme, piece);
    const float start = std::exchange(x, draw_text({screen.fonts.small_code, color}, x, area.middle(), piece.text));
    if (has_run) draw_underline(theme, tag, start, x, area.middle() + 7);
    if (!piece.target || piece.target.kind == Kind::listed_class) continue;
    const bool is_pointed = is_pointed_at(row, std::max(start - 4, area.left), x + 4);
    fill({start, area.middle() + 7, x, area.middle() + 8}, faded(color, is_pointed ? 1 : 0.45F));
    if (is_pointed) {
      click.target = piece.target;
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
  }
  const bool is_in_gutter = is_instruction && is_pointed_at(row, row.box.left, area.left);
  if (row.clicked && !is_in_gutter) screen.emit(click);
}

void draw_actions(Screen& screen, const State& state, Rect row) {
  const ClassBrowser& browser = state.view.browser;
  const std::optional<size_t> cursor = browser.cursor();
  const Listing::Line line = cursor ? browser.listing().lines[*cursor] : Listing::Line();
  const bool goes_back = screen.button_at_left(
      row, {.before = Icon::back, .enabled = browser.can_go_back(), .label = msg::bytecode_go_back().plain()});
  const Button copy{
      .text = msg::bytecode_copy().plain(), .look = Button::Look::quiet, .label = msg::bytecode_copy_listing().plain()};
  Rect right = row.cut_right(screen.width_of(copy));

  Listing::Place target;
  std::vector<Listing::Place> offered;
  for (const Listing::Piece& piece : line.pieces) {
    if (!piece.target || piece.target.kind == Kind::listed_class || std::ranges::contains(offered, piece.target))
      continue;
    offered.push_back(piece.target);
    if (screen.button_at_left(row, button_to(piece.target))) target = piece.target;
  }
  if (line.place.kind == Kind::instruction) {
    const InstructionName name = name_of(browser, line.place);
    const bool is_set = state.breakpoints.has(name);
    if (screen.button_at_left(
            row, {.text = (is_set ? msg::bytecode_clear_breakpoint() : msg::bytecode_set_breakpoint()).plain()})) {
      screen.emit(action::ToggleInstructionBreakpoint{name});
    }
  }
  if (screen.button_at_right(right, copy)) screen.emit(action::Copy{browser.listing().text()});
  if (goes_back) screen.emit(action::GoBackInClass{});
  if (target) screen.emit(action::ChooseListedLine{*cursor, target});
}

}  // namespace

void BytecodeView::follow_browser(const ClassBrowser& browser, const Fonts& fonts) {
  if (std::exchange(shown_revision_, browser.revision()) == browser.revision()) return;
  size_t longest = 0;
  for (const Listing::Line& line : browser.listing().lines) {
    size_t bytes = 0;
    for (const Listing::Piece& piece : line.pieces) bytes += piece.text.size();
    longest = std::max(longest, bytes);
  }
  // No character is wider than a column for each of its bytes.
  width_ = kGutter + static_cast<float>(longest) * text_width(fonts.small_code, "m") + kMargin;
  help_width_ = widest_help(browser, fonts.small);
  list_.reveal(browser.cursor().value_or(0));
  list_.reveal_between(0, 0);
}

void BytecodeView::draw_title(Screen& screen, const State& state, Rect header) {
  const ClassBrowser& browser = state.view.browser;
  const std::string name =
      browser.file() == nullptr ? msg::bytecode_classes().plain() : short_class_name(browser.file()->name);
  const bool pressed = screen.button_at_left(
      header, {.text = name, .after = Icon::menu, .label = msg::bytecode_choose_class({.name = name}).plain()});
  // The method's own heading may be far above the selected instruction.
  const MethodCode& selected = state.run().selection().code;
  if (selected && selected.file == browser.file() && header.width() > 60) {
    draw_text({screen.fonts.small_code, screen.theme.muted}, header,
              printable(selected.info->name) + short_parameters(selected.info->descriptor));
  }
  if (pressed) screen.emit(action::ToggleClassList{});
}

void BytecodeView::draw(Screen& screen, const State& state, const Rect& box) {
  const ClassBrowser& browser = state.view.browser;
  if (browser.listing().lines.empty()) return screen.placeholder(box, msg::bytecode_empty().plain());
  follow_browser(browser, screen.fonts);

  Rect rows = box;
  // There is room for the longest help, so that the rows stay put as the pointer goes over them.
  const float filled_width = std::max(box.width() - (2 * kMargin) - kRaggedEdge, 1.0F);
  const float help_lines = std::clamp(std::ceil(help_width_ / filled_width), 1.0F, kMostHelpLines);
  Rect strip = rows.cut_bottom(kActionsHeight + help_lines * kHelpLine + 13);
  const auto& lines = browser.listing().lines;
  std::optional<size_t> helped = browser.cursor();
  const RowList::Shape shape{.rows = lines.size(),
                             .row_height = browser.sheet() == Sheet::classes ? kListedClassHeight : kCodeRowHeight,
                             .content_width = width_,
                             .rows_around = 3};
  list_.draw(screen, msg::bytecode_pane().plain(), rows, shape, [&](const RowList::Row& row) {
    draw_line(screen, state, row);
    if (row.hovered && !lines[row.index].help.empty()) helped = row.index;
  });

  fill(strip, faded(screen.theme.bar, 0.5F));
  fill(strip.cut_top(1), screen.theme.line);
  const Rect actions = strip.cut_bottom(kActionsHeight + 4).inset(kMargin - 4, 2);
  {
    const Clip clip(strip);
    Rect text = strip.inset(kMargin, 6);
    const bool has_help = helped && !lines[*helped].help.empty();
    draw_prose({screen.fonts.small, has_help ? screen.theme.text : screen.theme.muted}, text,
               has_help ? lines[*helped].help : hint_for(browser.sheet()).plain(), kHelpLine);
  }
  draw_actions(screen, state, actions);
}

}  // namespace glassjar::ui
