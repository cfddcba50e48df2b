#include "replay/checkpoints.h"

#include <algorithm>

namespace glassjar {

uint32_t Checkpoints::best_for(const debug::Position& position) const {
  uint32_t best = 0;
  for (uint32_t place = 1; place < entries.size(); ++place) {
    const Standing& standing = entries[place].standing;
    if (standing.leads_to(position) && standing.is_past(entries[best].standing)) best = place;
  }
  return best;
}

uint32_t Checkpoints::add(Standing standing, Recording::Size recorded, size_t most) {
  auto place = static_cast<uint32_t>(entries.size());
  if (entries.size() < std::max<size_t>(most, 2)) {
    entries.emplace_back();
  } else {
    place = std::ranges::min_element(entries | std::views::drop(1), {}, &Entry::last_use) - entries.begin();
  }
  entries[place] = {standing, recorded, ++uses};
  return place;
}

const Checkpoints::Entry& Checkpoints::use(uint32_t place) {
  entries[place].last_use = ++uses;
  return entries[place];
}

}  // namespace glassjar
