#pragma once

#include "ui/widgets/screen.h"

// For panes that scroll by themselves, in both directions.
namespace glassjar::ui {

inline constexpr float kScrollbar = 11;
inline constexpr float kKeyStep = 48;

// Whether the mouse has gone too far, since it was pressed, for a click.
bool is_mouse_drag();
// By the wheel over `pane`, and by a finger on its `contents`, or by the mouse if that holds them.
void scroll_by_pointer(Screen& screen, const Rect& pane, const Rect& contents, bool is_held, Scroll& scroll);
void scrollbar(const Theme& theme, const Rect& track, double& offset, double content);

}  // namespace glassjar::ui
