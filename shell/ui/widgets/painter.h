#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "ui/widgets/fonts.h"
#include "ui/widgets/rect.h"
#include "ui/widgets/theme.h"

// Marks on the current ImGui window. Text is placed by its left edge and the middle of its line.
namespace glassjar::ui {

struct Ink {
  Font font;
  Color color = 0;
};

float text_width(const Font& font, std::string_view text);
// The longest start of `text` that is no wider than `width`. It never ends inside a cluster.
std::string_view fitting_clusters(const Font& font, std::string_view text, float width);
// The same for a terminal's row: ASCII is parted anywhere, and other scripts where a line may end.
std::string_view fitting_start(const Font& font, std::string_view text, float width);

// Each returns where the text ends.
float draw_text(const Ink& ink, float x, float middle, std::string_view text);
// Ends in an ellipsis when it does not fit.
float draw_text(const Ink& ink, const Rect& box, std::string_view text);
void draw_centered(const Ink& ink, const Rect& box, std::string_view text);
// Takes the text's width, and `gap`, off the right of `box`.
void draw_at_right(const Ink& ink, Rect& box, std::string_view text, float gap = 12);

void fill(const Rect& box, Color color, float rounding = 0);
void outline(const Rect& box, Color color, float rounding = 0);

enum class Icon : uint8_t { none, play, stop, back, next, menu, check, cross, question, warning, pause, plus, more };
inline constexpr float kIconSize = 12;
void draw_icon(Icon icon, ImVec2 center, Color color);

// Nothing is drawn outside `box` while this lives.
class Clip {
 public:
  explicit Clip(const Rect& box) { ImGui::PushClipRect(box.min(), box.max(), true); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
  ~Clip() { ImGui::PopClipRect(); }
};

// "1,000,000".
std::string with_commas(uint64_t number);
// "812 bytes", "3.9 MB".
std::string as_size(double bytes);

}  // namespace glassjar::ui
