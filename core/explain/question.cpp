#include "explain/question.h"

#include <algorithm>

#include "explain/quiz/topics.h"

namespace glassjar {

const Question::Choice& Question::answer() const { return *std::ranges::find_if(choices, &Choice::is_right); }

std::vector<Question> questions_about(const StoredTrace& trace, const SourceAccount* sources,
                                      const SpelledValues& values) {
  ClassIndex classes(trace.catalog());
  const Inquiry inquiry(trace, {trace.catalog(), classes, sources}, values);
  std::vector<Question> found;
  for (const auto topic :
       {target_questions, method_questions, case_questions, handler_questions, initializer_questions, field_questions})
    found.append_range(topic(inquiry));
  // A question from inside a bootstrap method would tell that the method is called.
  for (Question& link : own_link_questions(inquiry)) {
    std::erase_if(found,
                  [&](const Question& each) { return each.event >= link.first_event && each.event < link.event; });
    found.push_back(std::move(link));
  }

  // Most programs concatenate and pass objects around, so that is the subject only of one that does little else.
  // One with threads is about those, and their order is no answer that a reader could work out.
  if (trace.catalog().thread_count() == 1 && std::ranges::all_of(found, &Question::is_about_functions)) {
    for (const auto topic : {object_questions, javac_link_questions, instruction_questions})
      found.insert_range(found.begin(), topic(inquiry));
  }

  // Of several about one event, the first in `found` is asked.
  std::ranges::stable_sort(found, {}, &Question::event);
  std::vector<Question> questions;
  for (Question& question : found) {
    const size_t unasked = questions.empty() ? 0 : questions.back().event + 1;
    if (question.event < unasked || questions.size() == kMostQuestions) continue;
    question.first_event = std::max(question.first_event, unasked);
    questions.push_back(std::move(question));
  }
  return questions;
}

}  // namespace glassjar
