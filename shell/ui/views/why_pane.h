#pragma once

#include <cstdint>
#include <string>

#include "ui/look/screen.h"
#include "ui/model/session.h"

namespace glassjar::ui {

// The selection's explanation: one sentence, its traps, then a card for each step.
class WhyPane {
 public:
  void draw(Screen& screen, Session& session, Rect pane);

 private:
  uint32_t shown_revision_ = 0;
};

// The same as plain text.
std::string why_as_text(Session& session);

}  // namespace glassjar::ui
