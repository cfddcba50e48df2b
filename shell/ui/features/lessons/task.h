#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/message.h"

namespace glassjar::ui {

class Run;

// The change that a lesson ends with, and what the run of a program that has it does.
struct Task {
  std::string text;
  std::vector<std::string> runs;  // methods that some call selects: "Violin.play()"
  std::vector<std::string> prints, never_prints;

  // The first thing that the run leaves undone.
  [[nodiscard]] std::optional<Message> shortfall_of(const Run& run) const;
};

}  // namespace glassjar::ui
