#pragma once

#include "debugger/write_search.h"
#include "replay/checkpoints.h"
#include "replay/seek.h"

namespace glassjar {

// All that a replay must still know after its memory has been put back as it was at a checkpoint.
struct Journey {
  // Each but the last begins by reaching `goal`.
  enum class Stage : uint8_t {
    idle,
    arriving,     // and that is the answer
    starting,     // the seek's position, from which it steps, or reads what it is to look for
    approaching,  // an earlier one, from which it searches
    running,      // the stepper has been told the rest
  };

  debug::Seek seek;
  Stage stage = Stage::idle;
  debug::Position goal;
  uint32_t reach = 0;  // of the search, in events
  WriteTarget target;
  Checkpoints checkpoints;
  Recording more;  // what the checkpoint lacks of the recording, while it is being put back
};

}  // namespace glassjar
