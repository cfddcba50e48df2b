#include "trace/stored_trace.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace glassjar {
namespace {

std::vector<ReceiverCount> by_receiver(const Catalog& catalog, traced::Id site,
                                       const std::function<uint64_t(traced::Id)>& count_of) {
  std::vector<ReceiverCount> counts;
  for (const traced::Id outcome : catalog.outcomes_at(site)) {
    const auto* call = std::get_if<traced::Call>(&catalog.outcome(outcome));
    if (call == nullptr || count_of(outcome) == 0) continue;
    auto found = std::ranges::find(counts, call->receiver, &ReceiverCount::receiver);
    if (found == counts.end()) found = counts.insert(found, {call->receiver, 0});
    found->calls += count_of(outcome);
  }
  return counts;
}

}  // namespace

void StoredTrace::define(traced::Definition definition) {
  // Counting needs neither class files nor handle trees, and they are what a long run keeps adding.
  if (is_full()) {
    if (auto* defined = std::get_if<traced::Class>(&definition)) defined->bytes = std::vector<uint8_t>();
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

void StoredTrace::add_calls(traced::Id outcome, uint32_t count) {
  counts_.at(outcome) += count;
  total_events_ += count;
}

bool StoredTrace::is_full() const {
  return events_.size() >= limits_.events ||
         catalog_.bytes() + (events_.size() + 1) * sizeof(traced::Event) > limits_.bytes;
}

std::vector<ReceiverCount> StoredTrace::receivers(traced::Id site) const {
  return by_receiver(catalog_, site, [this](traced::Id outcome) { return count(outcome); });
}

std::vector<ReceiverCount> StoredTrace::receivers_until(traced::Id site, size_t index) const {
  std::vector<uint64_t> counts(catalog_.outcome_count());
  for (size_t i = 0; i <= index && i < events_.size(); ++i) ++counts[events_[i].outcome];
  return by_receiver(catalog_, site, [&](traced::Id outcome) { return counts[outcome]; });
}

}  // namespace glassjar
