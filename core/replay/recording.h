#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "trace/records/records.h"

namespace glassjar {

// All that the world told a run, which is all that it takes to run it again. It only grows, so it can travel in parts.
struct Recording {
  // Input comes in only at a chance: when the program looks for some, or a turn ends where it would in every tier.
  struct Input {
    uint64_t chances = 0;     // how many there had been
    bool while_idle = false;  // after the last of them, when no thread could run
    std::string bytes;
    bool ends = false;
  };
  struct Size {
    uint32_t readings = 0, inputs = 0, marks = 0;
  };

  std::vector<int64_t> readings;  // of the clocks, and random bytes, in the order in which they were asked for
  std::vector<Input> inputs;
  std::vector<uint8_t> marks;  // one for each event, by which a replay notices that it has gone another way
  // How far the run had come.
  uint64_t chances = 0;
  int64_t nanos = 0;

  static uint8_t mark_of(const traced::Event& event) {
    return static_cast<uint8_t>(
        ((event.outcome * 0x9E3779B1) + (event.thread * 0x85EBCA6B) + (event.depth * 0xC2B2AE35)) >> 24);
  }

  [[nodiscard]] Size size() const {
    return {static_cast<uint32_t>(readings.size()), static_cast<uint32_t>(inputs.size()),
            static_cast<uint32_t>(marks.size())};
  }
  [[nodiscard]] Recording after(Size known) const {
    return {{readings.begin() + known.readings, readings.end()},
            {inputs.begin() + known.inputs, inputs.end()},
            {marks.begin() + known.marks, marks.end()},
            chances,
            nanos};
  }
  void append(const Recording& more) {
    readings.append_range(more.readings);
    inputs.append_range(more.inputs);
    marks.append_range(more.marks);
    chances = std::max(chances, more.chances);
    nanos = std::max(nanos, more.nanos);
  }
};

}  // namespace glassjar
