#include <algorithm>
#include <ranges>

#include "explain/quiz/topics.h"
#include "messages/question.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using traced::Throw;

Message label_of(std::string_view type, int line) {
  return type.empty() ? msg::question_choice_clean_up({.line = line})
                      : msg::question_choice_handler({.type = code(short_class_name(type)), .line = line});
}

// The handlers that the same `try` has after the one that took the exception.
void offer_later_handlers(const Inquiry& inquiry, const traced::Place& taker, Question& question) {
  const KnownMethod method = inquiry.names.classes.method(taker.method);
  if (!method || !method.info->code) return;
  const CodeAttribute& body = *method.info->code;
  const auto taken = std::ranges::find(body.handlers, taker.bci, &ExceptionHandler::handler);
  for (const ExceptionHandler& later : std::ranges::subrange(taken, body.handlers.end())) {
    if (later.start != taken->start || later.end != taken->end || later.handler == taken->handler) continue;
    const std::string_view type = later.catch_type != 0 ? method.owner->file().pool.text(later.catch_type) : "";
    offer(question, {label_of(type, body.line_at(later.handler)), msg::question_lost_later_handler()});
  }
}

std::optional<Question> question_at(const Inquiry& inquiry, size_t event) {
  const Throw& record = *inquiry.at<Throw>(event);
  const bool is_caught = record.fate == Throw::Fate::caught && inquiry.is_programs(record.handler.place.method);
  const bool has_lines = record.place.line >= 0 && (!is_caught || record.handler.place.line >= 0);
  if (!has_lines || (!is_caught && record.fate != Throw::Fate::uncaught)) return std::nullopt;

  const Message exception = inquiry.names.of_class(record.exception);
  Question question{.event = event,
                    .first_event = event,
                    .prompt = msg::question_handler({.exception = exception, .line = record.place.line})};
  if (is_caught) offer(question, {label_of(record.handler.type, record.handler.place.line)});
  for (const traced::Handler& passed : record.passed) {
    if (!inquiry.is_programs(passed.place.method) || passed.place.line < 0) continue;
    offer(question,
          {label_of(passed.type, passed.place.line),
           msg::question_lost_handler_type({.exception = exception, .type = code(short_class_name(passed.type))})});
  }
  if (is_caught) offer_later_handlers(inquiry, record.handler.place, question);
  // A lone handler that takes it leaves nothing to think about.
  if (question.choices.size() < (is_caught ? 2U : 1U)) return std::nullopt;
  sort_choices(question);
  question.choices.push_back({msg::question_choice_no_handler(), is_caught ? msg::question_lost_caught() : Message()});
  return question;
}

}  // namespace

std::vector<Question> handler_questions(const Inquiry& inquiry) {
  std::vector<Question> questions;
  for (const size_t event : inquiry.firsts<Throw>()) {
    if (auto question = question_at(inquiry, event)) questions.push_back(*std::move(question));
    if (questions.size() == kMostQuestions) break;
  }
  return questions;
}

}  // namespace glassjar
