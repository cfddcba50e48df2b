#pragma once

#include <cstdint>
#include <deque>
#include <expected>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trace/records/stored_trace.h"
#include "ui/features/run/console.h"
#include "worker/messages.h"

namespace glassjar::ui {

// Keeps a run's events and its output in step, and knows how things stood at each event.
class Timeline {
 public:
  enum class When : uint8_t { before, during, after };

  Timeline(StoredTrace& trace, Console& console) : trace_(trace), console_(console) {}

  std::expected<void, std::string> take(const worker::Report& report);

  // The call or the callback that its thread was in when the event began.
  [[nodiscard]] std::optional<size_t> caller_of(size_t event) const;
  // `during` is for what the event printed, itself or through the calls that it made.
  [[nodiscard]] When when_printed(const Console::Origin& origin, size_t event) const;

  // Only the first events have values.
  [[nodiscard]] size_t valued_events() const { return value_ends_.size(); }
  // The receiver, if there is one, and the arguments. They last until the next report.
  [[nodiscard]] std::vector<std::string_view> values_of(size_t event) const;
  // What a call returned, if that was while values were noted.
  [[nodiscard]] std::optional<std::string_view> result_of(size_t event) const;

 private:
  static constexpr uint32_t kNone = Console::Origin::kNoCall;

  struct Nesting {
    uint32_t caller = kNone;
    uint32_t end = kNone;  // its thread's events from here on are outside it
  };
  // An event that may still be in progress. A call's level is twice its depth, and what it calls back is one deeper.
  struct Open {
    uint32_t event, level;
  };

  void take_values(std::string_view values);
  void take_results(std::string_view results);
  void take_output(const worker::Report& report);
  void nest_events_before(size_t end);
  std::vector<Open>& close_from(traced::Id thread, uint32_t level);
  uint32_t call_at(const TracePosition& position);

  StoredTrace& trace_;
  Console& console_;
  std::deque<Nesting> nesting_;              // by event
  std::vector<std::vector<Open>> open_;      // by thread, outermost first
  std::deque<uint32_t> interruptions_;       // those not yet nested
  std::map<uint32_t, std::string> results_;  // by event
  std::string values_;
  std::vector<uint32_t> value_ends_;  // by event
};

}  // namespace glassjar::ui
