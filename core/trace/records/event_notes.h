#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "trace/records/records.h"

// What it takes, beside the events, to go back to one of them. None of it is in the JSON trace.
namespace glassjar {

struct EventNotes {
  // Values are noted until either of these is reached.
  static constexpr uint32_t kValuedEvents = 10'000;
  static constexpr size_t kValueBytes = size_t{4} << 20;

  // A line for each event. It holds the receiver and the arguments as printable text, each followed by a tab.
  std::string values;
  // The indices of the callbacks that no call led to: the VM needed a class initialised or loaded, or a site linked.
  std::vector<uint32_t> interruptions;
  // A line for each call that returned a value while values were noted: its event's index, a tab, and printable text.
  std::string results;
};

// A moment of a run, as its trace sees it.
struct TracePosition {
  uint32_t events = 0;  // how many came before it; UINT32_MAX once the trace only counts
  traced::Id thread = traced::kNone;
  uint32_t depth = 0;  // that of the thread's innermost call in progress

  bool operator==(const TracePosition&) const = default;
};

}  // namespace glassjar
