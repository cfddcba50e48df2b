#pragma once

#include "ui/model/run.h"

namespace glassjar::ui {

// Hides which method a call ran, and asks.
class Quiz {
 public:
  void toggle(Run& /*run*/) { on_ = !on_; }
  [[nodiscard]] bool is_on() const { return on_; }
  // Whether the selected call is a question that has not been answered. No pane may then give it away.
  [[nodiscard]] bool hides_answer(const Run& /*run*/) const { return on_; }

 private:
  bool on_ = false;
};

}  // namespace glassjar::ui
