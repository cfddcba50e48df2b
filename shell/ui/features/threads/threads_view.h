#pragma once

#include <cstdint>
#include <optional>

#include "ui/app/state.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

// The schedule, any deadlock, and a lane for each thread, with time running down.
class ThreadsView {
 public:
  void draw(Screen& screen, const State& state, Rect pane);

 private:
  void draw_lanes(Screen& screen, const Run& run, Rect pane);

  RowList list_;
  std::optional<uint32_t> shown_;            // the selection's revision
  std::optional<size_t> clicked_, current_;  // rows
};

}  // namespace glassjar::ui
