#include "ui/features/calls/tag_look.h"

#include "ui/features/pictures/pictures.h"

namespace glassjar::ui {

Color color_of(const Theme& theme, Tag tag) { return color_of(theme, paint_of(tag)); }

std::string_view meaning_of(Tag tag) {
  switch (tag) {
    case Tag::static_binding: return "No receiver could change which body runs.";
    case Tag::dynamic: return "The receiver's class selects the body.";
    case Tag::bootstrap: return "An invokedynamic instruction runs its call site's target.";
    case Tag::handle: return "A call through a method handle.";
    case Tag::callback: return "The program is entered from the library, a lambda, a handle or reflection.";
    case Tag::link: return "A bootstrap method links a call site, once.";
    case Tag::retarget: return "A call site's target changes.";
    case Tag::initialize: return "A class of the program is initialised.";
    case Tag::field: return "A field is hidden, or is read before it is assigned.";
    case Tag::failure: return "The JVM refuses an instruction that is no call.";
    case Tag::thrown: return "An exception is thrown, and goes to its handler.";
  }
  std::unreachable();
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
