#include "ui/features/pictures/pictures.h"

#include <array>

#include "messages/pictures.h"
#include "ui/app/actions.h"

namespace glassjar::ui {
namespace {

constexpr float kSavedWidth = 640;
constexpr size_t kMostBars = 12;

struct FigureNames {
  std::string_view file;
  Message (*title)();
  Message (*offer)();
};

const FigureNames& names_of(Figure figure) {
  static constexpr auto kNames = std::to_array<FigureNames>({
      {"call-sites.svg", msg::picture_call_sites, msg::picture_save_call_sites},
      {"class-hierarchy.svg", msg::picture_class_hierarchy, msg::picture_save_class_hierarchy},
      {"deadlock.svg", msg::picture_deadlock, msg::picture_save_deadlock},
      {"first-target.svg", msg::picture_first_target, msg::picture_save_first_target},
      {"handle.svg", msg::picture_handle, msg::picture_save_handle},
      {"handle-tree.svg", msg::picture_handle_tree, msg::picture_save_handle_tree},
      {"method-tables.svg", msg::picture_method_tables, msg::picture_save_method_tables},
      {"objects.svg", msg::picture_objects, msg::picture_save_objects},
      {"sequence-diagram.svg", msg::picture_sequence_diagram, msg::picture_save_sequence_diagram},
  });
  return kNames.at(std::to_underlying(figure));
}

std::string calls_in_words(uint64_t calls) {
  return msg::picture_calls({.number = with_commas(calls), .count = calls}).plain();
}

const Font& font_of(const Fonts& fonts, Face face) {
  return face == Face::code ? fonts.small_code : face == Face::strong ? fonts.small_strong : fonts.small;
}

struct ShapePainter {
  const Screen& screen;
  ImVec2 corner;

  [[nodiscard]] ImVec2 place(Diagram::Point at) const { return {corner.x + at.x, corner.y + at.y}; }

  // A picture may be far larger than its pane.
  [[nodiscard]] bool is_out_of_sight(float top, float bottom) const {
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    return corner.y + bottom < list.GetClipRectMin().y || corner.y + top > list.GetClipRectMax().y;
  }

  void operator()(const Diagram::Box& box) const {
    if (is_out_of_sight(box.top, box.top + box.height)) return;
    const auto [left, top] = place({box.left, box.top});
    const Color color = faded(color_of(screen.theme, box.paint), box.opacity);
    (box.is_outline ? outline : fill)({left, top, left + box.width, top + box.height}, color, box.rounding);
  }

  void operator()(const Diagram::Line& line) const {
    const auto [highest, lowest] = std::ranges::minmax(line.points, {}, &Diagram::Point::y);
    if (is_out_of_sight(highest.y - 1, lowest.y + 1)) return;
    const Color color = color_of(screen.theme, line.paint);
    if (line.is_dashed) return draw_dashes(line, color);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto [x, y] : line.points) list.PathLineTo(place({x + 0.5F, y + 0.5F}));
    line.is_filled ? list.PathFillConvex(color) : list.PathStroke(color);
  }

  void draw_dashes(const Diagram::Line& line, Color color) const {
    constexpr float kDash = 5, kPeriod = 8;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect sight{list.GetClipRectMin().x, list.GetClipRectMin().y, list.GetClipRectMax().x,
                     list.GetClipRectMax().y};
    float behind = 0;  // how far before a stretch its first dash began
    for (size_t index = 1; index < line.points.size(); ++index) {
      const ImVec2 from = place(line.points[index - 1]);
      const ImVec2 to = place(line.points[index]);
      const float length = std::hypot(to.x - from.x, to.y - from.y);
      const auto at = [&](float along) {
        const float share = std::clamp(along / length, 0.0F, 1.0F);
        return ImVec2(std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share));
      };
      for (int dash = 0; dash < static_cast<int>(std::ceil((length + behind) / kPeriod)) && length > 0; ++dash) {
        const float start = (static_cast<float>(dash) * kPeriod) - behind;
        if (start + kDash > 0 && sight.inset(-kDash, -kDash).contains(at(start)))
          list.AddLine(at(start), at(start + kDash), color);
      }
      behind = std::fmod(behind + length, kPeriod);
    }
  }

  void operator()(const Diagram::Label& label) const {
    if (is_out_of_sight(label.at.y - Diagram::kLineHeight, label.at.y + Diagram::kLineHeight)) return;
    const Ink ink{font_of(screen.fonts, label.pen.face), color_of(screen.theme, label.pen.paint)};
    const float before = text_width(ink.font, label.text) * static_cast<float>(label.pen.align) / 2;
    draw_text(ink, place(label.at).x - before, std::round(place(label.at).y), label.text);
  }
};

}  // namespace

