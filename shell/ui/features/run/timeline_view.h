#pragma once

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The toolbar's last row: where in the run the panes are, and the ways to move.
// Returns the debugger's remark, if the row has no room for it.
std::string draw_timeline(Screen& screen, const State& state, Rect row);
// "event 11 of 15", or nothing.
std::string position_line(const State& state);

// For a desktop window. In a page the canvas may not have the focus, so web/step_keys.ts presses the buttons.
void take_step_keys(Screen& screen, const Debugger& debugger);

}  // namespace glassjar::ui
