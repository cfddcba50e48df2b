#pragma once

#include <string>
#include <vector>

#include "ui/app/view_state.h"
#include "ui/features/lessons/course.h"
#include "ui/features/lessons/examples.h"
#include "ui/features/lessons/quiz.h"
#include "ui/features/run/breakpoints.h"
#include "ui/features/run/execution.h"
#include "ui/features/workspace/documents.h"
#include "ui/features/workspace/stored_files.h"

namespace glassjar::ui {

// All that the page knows. Views get it as a constant, and only `Store` changes it.
struct State {
  State(Platform& platform, std::vector<Example> lessons) : examples(std::move(lessons)), execution(platform) {}

  [[nodiscard]] const Workspace& workspace() const { return documents.shown(); }
  [[nodiscard]] const Run& run() const { return execution.run(); }
  [[nodiscard]] const Debugger& debugger() const { return execution.debugger; }
  [[nodiscard]] const std::string& text(Field field) const;
  // Source, unless there is none for what is selected.
  [[nodiscard]] CodeTab code_tab() const;
  // A quiz goes by calls, since it hides those to come.
  [[nodiscard]] debug::Step::Unit step_unit() const {
    return quiz.is_on() && !debugger().is_in_use() ? debug::Step::Unit::call : debugger().unit;
  }
  // The course's lesson that is open, if one is.
  [[nodiscard]] const Example* example() const;
  // That, or the workspace's own. None while it is hidden.
  [[nodiscard]] std::optional<Lesson> lesson() const;
  // Whether the lesson's question is open, so that the run is kept out of sight.
  [[nodiscard]] bool is_predicting() const;
  // What is on the screen, with the input and the selected call.
  [[nodiscard]] Document shared_document() const;
  // Empty when nothing has failed, or that has been dismissed.
  [[nodiscard]] std::string download_failure() const;
  // "waiting for input", "finished, exit 0".
  [[nodiscard]] std::string status() const;

  const std::vector<Example> examples;
  Documents documents;
  StoredFiles stored_files;
  Breakpoints breakpoints;
  Execution execution;
  Quiz quiz;
  Reading reading;
  Progress progress;
  Downloads downloads;
  bool is_download_dismissed = false;
  ViewState view;
};

}  // namespace glassjar::ui
