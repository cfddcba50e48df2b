#pragma once

#include <string>

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// Without those that the curtain hides.
size_t shown_problem_count(const State& state);
void draw_problems(Screen& screen, const State& state, const Rect& pane);
// A line for each, as javac writes them: "Zoo.java:3:9: error: ...".
std::string problems_as_text(const State& state);

}  // namespace glassjar::ui
