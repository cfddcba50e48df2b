#include "ui/features/calls/tag_look.h"

#include "messages/calls.h"
#include "ui/features/pictures/pictures.h"

namespace glassjar::ui {

Color color_of(const Theme& theme, Tag tag) { return color_of(theme, paint_of(tag)); }

Message meaning_of(Tag tag) {
  switch (tag) {
    case Tag::static_binding: return msg::calls_means_static();
    case Tag::dynamic: return msg::calls_means_dynamic();
    case Tag::bootstrap: return msg::calls_means_bootstrap();
    case Tag::handle: return msg::calls_means_handle();
    case Tag::callback: return msg::calls_means_callback();
    case Tag::link: return msg::calls_means_link();
    case Tag::retarget: return msg::calls_means_retarget();
    case Tag::initialize: return msg::calls_means_initialize();
    case Tag::field: return msg::calls_means_field();
    case Tag::failure: return msg::calls_means_failure();
    case Tag::thrown: return msg::calls_means_throw();
  }
  std::unreachable();
}

std::string describe(Tag tag) {
  return msg::calls_tag_meaning({.tag = label_of(tag), .meaning = meaning_of(tag)}).plain();
}

void draw_pill(const Screen& screen, const Rect& box, Tag tag, std::string_view text, float opacity) {
  const Color color = color_of(screen.theme, tag);
  const bool is_call = tag <= Tag::handle;
  const bool is_solid = tag == Tag::dynamic;
  const float rounding = tag == Tag::static_binding || is_solid ? box.height() / 2 : 4;
  if (is_call) {
    fill(box, faded(color, (is_solid ? 0.95F : 0.1F) * opacity), rounding);
    outline(box, faded(color, 0.9F * opacity), rounding);
  } else {
    fill(box, faded(color, 0.14F * opacity), rounding);
  }
  draw_centered({screen.fonts.tiny, is_solid ? screen.theme.bar : faded(color, opacity)}, box, text);
}

void draw_underline(const Theme& theme, Tag tag, float left, float right, float y) {
  const Color color = color_of(theme, tag);
  left = std::round(left);
  right = std::round(right);
  if (tag == Tag::static_binding) return fill({left, y, right, y + 1}, color);
  if (tag == Tag::dynamic) return fill({left, y - 1, right, y + 2}, color);
  const int dash = tag == Tag::handle ? 2 : 6;
  const float end = std::min(right, ImGui::GetWindowDrawList()->GetClipRectMax().x);
  for (int x = static_cast<int>(std::max(left, 0.0F)); static_cast<float>(x) < end; x += dash + 2) {
    fill({static_cast<float>(x), y, std::min(static_cast<float>(x + dash), right), y + 2}, color);
  }
}

}  // namespace glassjar::ui
