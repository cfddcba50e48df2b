#pragma once

#include <span>

#include "explain/explanation.h"
#include "ui/look/screen.h"

// The drawings in an explanation. Each takes the room that it used off the top of `area`.
namespace glassjar::ui {

void draw_hierarchy(const Screen& screen, std::span<const HierarchyLevel> levels, Rect& area);
void draw_handle_tree(const Screen& screen, const HandleNode& root, Rect& area);
void draw_receivers(const Screen& screen, std::string_view title, std::span<const SeenReceiver> receivers, Rect& area);

}  // namespace glassjar::ui
