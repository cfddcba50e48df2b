#pragma once

#include <string>

#include "ui/features/run/run.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The open question with its choices, or the selected event's with its verdict. Takes its room off `area`.
void draw_question(Screen& screen, const Run& run, Rect& area);
// The score, and the way on.
void draw_quiz_bar(Screen& screen, const Run& run, Rect bar);
// Both, for a screen reader.
std::string quiz_as_text(const Run& run);

}  // namespace glassjar::ui
