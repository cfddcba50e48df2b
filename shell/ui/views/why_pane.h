#pragma once

#include <cstdint>
#include <string>

#include "ui/look/screen.h"
#include "ui/model/run.h"

namespace glassjar::ui {

// The selection's explanation: one sentence, its traps, then a card for each step.
class WhyPane {
 public:
  void draw(Screen& screen, const Run& run, Rect pane);

 private:
  uint32_t shown_revision_ = 0;
};

// The same as plain text.
std::string why_as_text(const Run& run);

}  // namespace glassjar::ui
