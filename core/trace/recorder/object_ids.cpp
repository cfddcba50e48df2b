#include "trace/recorder/object_ids.h"

#include <algorithm>

namespace glassjar {

void ObjectIds::follow_collections() {
  const bool had_young = std::exchange(young_collections_, heap_.young_collections()) != heap_.young_collections();
  const bool had_full = std::exchange(full_collections_, heap_.full_collections()) != heap_.full_collections();
  if (!had_young && !had_full) return;
  std::vector<std::pair<Cell, traced::Id>> stale;
  if (had_full) {
    for (const auto& [address, entry] : std::exchange(by_address_, {})) stale.push_back(entry);
  } else {
    for (const uint32_t address : recent_) stale.push_back(by_address_.extract(address)->second);
  }
  recent_.clear();
  for (const auto& entry : stale) {
    if (const Ref moved = heap_.cells()[entry.first]) {
      by_address_.emplace(moved.offset, entry);
      if (heap_.is_young(moved)) recent_.push_back(moved.offset);
    } else {
      heap_.cells().remove(entry.first);
    }
  }
}

traced::Id ObjectIds::find(Object object) {
  follow_collections();
  const auto found = by_address_.find(object.ref().offset);
  return found == by_address_.end() ? traced::kNone : found->second.second;
}

Ref ObjectIds::object_with(traced::Id id) {
  follow_collections();
  const auto found = std::ranges::find(by_address_, id, [](const auto& entry) { return entry.second.second; });
  return found == by_address_.end() ? Ref{} : Ref{found->first};
}

void ObjectIds::set(Object object, traced::Id id) {
  follow_collections();
  auto& [cell, its_id] = by_address_[object.ref().offset];
  its_id = id;
  if (cell) return;
  cell = heap_.cells().add(object.ref(), Cells::Hold::weak);
  recent_.push_back(object.ref().offset);
}

}  // namespace glassjar
