#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The selection's explanation: the answer, its traps, then a card for each step that decided something.
class WhyPane {
 public:
  // `header` is what the tabs have left.
  void draw(Screen& screen, const State& state, Rect header, Rect pane);

 private:
  std::pair<uint32_t, bool> shown_;  // the selection's revision, and whether the quiz is on
};

// The same as plain text.
std::string why_as_text(const State& state);

}  // namespace glassjar::ui
