#pragma once

#include <string>
#include <string_view>

#include "ui/features/calls/call_list.h"
#include "ui/widgets/screen.h"

// Each kind of event has a word, a colour and a pattern of line, so that colour is never the only signal.
namespace glassjar::ui {

Color color_of(const Theme& theme, Tag tag);
Message meaning_of(Tag tag);
// Its word, and then its meaning.
std::string describe(Tag tag);
void draw_pill(const Screen& screen, const Rect& box, Tag tag, std::string_view text, float opacity = 1);
void draw_underline(const Theme& theme, Tag tag, float left, float right, float y);

}  // namespace glassjar::ui
