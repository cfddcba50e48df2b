#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/event_index.h"
#include "explain/names.h"
#include "explain/question.h"

namespace glassjar {

inline constexpr size_t kMostQuestions = 40;
inline constexpr size_t kMostChoices = 6;
// How many events a search reads around one, which keeps a long run's quiz quick.
inline constexpr size_t kMostEventsRead = 10'000;

// A trace, as those who look for questions in it need it.
class Inquiry {
 public:
  Inquiry(const StoredTrace& trace, const Names& names, const SpelledValues& values);

  // Null if the event is of another kind.
  template <typename Kind>
  [[nodiscard]] const Kind* at(size_t event) const {
    return std::get_if<Kind>(&catalog.outcome(trace.events()[event].outcome));
  }
  // The first event of each outcome of a kind that occurs in the program's own code, in order.
  template <typename Kind>
  [[nodiscard]] std::vector<size_t> firsts() const {
    std::vector<size_t> events = firsts_;
    std::erase_if(events, [&](size_t event) { return at<Kind>(event) == nullptr; });
    return events;
  }
  // Those of the calls that are the first at their site.
  [[nodiscard]] std::vector<size_t> first_calls_of_sites() const;
  // The first few calls at a site.
  [[nodiscard]] std::vector<size_t> calls_at(traced::Id site, size_t most) const;
  // Its thread's next events, for as long as the method in which it occurs is running.
  [[nodiscard]] std::vector<size_t> events_after(size_t event, size_t most = kMostEventsRead) const;
  // The last change of a call site's target before an event.
  [[nodiscard]] std::optional<size_t> retarget_before(traced::Id call_site, size_t event) const;
  [[nodiscard]] CallScene scene(size_t event) const;
  [[nodiscard]] bool is_programs(traced::Id method) const;

  // The written call that entered the method in which the event occurs, as a clue.
  [[nodiscard]] std::optional<Message> reached_from(size_t event) const;
  // Gives a question about a call its event, and the clues that tell this call from the others.
  [[nodiscard]] Question placed(Question question, size_t event) const;

  const StoredTrace& trace;
  const Catalog& catalog;
  const Names names;
  const SpelledValues& values;

 private:
  EventIndex index_;
  std::vector<size_t> firsts_;
};

// As the source has it, or else as the instruction does.
std::string text_of(const CallScene& scene);
// Whether a person wrote the call, as far as can be told.
bool is_written(const CallScene& scene);
// Unless there are enough, or one has its label.
void offer(Question& question, Question::Choice choice);
// So that the right one's place tells nothing.
void sort_choices(Question& question);

}  // namespace glassjar
