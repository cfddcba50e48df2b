#pragma once

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The whole run from left to right, with a knob at the position. It selects the rows that Calls shows.
void draw_slider(Screen& screen, const State& state, const Rect& box);

}  // namespace glassjar::ui
