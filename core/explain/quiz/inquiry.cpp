#include "explain/quiz/inquiry.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "explain/compile_time/added_calls.h"
#include "explain/functions.h"
#include "messages/question.h"
#include "text/printable.h"

namespace glassjar {

Inquiry::Inquiry(const StoredTrace& trace, const Names& names, const SpelledValues& values)
    : trace(trace), catalog(trace.catalog()), names(names), values(values) {
  index_.catch_up(trace);
  for (traced::Id outcome = 0; outcome < catalog.outcome_count(); ++outcome) {
    if (!index_.events_of(outcome).empty() && is_programs(catalog.place_of(outcome).method))
      firsts_.push_back(index_.events_of(outcome).front());
  }
  std::ranges::sort(firsts_);
}

std::vector<size_t> Inquiry::first_calls_of_sites() const {
  std::set<traced::Id> seen;
  std::vector<size_t> events;
  for (const size_t event : firsts<traced::Call>()) {
    if (seen.insert(at<traced::Call>(event)->site).second) events.push_back(event);
  }
  return events;
}

std::vector<size_t> Inquiry::calls_at(traced::Id site, size_t most) const {
  std::vector<size_t> events;
  for (const traced::Id outcome : catalog.outcomes_at(site)) {
    if (std::holds_alternative<traced::Call>(catalog.outcome(outcome)))
      events.append_range(index_.events_of(outcome) | std::views::take(most));
  }
  std::ranges::sort(events);
  events.resize(std::min(events.size(), most));
  return events;
}

std::vector<size_t> Inquiry::events_after(size_t event, size_t most) const {
  const auto& events = trace.events();
  const size_t end = std::min(events.size(), event + kMostEventsRead);
  std::vector<size_t> after;
  for (size_t later = event + 1; later < end && after.size() < most; ++later) {
    if (events[later].thread != events[event].thread) continue;
    if (events[later].depth < events[event].depth) break;
    after.push_back(later);
  }
  return after;
}

std::optional<size_t> Inquiry::retarget_before(traced::Id call_site, size_t event) const {
  const auto changes = up_to(index_.retargets_of(call_site), event);
  return changes.empty() ? std::nullopt : std::optional<size_t>(changes.back());
}

CallScene Inquiry::scene(size_t event) const {
  return {catalog, names.classes, names.sources, trace.events()[event].outcome};
}

bool Inquiry::is_programs(traced::Id method) const {
  return method != traced::kNone && catalog.class_at(catalog.method(method).owner).in_program;
}

std::optional<Message> Inquiry::reached_from(size_t event) const {
  const auto& events = trace.events();
  for (size_t earlier = event; earlier-- > event - std::min(event, kMostEventsRead);) {
    if (events[earlier].thread != events[event].thread || events[earlier].depth >= events[event].depth) continue;
    const auto* call = at<traced::Call>(earlier);
    if (call == nullptr || call->selected != catalog.place_of(events[event].outcome).method) break;
    const CallAccount* account = account_of(catalog, names.sources, catalog.site(call->site));
    if (account == nullptr || account->lookup.form == LookupForm::implicit_super) break;
    return msg::question_clue_reached({.call = code(account->text), .line = account->range.line});
  }
  return std::nullopt;
}

Question Inquiry::placed(Question question, size_t event) const {
  const CallScene call = scene(event);
  question.event = question.first_event = event;
  question.call = text_of(call);

  std::vector<Message> clues;
  if (call.account != nullptr) {
    clues.push_back(
        msg::question_clue_line({.line = call.account->range.line, .method = names.of_method(call.site.caller)}));
  }
  if (const auto reached = reached_from(event)) clues.push_back(*reached);
  size_t earlier = 0;
  for (const traced::Id outcome : catalog.outcomes_at(call.call.site)) {
    if (event > 0 && std::holds_alternative<traced::Call>(catalog.outcome(outcome)))
      earlier += up_to(index_.events_of(outcome), event - 1).size();
  }
  if (earlier > 0) clues.push_back(msg::question_clue_earlier({.count = earlier}));
  question.clues.insert_range(question.clues.begin(), clues);
  return question;
}

std::string text_of(const CallScene& scene) {
  return scene.account != nullptr ? printable(scene.account->text) : scene.reference();
}

bool is_written(const CallScene& scene) {
  if (scene.account != nullptr) return scene.account->lookup.form != LookupForm::implicit_super;
  if (!scene.caller || scene.caller_class.traced.hidden || construct_behind(scene)) return false;
  return !scene.caller.info->flags.has(AccessFlags::kSynthetic) || is_lambda_body(scene.caller);
}

void offer(Question& question, Question::Choice choice) {
  const auto is_same = [&](const Question::Choice& other) { return other.label.plain() == choice.label.plain(); };
  if (question.choices.size() < kMostChoices && std::ranges::none_of(question.choices, is_same))
    question.choices.push_back(std::move(choice));
}

void sort_choices(Question& question) {
  std::ranges::sort(question.choices, {}, [](const Question::Choice& choice) { return choice.label.plain(); });
}

}  // namespace glassjar
