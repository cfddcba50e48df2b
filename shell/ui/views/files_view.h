#pragma once

#include "ui/look/row_list.h"
#include "ui/model/session.h"

namespace glassjar::ui {

// The files that went in, and those that the program wrote.
class FilesView {
 public:
  void draw(Screen& screen, Session& session, const Rect& pane);

 private:
  RowList files_;
};

}  // namespace glassjar::ui
