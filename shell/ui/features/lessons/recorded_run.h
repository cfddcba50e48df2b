#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "worker/messages.h"

namespace glassjar::ui {

// What a worker reported when the build ran a lesson, so that opening the lesson needs no VM.
struct RecordedRun {
  std::vector<uint8_t> settings;
  std::vector<std::vector<uint8_t>> reports;  // packed

  // All of a launch but its program. With other settings, the lesson must really run.
  static std::vector<uint8_t> settings_of(worker::Command launch);
};

using RecordedRuns = std::map<std::string, RecordedRun>;  // by the lesson's name

std::vector<uint8_t> pack(const RecordedRuns& runs);
RecordedRuns unpack_recorded_runs(std::span<const uint8_t> bytes);

}  // namespace glassjar::ui
