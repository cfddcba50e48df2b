#include "ui/features/lessons/quiz.h"

#include <algorithm>
#include <span>

#include "messages/quiz.h"

namespace glassjar::ui {
namespace {

using Entry = QuizSheet::Entry;

// A run that goes on can raise more questions, so they are found by their events and not by their number.
std::span<const Question> unasked(const Run& run) {
  const std::vector<Question>& all = run.questions();
  if (run.sheet.entries.empty()) return all;
  return {std::ranges::upper_bound(all, run.sheet.entries.back().question.event, {}, &Question::first_event),
          all.end()};
}

bool is_right(const Entry& entry) { return entry.choice && entry.question.choices[*entry.choice].is_right(); }

}  // namespace

void Quiz::toggle(Run& run) {
  on_ = !on_;
  start_again(run);
}

Curtain Quiz::curtain(const Run& run) const {
  if (!on_ || is_finished(run)) return {};
  const Question& next = unasked(run).front();
  const bool is_open = !run.sheet.is_reviewing;
  return {.events = next.first_event,
          .console = run.console.size_before(next.first_event),
          .hides_selection = is_open,
          .question = is_open ? next.event : run.sheet.entries.back().question.event};
}

const Question* Quiz::open_question(const Run& run) {
  return run.sheet.is_reviewing || is_finished(run) ? nullptr : &unasked(run).front();
}

const Entry* Quiz::given_answer(const Run& run) {
  const auto found = std::ranges::find_if(run.sheet.entries, [&](const Entry& entry) {
    return entry.choice && entry.question.event == run.selection().event;
  });
  return found == run.sheet.entries.end() ? nullptr : &*found;
}

bool Quiz::is_finished(const Run& run) { return unasked(run).empty(); }

void Quiz::answer(Run& run, const std::string& label) {
  const Question* question = open_question(run);
  if (question == nullptr) return;
  const auto& choices = question->choices;
  const auto chosen = std::ranges::find(choices, label, [](const auto& choice) { return choice.label.plain(); });
  if (chosen == choices.end()) return;
  run.sheet.entries.push_back({*question, static_cast<size_t>(chosen - choices.begin())});
  run.sheet.is_reviewing = true;
  run.select(question->event);
}

void Quiz::ask_next(Run& run) {
  if (const Question* question = open_question(run)) run.sheet.entries.push_back({*question});
  run.sheet.is_reviewing = false;
}

void Quiz::start_again(Run& run) { run.sheet = {}; }

Message Quiz::progress(const Run& run) {
  const std::vector<Entry>& entries = run.sheet.entries;
  const Entry* given = given_answer(run);
  const size_t before = given != nullptr ? static_cast<size_t>(given - entries.data()) : entries.size();
  return msg::quiz_number({.number = before + 1, .total = entries.size() + unasked(run).size()});
}

Message Quiz::verdict(const Entry& entry) {
  const Message& answer = entry.question.answer().label;
  return is_right(entry) ? msg::quiz_right({.answer = answer})
                         : msg::quiz_wrong({.answer = answer, .given = entry.question.choices[*entry.choice].label});
}

Message Quiz::ending(const Run& run) {
  if (!is_finished(run)) return {};
  if (run.trace.events().empty()) return msg::quiz_needs_run();
  if (run.sheet.entries.empty()) return msg::quiz_no_questions();
  return given_answer(run) == &run.sheet.entries.back() ? msg::quiz_last() : msg::quiz_no_more();
}

Message Quiz::score(const Run& run) {
  const auto answered =
      std::ranges::count_if(run.sheet.entries, [](const Entry& entry) { return entry.choice.has_value(); });
  if (answered == 0) return {};
  return msg::quiz_score({.right = std::ranges::count_if(run.sheet.entries, is_right), .total = answered});
}

}  // namespace glassjar::ui
