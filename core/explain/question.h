#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.h"

namespace glassjar {

class SourceAccount;
class StoredTrace;

// A question about one event, with all that is needed to work it out and nothing that gives it away.
struct Question {
  struct Choice {
    Message label;
    Message why_not;  // empty for the right one

    [[nodiscard]] bool is_right() const { return why_not.empty(); }
  };

  size_t event = 0;
  size_t first_event = 0;  // that would give the answer away: a link or a new target comes before its call
  std::string call;        // "pet.feed('A')", or without source "Animal.feed(int)"; empty for what is no call
  Message prompt;
  std::vector<Message> clues;
  std::vector<Choice> choices;  // their labels differ, and one is right
  bool is_about_functions = false;

  [[nodiscard]] const Choice& answer() const;
};

// What a run spelled of its events' values, which a stored trace does not keep. Each gives nothing where none is known.
struct SpelledValues {
  std::function<std::vector<std::string_view>(size_t event)> given;  // the receiver, if there is one, and the arguments
  std::function<std::optional<std::string_view>(size_t event)> result;
};

// The first questions that the program's own code raises and the trace settles, in the order of their events. `sources`
// may be null.
std::vector<Question> questions_about(const StoredTrace& trace, const SourceAccount* sources,
                                      const SpelledValues& values);

}  // namespace glassjar
