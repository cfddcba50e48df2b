#pragma once

#include <string_view>

#include "text/sentence.h"
#include "ui/widgets/painter.h"

namespace glassjar::ui {

struct ProseStyle {
  Ink plain, code;
  float line_height = 21;
};

// Both wrap to the width of `area`, and take the lines that they used off its top. They go on past its bottom.
void draw_prose(const ProseStyle& style, Rect& area, const Sentence& sentence);
void draw_prose(const Ink& ink, Rect& area, std::string_view text, float line_height = 21);

}  // namespace glassjar::ui
