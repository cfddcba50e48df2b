#include "ui/widgets/painter.h"

#include <fmt/format.h>

#include <initializer_list>

#include "messages/widgets.h"
#include "ui/widgets/line_breaks.h"
#include "ui/widgets/text_log.h"

namespace glassjar::ui {
namespace {

float pixel_ratio() { return ImGui::GetIO().DisplayFramebufferScale.x; }

// At a ratio such as 1.25, whole units of the layout fall between the screen's pixels, and would be blurred.
float on_pixel(float at) { return std::round(at * pixel_ratio()) / pixel_ratio(); }
float line_thickness(float wanted) {
  return std::max(1.0F, std::floor(wanted * pixel_ratio() + 0.25F)) / pixel_ratio();
}

Rect on_pixels(const Rect& box) {
  // Lines of one thickness stay alike, wherever they fall.
  const auto end = [](float from, float to) {
    return to > from && to - from <= 3 ? on_pixel(from) + line_thickness(to - from) : on_pixel(to);
  };
  return {on_pixel(box.left), on_pixel(box.top), end(box.left, box.right), end(box.top, box.bottom)};
}

bool is_line_end(const Cluster& cluster) { return cluster.first == '\n' || cluster.first == '\r'; }

float advance_of(const Font& font, ImFontBaked& baked, const Cluster& cluster) {
  return is_line_end(cluster) ? 0 : baked.GetCharAdvance(font.code_of(cluster));
}

void draw_glyph(const Ink& ink, const ImFontGlyph& glyph, ImVec2 pen) {
  if (!glyph.Visible) return;
  // Inter alone is oversampled, which lets it start between pixels.
  if (ink.font.is_monospaced || glyph.SourceIdx != 0) pen.x = on_pixel(pen.x);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PrimReserve(6, 4);
  list.PrimRectUV({pen.x + glyph.X0, pen.y + glyph.Y0}, {pen.x + glyph.X1, pen.y + glyph.Y1}, {glyph.U0, glyph.V0},
                  {glyph.U1, glyph.V1}, glyph.Colored ? ink.color | ~IM_COL32_A_MASK : ink.color);
}

struct Extent {
  float inked = 0;  // without the spaces at its end
  float whole = 0;
};

Extent draw_clusters(const Ink& ink, float x, float middle, std::string_view text) {
  const Font& font = ink.font;
  ImFontBaked& baked = font.baked();
  const Rect sight = clip_box().inset(-2 * font.size, -font.size);
  const ImVec2 start{on_pixel(x), on_pixel(middle + font.baseline) - std::round(baked.Ascent)};
  Extent extent;
  while (!text.empty()) {
    const Cluster cluster = first_cluster(text);
    if (!is_line_end(cluster) && sight.contains({start.x + extent.whole, middle})) {
      draw_glyph(ink, *baked.FindGlyph(font.code_of(cluster)), {start.x + extent.whole, start.y});
    }
    extent.whole += advance_of(font, baked, cluster);
    if (cluster.first != ' ' && !is_line_end(cluster)) extent.inked = extent.whole;
    text.remove_prefix(cluster.bytes.size());
  }
  return extent;
}

}  // namespace

float text_width(const Font& font, std::string_view text) {
  ImFontBaked& baked = font.baked();
  float width = 0;
  while (!text.empty()) {
    const Cluster cluster = first_cluster(text);
    width += advance_of(font, baked, cluster);
    text.remove_prefix(cluster.bytes.size());
  }
  return width;
}

std::string_view fitting_clusters(const Font& font, std::string_view text, float width) {
  ImFontBaked& baked = font.baked();
  for (size_t end = 0; end < text.size();) {
    const Cluster cluster = first_cluster(text.substr(end));
    width -= advance_of(font, baked, cluster);
    if (width < 0) return text.substr(0, end);
    end += cluster.bytes.size();
  }
  return text;
}

std::string_view fitting_start(const Font& font, std::string_view text, float width) {
  constexpr size_t kLookahead = 60;  // bytes, by which a dictionary knows the last word
  const std::string_view fitting = fitting_clusters(font, text, width);
  const size_t end = fitting.size();
  if (end == 0 || end == text.size() || static_cast<unsigned char>(text[end - 1] | text[end]) < 0x80) return fitting;
  const auto breaks = font.line_breaks->in(text.substr(0, end + kLookahead));
  const auto beyond = std::ranges::upper_bound(breaks, end);
  return beyond == breaks.begin() ? fitting : text.substr(0, beyond[-1]);
}

float draw_text(const Ink& ink, float x, float middle, std::string_view text) {
  const Extent extent = draw_clusters(ink, x, middle, text);
  ink.font.log->add(text, {x, middle, extent.inked, ink.font.is_monospaced});
  return x + extent.whole;
}

float draw_text(const Ink& ink, const Rect& box, std::string_view text) {
  constexpr std::string_view kEllipsis = "…";
  if (fitting_clusters(ink.font, text, box.width() + 1).size() == text.size()) {
    return draw_text(ink, box.left, box.middle(), text);
  }
  float end = box.left;
  if (const float room = box.width() - text_width(ink.font, kEllipsis); room >= 0) {
    end += draw_clusters(ink, end, box.middle(), fitting_clusters(ink.font, text, room)).whole;
    end += draw_clusters(ink, end, box.middle(), kEllipsis).whole;
  }
  ink.font.log->add(text, {box.left, box.middle(), end - box.left, ink.font.is_monospaced, /*is_cut=*/true});
  return end;
}

void draw_centered(const Ink& ink, const Rect& box, std::string_view text) {
  draw_text(ink, box.inset(std::max(0.0F, (box.width() - text_width(ink.font, text)) / 2)), text);
}

void draw_at_right(const Ink& ink, Rect& box, std::string_view text, float gap) {
  draw_text(ink, box.cut_right(text_width(ink.font, text)), text);
  box.cut_right(gap);
}

void fill(const Rect& box, Color color, float rounding) {
  const Rect sharp = on_pixels(box);
  ImGui::GetWindowDrawList()->AddRectFilled(sharp.min(), sharp.max(), color, rounding);
}

void outline(const Rect& box, Color color, float rounding) {
  const float thickness = line_thickness(1);
  const Rect path = on_pixels(box).inset(thickness / 2, thickness / 2);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PathRect(path.min(), path.max(), rounding);
  list.PathStroke(color, ImDrawFlags_Closed, thickness);
}

void draw_icon(Icon icon, ImVec2 center, Color color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto path = [&](std::initializer_list<ImVec2> points) {
    for (const ImVec2& point : points) list.PathLineTo({center.x + point.x, center.y + point.y});
  };
  const auto stroke = [&](std::initializer_list<ImVec2> points) {
    path(points);
    list.PathStroke(color, ImDrawFlags_None, 1.5F);
  };
  const auto solid = [&](std::initializer_list<ImVec2> points) {
    path(points);
    list.PathFillConvex(color);
  };
  const auto dot = [&](float y) { list.AddCircleFilled({center.x, center.y + y}, 1, color); };

  switch (icon) {
    case Icon::none: break;
    case Icon::play: solid({{-4, -5.5F}, {5.5F, 0}, {-4, 5.5F}}); break;
    case Icon::stop: solid({{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}); break;
    case Icon::pause:
      for (const float x : {-4.0F, 1.0F}) solid({{x, -4.5F}, {x + 3, -4.5F}, {x + 3, 4.5F}, {x, 4.5F}});
      break;
    case Icon::plus:
      stroke({{-5, 0}, {5, 0}});
      stroke({{0, -5}, {0, 5}});
      break;
    case Icon::more:
      for (const float x : {-5.0F, 0.0F, 5.0F}) list.AddCircleFilled({center.x + x, center.y}, 1.5F, color);
      break;
    case Icon::back: stroke({{2, -4}, {-2, 0}, {2, 4}}); break;
    case Icon::next: stroke({{-2, -4}, {2, 0}, {-2, 4}}); break;
    case Icon::menu: stroke({{-4, -1.5F}, {0, 2.5F}, {4, -1.5F}}); break;
    case Icon::check: stroke({{-4.5F, 0}, {-1.5F, 3.5F}, {4.5F, -4}}); break;
    case Icon::cross:
      stroke({{-3, -3}, {3, 3}});
      stroke({{3, -3}, {-3, 3}});
      break;
    case Icon::question:
      stroke({{-2.5F, -3}, {-1, -4.5F}, {1.5F, -4.5F}, {2.8F, -2.5F}, {0, 0}, {0, 1.5F}});
      dot(4.5F);
      break;
    case Icon::warning:
      stroke({{0, 6}, {-7, 6}, {0, -6.5F}, {7, 6}, {0, 6}});
      stroke({{0, -2}, {0, 1.5F}});
      dot(3.5F);
      break;
  }
}

std::string with_commas(uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string as_size(double bytes) {
  if (bytes < 1e3) return msg::widget_bytes({.count = static_cast<uint64_t>(bytes)}).plain();
  if (bytes < 1e6) return msg::widget_kilobytes({.size = fmt::format("{:.1f}", bytes / 1e3)}).plain();
  return msg::widget_megabytes({.size = fmt::format("{:.1f}", bytes / 1e6)}).plain();
}

}  // namespace glassjar::ui
