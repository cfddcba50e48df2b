#include "ui/features/lessons/lesson_card.h"

#include "messages/course.h"
#include "text/printable.h"

namespace glassjar::ui {
namespace {

using Tone = LessonCard::Tone;
using Stage = Lesson::Stage;

std::string heading_of(const State& state, const Lesson& lesson) {
  const std::string title = lesson.text.title.empty() ? msg::course_untitled().plain() : printable(lesson.text.title);
  if (lesson.example == nullptr) return title;
  const auto index = static_cast<size_t>(lesson.example - state.examples.data());
  return msg::course_heading({.number = index + 1, .total = state.examples.size(), .title = title}).plain();
}

void tell_answer(const Example& lesson, std::optional<size_t> prediction, LessonCard& card) {
  if (prediction == lesson.right) {
    card.paragraphs.push_back({msg::course_right(), Tone::good});
  } else if (prediction) {
    const Sentence choice = lesson_sentence(lesson.choices.at(*prediction));
    card.paragraphs.push_back({msg::course_wrong({.choice = choice.marked()}), Tone::bad});
  }
  card.paragraphs.push_back({lesson_sentence(lesson.answer)});
}

void tell_task(const State& state, const Example& lesson, LessonCard& card) {
  const Reading& reading = state.reading;
  card.stage = msg::course_try().plain();
  card.paragraphs = {
      {lesson_sentence(lesson.task.text)},
      {reading.verdict.value_or(msg::course_task_untried()), reading.is_passed ? Tone::good : Tone::quiet}};
  const auto next = static_cast<size_t>(&lesson - state.examples.data()) + 1;
  if (next < state.examples.size()) {
    card.way_on = {msg::course_next_lesson().plain(), action::OpenLesson{next}, reading.is_passed};
  } else if (reading.is_passed) {
    card.paragraphs.push_back({msg::course_finished(), Tone::quiet});
  }
}

}  // namespace

std::optional<LessonCard> lesson_card(const State& state) {
  const std::optional<Lesson> lesson = state.lesson();
  if (!lesson) return std::nullopt;
  LessonCard card{.heading = heading_of(state, *lesson)};
  // Any of its words could answer a question of the quiz.
  if (state.quiz.is_on() || state.reading.is_writing) return card;

  const Sentence question = lesson_sentence(lesson->text.question);
  const size_t step = std::min(state.reading.step, lesson->last_step());
  if (step > 0) card.step_back = step - 1;
  if (step < lesson->last_step()) card.way_on = {msg::course_next().plain(), action::GoToStep{step + 1}};
  switch (lesson->stage_at(step)) {
    case Stage::question:
      card.paragraphs = {{question}};
      if (lesson->example != nullptr) {
        for (const std::string& choice : lesson->example->choices) card.choices.push_back(lesson_sentence(choice));
      } else {
        card.paragraphs.push_back({msg::course_predict(), Tone::quiet});
      }
      card.way_on = {msg::course_reveal().plain(), action::GoToStep{1}, card.choices.empty()};
      break;
    case Stage::answer:
      card.paragraphs = {{question, lesson->example != nullptr ? Tone::quiet : Tone::plain}};
      if (lesson->example == nullptr) break;
      tell_answer(*lesson->example, state.reading.prediction, card);
      card.way_on = {msg::course_walk().plain(), action::GoToStep{step + 1}};
      break;
    case Stage::moment:
      card.stage =
          msg::course_moment({.number = step + 1 - lesson->first_moment_step(), .total = lesson->text.moments.size()})
              .plain();
      card.paragraphs = {{lesson_sentence(lesson->moment_at(step)->note)}};
      if (state.reading.is_moment_lost) card.paragraphs.push_back({msg::course_moment_lost(), Tone::bad});
      break;
    case Stage::task: tell_task(state, *lesson->example, card); break;
  }
  return card;
}

}  // namespace glassjar::ui
