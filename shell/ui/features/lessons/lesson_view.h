#pragma once

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

// The step of the open lesson, and the way on.
namespace glassjar::ui {

// Across the top of `area`, from which it is cut.
void draw_lesson_banner(Screen& screen, const State& state, Rect& area);
// In a window of tabs: only while the step points at another tab than the lesson's own.
void draw_lesson_strip(Screen& screen, const State& state, Rect& area);
void draw_lesson_pane(Screen& screen, const State& state, const Rect& pane);
std::string lesson_as_text(const State& state);

}  // namespace glassjar::ui
