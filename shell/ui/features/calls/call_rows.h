#pragma once

#include "ui/features/run/run.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

inline constexpr float kCallRowHeight = 28;

// The widest of the run's tags needs so much.
float tag_column_width(const Screen& screen, const CallList& calls);
// A row of `run.calls`, which a click selects.
void draw_call_row(Screen& screen, const Run& run, const RowList::Row& row, float tag_width);
// One row stands in for all the events behind the run's curtain, since even their number could tell.
void draw_curtain_row(const Screen& screen, const Run& run, const Rect& box);

}  // namespace glassjar::ui
