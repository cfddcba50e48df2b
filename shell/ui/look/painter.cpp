#include "ui/look/painter.h"

#include <fmt/format.h>

#include <cfloat>
#include <initializer_list>

namespace glassjar::ui {

float text_width(const Font& font, std::string_view text) {
  if (text.empty()) return 0;
  return font.face->CalcTextSizeA(font.size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

std::string_view fitting_start(const Font& font, std::string_view text, float width) {
  if (text.empty()) return text;
  const char* rest = nullptr;
  font.face->CalcTextSizeA(font.size, width, 0, text.data(), text.data() + text.size(), &rest);
  return {text.data(), rest};
}

float draw_text(const Ink& ink, float x, float middle, std::string_view text) {
  if (text.empty()) return x;
  const Font& font = ink.font;
  const float top = middle + font.baseline - std::round(font.face->GetFontBaked(font.size)->Ascent);
  ImGui::GetWindowDrawList()->AddText(font.face, font.size, {std::round(x), top}, ink.color, text.data(),
                                      text.data() + text.size());
  return x + text_width(font, text);
}

float draw_text(const Ink& ink, const Rect& box, std::string_view text) {
  constexpr std::string_view kEllipsis = "…";
  if (fitting_start(ink.font, text, box.width() + 1).size() == text.size()) {
    return draw_text(ink, box.left, box.middle(), text);
  }
  const float room = box.width() - text_width(ink.font, kEllipsis);
  if (room < 0) return box.left;
  return draw_text(ink, draw_text(ink, box.left, box.middle(), fitting_start(ink.font, text, room)), box.middle(),
                   kEllipsis);
}

void draw_centered(const Ink& ink, const Rect& box, std::string_view text) {
  draw_text(ink, box.inset(std::max(0.0F, (box.width() - text_width(ink.font, text)) / 2)), text);
}

void draw_at_right(const Ink& ink, Rect& box, std::string_view text, float gap) {
  draw_text(ink, box.cut_right(text_width(ink.font, text)), text);
  box.cut_right(gap);
}

void fill(const Rect& box, Color color, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(box.min(), box.max(), color, rounding);
}

void outline(const Rect& box, Color color, float rounding) {
  ImGui::GetWindowDrawList()->AddRect(box.min(), box.max(), color, rounding);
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
  if (bytes < 1e3) return fmt::format("{:.0f} bytes", bytes);
  return bytes < 1e6 ? fmt::format("{:.1f} kB", bytes / 1e3) : fmt::format("{:.1f} MB", bytes / 1e6);
}

}  // namespace glassjar::ui
