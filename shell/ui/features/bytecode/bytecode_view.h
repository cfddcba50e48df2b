#pragma once

#include <cstdint>

#include "ui/app/state.h"
#include "ui/features/bytecode/class_browser.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

// A class as javap lists it, open at the selected instruction. Below it are the help and the actions for one line.
class BytecodeView {
 public:
  // In the room that the pane's tabs leave.
  static void draw_title(Screen& screen, const State& state, Rect header);
  void draw(Screen& screen, const State& state, const Rect& box);

 private:
  void follow_browser(const ClassBrowser& browser, const Fonts& fonts);

  RowList list_;
  uint32_t shown_revision_ = 0;
  float width_ = 0, help_width_ = 0;
};

}  // namespace glassjar::ui
