#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "ui/app/state.h"
#include "ui/features/calls/call_marks.h"

namespace glassjar::ui {

// Keeps the page's editor in step with the state.
class EditorView {
 public:
  // The file in front.
  void show_text(Page& page, const State& state);
  // Its call sites, the selection, the problems, the breakpoints, and the comments that a curtain hides.
  void show_marks(Page& page, const State& state);
  // The editor has this text already.
  void typed(const std::string& path, std::string_view text) { opened_ = {path, {text.begin(), text.end()}}; }

 private:
  InputFile opened_;
  bool is_fresh_ = false;                   // nothing is marked in it yet
  std::pair<uint32_t, uint32_t> selected_;  // the run, and its selection
  std::pair<uint32_t, size_t> problems_;    // the last check, and how many there are
  size_t curtain_ = SIZE_MAX;
  std::vector<uint32_t> breakpoints_;
  CallMarks calls_;
  uint32_t focus_requests_ = 0;
};

}  // namespace glassjar::ui
