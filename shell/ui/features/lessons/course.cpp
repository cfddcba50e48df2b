#include "ui/features/lessons/course.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text/printable.h"

namespace glassjar::ui {

size_t Lesson::last_step() const {
  return example != nullptr ? first_moment_step() + text.moments.size() : std::max<size_t>(text.moments.size(), 1);
}

Lesson::Stage Lesson::stage_at(size_t step) const {
  if (step == 0) return Stage::question;
  if (moment_at(step) != nullptr) return Stage::moment;
  return step == 1 ? Stage::answer : Stage::task;
}

const LessonText::Moment* Lesson::moment_at(size_t step) const {
  const bool is_moment = step >= first_moment_step() && step - first_moment_step() < text.moments.size();
  return is_moment ? &text.moments[step - first_moment_step()] : nullptr;
}

Progress::Mark Progress::of(const std::string& lesson) const {
  const auto found = marks_.find(lesson);
  return found == marks_.end() ? Mark::none : found->second;
}

void Progress::reach(const std::string& lesson, Mark mark) {
  if (mark <= of(lesson)) return;
  marks_[lesson] = mark;
  is_changed_ = true;
}

std::string Progress::written() const { return nlohmann::json(marks_).dump(); }

void Progress::merge(std::string_view written) {
  const auto json = nlohmann::json::parse(written, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) return;
  for (const auto& [lesson, value] : json.items()) {
    for (const Mark mark : {Mark::read, Mark::passed}) {
      if (value == std::to_underlying(mark)) marks_[lesson] = std::max(of(lesson), mark);
    }
  }
}

Sentence lesson_sentence(std::string_view text) {
  const std::string safe = printable(text);
  return Sentence(std::ranges::count(safe, '`') % 2 == 0 ? with_code_marked(safe) : safe);
}

}  // namespace glassjar::ui