float FontRuler::width(Face face, std::string_view text) const { return text_width(font_of(fonts_, face), text); }

std::string_view FontRuler::fit(Face face, std::string_view text, float width) const {
  return fitting_start(font_of(fonts_, face), text, std::max(width, 0.0F));
}

Color color_of(const Theme& theme, Paint paint) {
  switch (paint) {
    case Paint::static_binding: return theme.static_binding;
    case Paint::dynamic: return theme.dynamic;
    case Paint::bootstrap: return theme.bootstrap;
    case Paint::handle: return theme.handle;
    case Paint::text: return theme.text;
    case Paint::muted: return theme.muted;
    case Paint::faint: return theme.faint;
    case Paint::line: return theme.line;
    case Paint::pane: return theme.pane;
    case Paint::error: return theme.error;
    case Paint::card: return theme.card;
    case Paint::link: return theme.link;
    case Paint::good: return theme.good;
    case Paint::literal: return theme.literal;
    case Paint::number: return theme.number;
  }
  std::unreachable();
}

void draw_diagram(const Screen& screen, const Diagram& diagram, ImVec2 corner) {
  for (const Diagram::Shape& shape : diagram.shapes) std::visit(ShapePainter{screen, corner}, shape);
}

void draw_diagram(const Screen& screen, Rect& area, const Layout& layout) {
  const FontRuler ruler(screen.fonts);
  Diagram diagram(ruler, area.width());
  layout(diagram);
  draw_diagram(screen, diagram, area.cut_top(diagram.height).min());
}

std::string offer_to_save(Figure figure) { return names_of(figure).offer().plain(); }

void save_diagram(const Screen& screen, const Diagram& diagram, Figure figure) {
  const std::string svg = to_svg(diagram, names_of(figure).title().plain(), [&](Paint paint) {
    const auto channel = [&](uint32_t shift) { return (color_of(screen.theme, paint) >> shift) & 0xFF; };
    return channel(IM_COL32_R_SHIFT) << 16 | channel(IM_COL32_G_SHIFT) << 8 | channel(IM_COL32_B_SHIFT);
  });
  screen.emit(action::SaveFile{std::string(names_of(figure).file), {svg.begin(), svg.end()}});
}

void save_diagram(const Screen& screen, const Layout& layout, Figure figure) {
  const FontRuler ruler(screen.fonts);
  Diagram diagram(ruler, kSavedWidth);
  layout(diagram);
  save_diagram(screen, diagram, figure);
}

bool save_button(Screen& screen, Rect& row, Figure figure) {
  return screen.button_at_right(
      row, {.text = msg::picture_save().plain(), .look = Button::Look::quiet, .label = offer_to_save(figure)});
}

void draw_figure(Screen& screen, Rect& area, Figure figure, const Layout& layout) {
  Rect title = area.cut_top(kControlHeight + 2);
  title.right += 8;  // the button's padding
  if (save_button(screen, title, figure)) save_diagram(screen, layout, figure);
  draw_text({screen.fonts.small_strong, screen.theme.text}, title, names_of(figure).title().plain());
  area.cut_top(2);
  draw_diagram(screen, area, layout);
}

void draw_receivers(const Screen& screen, std::string_view title, std::span<const SeenReceiver> receivers, Rect& area) {
  const Theme& theme = screen.theme;
  draw_text({screen.fonts.small, theme.muted}, area.cut_top(20), title);
  const uint64_t most = std::ranges::max(receivers, {}, &SeenReceiver::calls).calls;
  const float count_width = text_width(screen.fonts.small, calls_in_words(most)) + kMargin;
  for (const auto& [label, calls] : receivers.first(std::min(receivers.size(), kMostBars))) {
    Rect line = area.cut_top(20);
    draw_text({screen.fonts.small_code, theme.text}, line.cut_left(line.width() * 0.4F), label);
    Rect count = line.cut_right(count_width);
    draw_at_right({screen.fonts.small, theme.muted}, count, calls_in_words(calls));
    Rect bar = line.inset(6).with_height(6);
    fill(bar.cut_left(
             std::max(3.0F, bar.width() * static_cast<float>(static_cast<double>(calls) / static_cast<double>(most)))),
         faded(theme.dynamic, 0.6F), 3);
  }
  if (receivers.size() <= kMostBars) return;
  draw_text({screen.fonts.small, theme.muted}, area.cut_top(20),
            msg::picture_more_receivers({.count = receivers.size() - kMostBars}).plain());
}

void draw_row_ground(const Theme& theme, const Rect& row, bool selected, bool hovered) {
  if (selected) {
    fill(row, theme.selection);
    fill(Rect(row).cut_left(3), theme.accent);
  } else if (hovered) {
    fill(row, theme.hover);
  }
}

}  // namespace glassjar::ui
