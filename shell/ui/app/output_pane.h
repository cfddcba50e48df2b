#pragma once

#include "ui/app/state.h"
#include "ui/features/objects/objects_view.h"
#include "ui/features/run/console_view.h"
#include "ui/features/workspace/files_view.h"

namespace glassjar::ui {

// The console with its input line, the problems, the breakpoints, and the files that went in and came out.
class OutputPane {
 public:
  // A window with no other room for `objects` gives them a tab here.
  void draw(Screen& screen, const State& state, Rect pane, ObjectsView* objects = nullptr);

 private:
  void draw_console(Screen& screen, const State& state, Rect header, Rect pane);

  ConsoleView console_;
  FilesView files_;
};

}  // namespace glassjar::ui
