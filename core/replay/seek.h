#pragma once

#include <optional>
#include <vector>

#include "debugger/heap_records.h"
#include "debugger/records.h"
#include "trace/records/event_notes.h"

// What is asked of a replay, and what it answers.
namespace glassjar::debug {

struct Seek {
  enum class Kind : uint8_t {
    go,          // to `position`
    step,        // from there
    step_back,   // by the step's unit, in the position's thread
    run_on,      // to the next breakpoint
    run_back,    // to the last one
    last_write,  // of `location`, as it was read at `position`
    values,      // of `events`; the last of their calls is over by `position`
  };

  uint32_t id = 0;
  Kind kind = Kind::go;
  Position position;
  Step step;
  Breakpoints breakpoints;
  Location location;
  uint32_t object_count = 0;     // of the snapshot that `location` is in
  std::vector<uint32_t> events;  // rising
};

struct Landing {
  enum class Outcome : uint8_t {
    arrived,
    nothing_before,
    past_the_end,  // of what has been recorded
    diverged,      // the replay went another way than the run
  };

  uint32_t id = 0;  // the seek's
  Outcome outcome = Outcome::arrived;
};

}  // namespace glassjar::debug
