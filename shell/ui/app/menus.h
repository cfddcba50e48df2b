#pragma once

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

// The toolbar's menus. Each cuts its button from the left of `row`.
namespace glassjar::ui {

Button examples_button();
Button open_button();
Button share_button();
Button language_button();

void draw_examples_menu(Screen& screen, const State& state, Rect& row);
void draw_open_menu(Screen& screen, const State& state, Rect& row);
void draw_share_menu(Screen& screen, const State& state, Rect& row);
void draw_language_menu(Screen& screen, const State& state, Rect& row);
void draw_more_menu(Screen& screen, const State& state, Rect& row);

}  // namespace glassjar::ui
