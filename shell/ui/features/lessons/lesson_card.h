#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/sentence.h"
#include "ui/app/state.h"

namespace glassjar::ui {

// What a lesson says and offers at its present step.
struct LessonCard {
  enum class Tone : uint8_t { plain, quiet, good, bad };
  struct Paragraph {
    Sentence text;
    Tone tone = Tone::plain;
  };
  struct Way {
    std::string text;
    Action action;
    bool is_urged = true;
  };

  std::string heading;  // "3 of 25 · Hiding"
  std::string stage;    // "Moment 1 of 3"
  std::vector<Paragraph> paragraphs;
  std::vector<Sentence> choices;
  std::optional<size_t> step_back;
  std::optional<Way> way_on;
};

// None without a lesson.
std::optional<LessonCard> lesson_card(const State& state);

}  // namespace glassjar::ui
