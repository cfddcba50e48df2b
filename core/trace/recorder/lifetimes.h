#pragma once

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "trace/records/records.h"

namespace glassjar {

// Which definitions end with which class. An outcome that names an unloaded class cannot occur again.
class Lifetimes {
 public:
  void add(traced::Id id, const traced::Method& method) { method_classes_[id] = method.owner; }
  void add(traced::Id id, const traced::Site& site) { site_classes_[id] = method_classes_.at(site.caller); }
  void add(traced::Id id, const traced::Outcome& outcome);

  traced::Forgotten end_with(std::vector<traced::Id> classes);

 private:
  class Mentions;

  ankerl::unordered_dense::map<traced::Id, traced::Id> method_classes_, site_classes_;
  std::vector<std::pair<traced::Id, traced::Id>> outcome_classes_;  // a pair for each class that it names
};

// Takes from `map` the entries whose values are among the sorted `ids`.
void erase_values(auto& map, const std::vector<traced::Id>& ids) {
  std::erase_if(map, [&](const auto& entry) { return std::ranges::binary_search(ids, entry.second); });
}

}  // namespace glassjar
