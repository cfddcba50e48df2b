#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "trace/records/stored_trace.h"
#include "ui/features/run/timeline.h"

namespace glassjar::ui {

// What a call or a callback was given, and what became of it, as far as that is known. All of it is printable.
struct CallValues {
  std::string receiver;
  std::optional<std::string> arguments;  // "2, \"Rex\""
  std::string result;                    // for `new`, the object
  std::string thrown;                    // the class of the exception that ended it
};

// An end that comes after the first `events_shown` is left out, since it could give a quiz away.
CallValues values_of_call(const StoredTrace& trace, const Timeline& timeline, size_t event, size_t events_shown);

}  // namespace glassjar::ui
