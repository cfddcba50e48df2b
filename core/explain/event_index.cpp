#include "explain/event_index.h"

#include <algorithm>

namespace glassjar {

void EventIndex::catch_up(const StoredTrace& trace) {
  const Catalog& catalog = trace.catalog();
  by_outcome_.resize(catalog.outcome_count());
  for (; events_seen_ < trace.events().size(); ++events_seen_) {
    const traced::Id outcome = trace.events()[events_seen_].outcome;
    by_outcome_[outcome].push_back(events_seen_);
    if (const auto* retarget = std::get_if<traced::Retarget>(&catalog.outcome(outcome))) {
      retargets_[retarget->call_site].push_back(events_seen_);
    }
  }
}

std::span<const uint32_t> EventIndex::events_of(traced::Id outcome) const { return by_outcome_.at(outcome); }

std::span<const uint32_t> EventIndex::retargets_of(traced::Id call_site) const {
  const auto found = retargets_.find(call_site);
  return found == retargets_.end() ? std::span<const uint32_t>() : found->second;
}

std::optional<size_t> EventIndex::first_of(std::span<const traced::Id> outcomes, size_t from) const {
  std::optional<size_t> first;
  for (const traced::Id outcome : outcomes) {
    const auto events = events_of(outcome);
    const auto found = std::ranges::lower_bound(events, from);
    if (found != events.end() && (!first || *found < *first)) first = *found;
  }
  return first;
}

std::optional<size_t> EventIndex::last_of(std::span<const traced::Id> outcomes) const {
  std::optional<size_t> last;
  for (const traced::Id outcome : outcomes) {
    if (!events_of(outcome).empty()) last = std::max<size_t>(last.value_or(0), events_of(outcome).back());
  }
  return last;
}

std::span<const uint32_t> up_to(std::span<const uint32_t> events, size_t last) {
  return {events.begin(), std::ranges::upper_bound(events, last)};
}

}  // namespace glassjar
