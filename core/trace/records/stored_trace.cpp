#include "trace/records/stored_trace.h"

#include <algorithm>
#include <utility>

namespace glassjar {

void StoredTrace::define(traced::Definition definition) {
  // Counting needs neither class files nor handle trees, and they are what a long run keeps adding.
  if (is_full()) {
    if (auto* defined = std::get_if<traced::Class>(&definition)) {
      defined->bytes = std::vector<uint8_t>();
      defined->table = std::vector<traced::TableEntry>();
    }
    if (auto* retarget = std::get_if<traced::Retarget>(std::get_if<traced::Outcome>(&definition))) {
      retarget->target = {};
    }
  }
  catalog_.add(std::move(definition));
  counts_.resize(catalog_.outcome_count());
}

void StoredTrace::record(const traced::Event& event) {
  if (!is_full()) events_.push_back(event);
  add_calls(event.outcome, 1);
}

void StoredTrace::remark(const traced::Remark& remark) {
  const auto events = static_cast<uint32_t>(events_.size());
  const auto ends = static_cast<uint32_t>(ends_.size());
  if (const auto* change = std::get_if<traced::ThreadChange>(&remark))
    thread_changes_.push_back({*change, events, ends});
  if (const auto* deadlock = std::get_if<traced::Deadlock>(&remark)) deadlocks_.push_back(*deadlock);
  const auto* end = std::get_if<traced::CallEnd>(&remark);
  if (end == nullptr || is_truncated()) return;
  end_indices_.resize(events, traced::kNone);
  end_indices_.at(end->event) = ends;
  ends_.push_back({end->event, events, end->thrown});
}

const KeptEnd* StoredTrace::end_of(size_t event) const {
  return event < end_indices_.size() && end_indices_[event] != traced::kNone ? &ends_[end_indices_[event]] : nullptr;
}

void StoredTrace::add_calls(traced::Id outcome, uint32_t count) {
  counts_.at(outcome) += count;
  total_events_ += count;
}

bool StoredTrace::is_full() const {
  return events_.size() >= limits_.events ||
         catalog_.bytes() + (events_.size() + 1) * sizeof(traced::Event) > limits_.bytes;
}

std::vector<ReceiverCount> StoredTrace::receivers(traced::Id site) const {
  std::vector<ReceiverCount> counts;
  for (const traced::Id outcome : catalog_.outcomes_at(site)) {
    const auto* call = std::get_if<traced::Call>(&catalog_.outcome(outcome));
    if (call == nullptr || count(outcome) == 0) continue;
    auto found = std::ranges::find(counts, call->receiver, &ReceiverCount::receiver);
    if (found == counts.end()) found = counts.insert(found, {call->receiver, 0});
    found->calls += count(outcome);
  }
  return counts;
}

}  // namespace glassjar
