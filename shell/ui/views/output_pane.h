#pragma once

#include <cstdint>
#include <string>

#include "ui/look/row_list.h"
#include "ui/model/session.h"
#include "ui/views/console_view.h"

namespace glassjar::ui {

// The console with its input line, the problems, and the files that went in and came out.
class OutputPane {
 public:
  void draw(Screen& screen, Session& session, Rect pane);

 private:
  enum class Tab : uint8_t { console, problems, files };

  void draw_console(Screen& screen, Session& session, Rect header, Rect pane);
  void draw_files(Screen& screen, Session& session, const Rect& pane);

  Tab tab_ = Tab::console;
  ConsoleView console_;
  RowList files_;
};

// A line for each, as javac writes them: "Zoo.java:3:9: error: ...".
std::string problems_as_text(const Session& session);

}  // namespace glassjar::ui
