#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "ui/features/lessons/examples.h"

namespace glassjar::ui {

// A lesson as its steps: the question, the answer, each moment, and the task. One that a teacher wrote has no task, and
// its moments are its answer.
struct Lesson {
  enum class Stage : uint8_t { question, answer, moment, task };

  [[nodiscard]] size_t first_moment_step() const { return example != nullptr ? 2 : 1; }
  [[nodiscard]] size_t last_step() const;
  [[nodiscard]] Stage stage_at(size_t step) const;
  // Null at the other stages.
  [[nodiscard]] const LessonText::Moment* moment_at(size_t step) const;

  const LessonText& text;
  const Example* example = nullptr;  // if it is of the course
};

// Where the reader is in the lesson that is open.
struct Reading {
  size_t step = 0;
  std::optional<size_t> prediction;
  bool is_hidden = false;
  bool is_writing = false;      // `step` is then that of the moment whose note is being written
  bool is_moment_due = false;   // to be selected, once the run has got there
  bool is_moment_lost = false;  // the run ended without it
  uint32_t checked_run = 0;
  std::optional<Message> verdict;  // on the task, once an edited program has been run
  bool is_passed = false;
};

// How far the reader has come with each lesson of the course. It only grows.
class Progress {
 public:
  enum class Mark : uint8_t { none, read, passed };

  [[nodiscard]] Mark of(const std::string& lesson) const;
  void reach(const std::string& lesson, Mark mark);
  // Whether `reach` has changed anything since the last time.
  bool take_change() { return std::exchange(is_changed_, false); }

  // As JSON: {"hiding": 2}.
  [[nodiscard]] std::string written() const;
  // Ignores what is not such JSON.
  void merge(std::string_view written);

 private:
  std::map<std::string, Mark> marks_;
  bool is_changed_ = false;
};

// A lesson's words, which may be anyone's. Backticks enclose code if they pair up, and nothing else is markup.
Sentence lesson_sentence(std::string_view text);

}  // namespace glassjar::ui
