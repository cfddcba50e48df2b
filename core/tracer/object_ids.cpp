#include "tracer/object_ids.h"

namespace glassjar {

void ObjectIds::follow_collections() {
  const uint64_t collections = heap_.young_collections() + heap_.full_collections();
  if (std::exchange(collections_, collections) == collections) return;
  for (const auto& [address, entry] : std::exchange(by_address_, {})) {
    if (const Ref moved = heap_.cells()[entry.first]) {
      by_address_.emplace(moved.offset, entry);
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

void ObjectIds::set(Object object, traced::Id id) {
  follow_collections();
  auto& [cell, its_id] = by_address_[object.ref().offset];
  if (!cell) cell = heap_.cells().add(object.ref(), Cells::Hold::weak);
  its_id = id;
}

}  // namespace glassjar
