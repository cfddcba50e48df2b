#include "jit/build/known_memory.h"

#include <algorithm>

#include "jit/ir/folding.h"

namespace glassjar::jit {
namespace {

// Each branch copies them.
constexpr size_t kMaxEntries = 32;

bool may_overlap(const Access& one, const Access& other) {
  if (one.location != other.location) return false;
  const bool is_apart =
      one.type == other.type && one.offset != other.offset && one.index == nullptr && other.index == nullptr;
  return !is_apart && (are_same(one.base, other.base) || !are_distinct_objects(*one.base, *other.base));
}

}  // namespace

Node* KnownMemory::find(const Access& access) const {
  for (const auto& [known, value] : entries_) {
    if (known.location == access.location && known.offset == access.offset && known.type == access.type &&
        are_same(known.base, access.base) && known.index == access.index && known.shift == access.shift)
      return value;
  }
  return nullptr;
}

void KnownMemory::loaded(const Access& access, Node* value) {
  if (entries_.size() == kMaxEntries) entries_.erase(entries_.begin());
  entries_.push_back({access, value});
}

void KnownMemory::stored(const Access& access, Node* value) {
  std::erase_if(entries_, [&](const Entry& entry) { return may_overlap(entry.access, access); });
  loaded(access, value);
}

void KnownMemory::forget(Effect effect) {
  if (effect == Effect::none) return;
  std::erase_if(entries_, [&](const Entry& entry) {
    return effect == Effect::anything ? !entry.access.is_set_once
                                      : location::is_primitive_element(entry.access.location);
  });
}

void KnownMemory::keep_common(const KnownMemory& other) {
  std::erase_if(entries_, [&](const Entry& entry) { return !are_same(other.find(entry.access), entry.value); });
}

}  // namespace glassjar::jit
