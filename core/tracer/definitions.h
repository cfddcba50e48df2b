#pragma once

#include <vector>

#include "runtime/object.h"
#include "runtime/selection.h"
#include "trace/records.h"

namespace glassjar {

// Gives things their ids in the trace, defining each for the sink when it is first named.
class Definitions {
 public:
  Definitions(Runtime& runtime, TraceSink& sink) : runtime_(runtime), sink_(sink) {}

  // These two give traced::kNone for null.
  traced::Id of(const Class* klass);
  traced::Id of(Method* method);
  traced::Id of(Thread& thread);
  std::vector<traced::Id> of(const SearchPath& path);
  traced::Id of_call_site(Object call_site);

  traced::Id add(traced::Site site);
  traced::Id add(traced::Outcome outcome);

 private:
  Runtime& runtime_;
  TraceSink& sink_;
  ankerl::unordered_dense::map<uint32_t, traced::Id> classes_, methods_;
  std::vector<Cell> call_sites_;  // weak
  traced::Id thread_count_ = 0, site_count_ = 0, outcome_count_ = 0;
};

}  // namespace glassjar
