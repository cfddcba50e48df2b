#include "ui/views/pictures.h"

#include "ui/look/prose.h"

namespace glassjar::ui {
namespace {

constexpr float kLine = 22;
constexpr float kArrowHeight = 20;

void draw_arrow_up(Color color, const Rect& gap) {
  const float x = gap.center();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddTriangle({x + 0.5F, gap.top + 2}, {x + 5, gap.top + 9}, {x - 4, gap.top + 9}, color);
  fill({x, gap.top + 9, x + 1, gap.bottom}, color);
}

void draw_member(const Screen& screen, const HierarchyLevel::Member& member, const Rect& row, Rect margin) {
  const Theme& theme = screen.theme;
  const bool marked = member.resolved || member.selected;
  const Color color = member.selected ? theme.dynamic : theme.static_binding;
  if (marked) fill(row.inset(1), faded(color, 0.2F));
  draw_text({screen.fonts.small_code, marked ? theme.text : theme.muted}, row.inset(12), member.label);

  margin = {margin.left + 8, row.top, margin.right, row.bottom};
  const float apart = member.resolved && member.selected ? 7 : 0;
  const auto label = [&](Color ink, float shift, std::string_view text) {
    draw_text({screen.fonts.small, ink}, margin.left, margin.middle() + shift, text);
  };
  if (member.resolved) label(theme.static_binding, -apart, "resolved");
  if (member.selected) label(theme.dynamic, apart, "selected");
}

void draw_level(const Screen& screen, const HierarchyLevel& level, Rect band, float left_margin, float right_margin) {
  const Theme& theme = screen.theme;
  Rect left = band.cut_left(left_margin);
  const Rect right = band.cut_right(right_margin);
  fill(band, theme.pane, kRounding);
  outline(band, level.is_receiver ? theme.dynamic : faded(theme.faint, 0.6F), kRounding);

  band.cut_top(4);
  Rect title = band.cut_top(kLine).inset(12);
  if (level.is_interface) draw_at_right({screen.fonts.small, theme.faint}, title, "interface", 6);
  const bool matters = level.is_declared_type || level.is_receiver || !level.members.empty();
  draw_text(matters ? Ink{screen.fonts.small_strong, theme.text} : Ink{screen.fonts.small, theme.muted}, title,
            level.label);
  for (const auto& member : level.members) draw_member(screen, member, band.cut_top(kLine), right);

  left.right -= 8;
  left.top += level.is_declared_type && level.is_receiver ? 0 : 7;
  const auto point = [&](Color color, std::string_view text) {
    Rect line = left.cut_top(15);
    draw_at_right({screen.fonts.small, color}, line, text);
  };
  if (level.is_declared_type) point(theme.static_binding, "declared type →");
  if (level.is_receiver) point(theme.dynamic, "actual class →");
}

void draw_handle(const Screen& screen, const HandleNode& node, Rect& area) {
  constexpr float kIndent = 14;
  constexpr float kLineHeight = 19;
  const Theme& theme = screen.theme;
  const ProseStyle style{{screen.fonts.small, theme.bootstrap}, {screen.fonts.small_code, theme.text}, kLineHeight};
  draw_prose(style, area, Sentence((node.role.empty() ? "" : node.role + "  ") + code(node.label)));
  draw_prose({screen.fonts.small_code, theme.muted}, area, node.type, kLineHeight);
  area.top += 3;

  const float stem = area.left + 3;
  float joined = area.top - 2;
  Rect inner = area;
  if (inner.width() > 12 * kIndent) inner.left += kIndent;
  for (const HandleNode& part : node.parts) {
    const float y = inner.top + std::floor(kLineHeight / 2);
    fill({stem, joined, stem + 1, y + 1}, theme.faint);
    fill({stem, y, stem + 8, y + 1}, theme.faint);
    joined = y;
    draw_handle(screen, part, inner);
  }
  area.top = inner.top;
}

}  // namespace

void draw_hierarchy(const Screen& screen, std::span<const HierarchyLevel> levels, Rect& area) {
  const float left_margin = text_width(screen.fonts.small, "declared type →") + 10;
  const float right_margin = text_width(screen.fonts.small, "resolved") + 10;
  Rect column = area.inset(std::max(0.0F, std::round((area.width() - 440) / 2)));
  for (size_t index = 0; index < levels.size(); ++index) {
    // An arrow means "extends". The interfaces come first, and are not a chain.
    if (index > 0 && levels[index - 1].is_interface) {
      column.cut_top(levels[index].is_interface ? 6 : 14);
    } else if (index > 0) {
      const Rect gap = column.cut_top(kArrowHeight);
      draw_arrow_up(screen.theme.muted, {gap.left + left_margin, gap.top, gap.right - right_margin, gap.bottom});
    }
    const float height = static_cast<float>(levels[index].members.size() + 1) * kLine + 8;
    draw_level(screen, levels[index], column.cut_top(height), left_margin, right_margin);
  }
  area.top = column.top;
}

void draw_handle_tree(const Screen& screen, const HandleNode& root, Rect& area) { draw_handle(screen, root, area); }

void draw_receivers(const Screen& screen, std::string_view title, std::span<const SeenReceiver> receivers, Rect& area) {
  const Theme& theme = screen.theme;
  draw_text({screen.fonts.small, theme.muted}, area.cut_top(20), title);
  const auto most = static_cast<double>(std::ranges::max(receivers, {}, &SeenReceiver::calls).calls);
  for (const auto& [label, calls] : receivers) {
    Rect line = area.cut_top(20);
    draw_text({screen.fonts.small_code, theme.text}, line.cut_left(line.width() * 0.4F), label);
    Rect count = line.cut_right(116);
    draw_at_right({screen.fonts.small, theme.muted}, count, with_commas(calls) + (calls == 1 ? " call" : " calls"));
    Rect bar = line.inset(6).with_height(6);
    fill(bar.cut_left(std::max(3.0F, bar.width() * static_cast<float>(static_cast<double>(calls) / most))),
         faded(theme.dynamic, 0.6F), 3);
  }
}

}  // namespace glassjar::ui
