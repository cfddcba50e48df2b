#pragma once

#include <string>

#include "ui/features/run/run.h"

namespace glassjar::ui {

// Asks a run's questions from its start, and hides all that comes after the next one. The answers are kept with the
// run, so each run has a score of its own.
class Quiz {
 public:
  // Turning it on starts a new score.
  void toggle(Run& run);
  [[nodiscard]] bool is_on() const { return on_; }
  // What would give away the open question or a later one.
  [[nodiscard]] Curtain curtain(const Run& run) const;

  // Null between two questions, and after the last.
  [[nodiscard]] static const Question* open_question(const Run& run);
  // That of the selected event; null when it has none.
  [[nodiscard]] static const QuizSheet::Entry* given_answer(const Run& run);
  [[nodiscard]] static bool is_finished(const Run& run);

  static void answer(Run& run, const std::string& label);
  // Skips the question, if one is open.
  static void ask_next(Run& run);
  static void start_again(Run& run);

  // What the pane says: how far the quiz is; the verdict on an answer; why there is no question; the score.
  [[nodiscard]] static Message progress(const Run& run);
  [[nodiscard]] static Message verdict(const QuizSheet::Entry& entry);
  [[nodiscard]] static Message ending(const Run& run);
  [[nodiscard]] static Message score(const Run& run);

 private:
  bool on_ = false;
};

}  // namespace glassjar::ui
