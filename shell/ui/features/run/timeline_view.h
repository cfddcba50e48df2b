#pragma once

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The toolbar's last row: where in the run the panes are, and the ways to move.
void draw_timeline(Screen& screen, const State& state, Rect row);

}  // namespace glassjar::ui
