#pragma once

#include <cstdint>
#include <vector>

#include "ui/look/row_list.h"
#include "ui/model/console.h"

namespace glassjar::ui {

// The console's text, wrapped to the pane. Only what is new is wrapped, until the width changes.
class ConsoleView {
 public:
  void draw(Screen& screen, const Console& console, const Rect& box);

 private:
  void wrap(const Console& console, const Font& font, float width);

  RowList list_;
  std::vector<uint32_t> row_starts_;
  float width_ = 0;
  uint32_t drops_ = 0;
};

}  // namespace glassjar::ui
