#pragma once

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The form in which a person turns their program into a lesson. It takes its room off the top of `area`.
void draw_lesson_writing(Screen& screen, const State& state, Rect& area);

}  // namespace glassjar::ui
