#pragma once

#include "ui/app/state.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

// The files that went in, and those that the program wrote.
class FilesView {
 public:
  void draw(Screen& screen, const State& state, const Rect& pane);

 private:
  RowList files_;
};

// Of the files that the program wrote. None while the curtain is drawn.
size_t shown_written_count(const State& state);

}  // namespace glassjar::ui
