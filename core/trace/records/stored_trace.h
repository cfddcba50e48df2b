#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "trace/records/catalog.h"
#include "trace/records/records.h"

namespace glassjar {

struct TraceLimits {
  size_t events = 1'000'000;
  size_t bytes = size_t{64} << 20;  // events and definitions together
};

struct ReceiverCount {
  traced::Id receiver;  // none for the calls that had no receiver
  uint64_t calls;
};

// How and when a call or a callback ended.
struct KeptEnd {
  uint32_t event, events_before;
  uint32_t thrown;  // the event whose exception ended it, or none
};

struct KeptChange {
  traced::ThreadChange change;
  uint32_t events_before, ends_before;
};

// A trace in memory: its first events, up to the limits, and exact counts of all of them.
class StoredTrace final : public TraceSink {
 public:
  explicit StoredTrace(TraceLimits limits = {}) : limits_(limits) {}

  void define(traced::Definition definition) override;
  void record(const traced::Event& event) override;
  void remark(const traced::Remark& remark) override;
  [[nodiscard]] uint64_t event_limit() const override { return limits_.events; }
  void add_calls(traced::Id outcome, uint32_t count) override;
  [[nodiscard]] bool wants_decisions() const override { return true; }

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }
  [[nodiscard]] const std::deque<traced::Event>& events() const { return events_; }
  // In the order in which they happened.
  [[nodiscard]] const std::deque<KeptEnd>& ends() const { return ends_; }
  // Null if the event is no call, or has not ended within the kept events.
  [[nodiscard]] const KeptEnd* end_of(size_t event) const;
  [[nodiscard]] const std::deque<KeptChange>& thread_changes() const { return thread_changes_; }
  [[nodiscard]] const std::vector<traced::Deadlock>& deadlocks() const { return deadlocks_; }

  // Whether later events were counted but not kept.
  [[nodiscard]] bool is_truncated() const { return total_events_ > events_.size(); }
  [[nodiscard]] uint64_t total_events() const { return total_events_; }
  [[nodiscard]] uint64_t count(traced::Id outcome) const { return outcome < counts_.size() ? counts_[outcome] : 0; }

  // A site's calls over the whole run, by receiver class in order of first appearance.
  [[nodiscard]] std::vector<ReceiverCount> receivers(traced::Id site) const;

 private:
  [[nodiscard]] bool is_full() const;

  TraceLimits limits_;
  Catalog catalog_;
  std::deque<traced::Event> events_;
  std::deque<KeptEnd> ends_;
  std::deque<uint32_t> end_indices_;  // by event
  std::deque<KeptChange> thread_changes_;
  std::vector<traced::Deadlock> deadlocks_;
  std::vector<uint64_t> counts_;
  uint64_t total_events_ = 0;
};

}  // namespace glassjar
