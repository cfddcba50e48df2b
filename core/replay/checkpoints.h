#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "debugger/records.h"
#include "replay/recording.h"

namespace glassjar {

// How far a replay has come.
struct Standing {
  uint32_t events = 0;
  // An event whose thread has had no other since, and all of whose steps since have been counted.
  traced::Id counted_event = traced::kNone;
  uint64_t steps = 0;

  [[nodiscard]] bool leads_to(const debug::Position& position) const {
    if (events <= position.event) return true;
    return counted_event == position.event && !position.is_at_event() && (steps == 0 || steps < position.steps);
  }
  [[nodiscard]] bool is_past(const Standing& other) const {
    return std::tie(events, steps) > std::tie(other.events, other.steps);
  }
};

// The copies of the VM's memory that its host keeps, each in a numbered place.
struct Checkpoints {
  struct Entry {
    Standing standing;
    Recording::Size recorded;  // what the copy holds of the recording
    uint64_t last_use = 0;
  };

  // The last from which the position can be reached. The first is at the first event, so there is always one.
  [[nodiscard]] uint32_t best_for(const debug::Position& position) const;
  // Returns its place: a new one while there are fewer than `most`, or else that of the least recently used.
  uint32_t add(Standing standing, Recording::Size recorded, size_t most);
  const Entry& use(uint32_t place);

  std::vector<Entry> entries;
  uint64_t uses = 0;
};

}  // namespace glassjar
