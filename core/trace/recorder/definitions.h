#pragma once

#include <vector>

#include "dispatch/selection.h"
#include "runtime/objects/object.h"
#include "trace/recorder/lifetimes.h"
#include "trace/recorder/object_ids.h"
#include "trace/recorder/trace_filter.h"
#include "trace/records/records.h"

namespace glassjar {

// Gives things their ids in the trace, defining each for the sink when it is first named.
class Definitions {
 public:
  Definitions(Runtime& runtime, TraceSink& sink, TraceFilter& filter)
      : runtime_(runtime), sink_(sink), filter_(filter), call_sites_(runtime.heap) {}

  // These two give traced::kNone for null.
  traced::Id of(const Class* klass);
  traced::Id of(Method* method);
  traced::Id of(Thread& thread);
  std::vector<traced::Id> of(const SearchPath& path);
  // The instruction that the frame is at.
  traced::Place place_of(const Frame& frame);
  traced::Id of_call_site(Object call_site);
  // Defines nothing: none for a class that has not been named yet.
  [[nodiscard]] traced::Id find(const Class& klass) const;

  traced::Id add(traced::Site site);
  traced::Id add(traced::Outcome outcome);
  // The id of an equal outcome, if one was added this way.
  traced::Id add_once(traced::Outcome outcome);
  [[nodiscard]] traced::Id outcome_count() const { return outcome_count_; }

  [[nodiscard]] bool has_unloaded_classes() const { return runtime_.classes.unloaded_count() != unloaded_count_; }
  traced::Forgotten forget_unloaded();

 private:
  Runtime& runtime_;
  TraceSink& sink_;
  TraceFilter& filter_;
  ankerl::unordered_dense::map<uint32_t, traced::Id> classes_, methods_;
  TextMap<traced::Id> outcomes_;  // by their packed bytes
  ObjectIds call_sites_;
  Lifetimes lifetimes_;
  uint64_t unloaded_count_ = 0;
  traced::Id class_count_ = 0, method_count_ = 0, thread_count_ = 0, site_count_ = 0, outcome_count_ = 0,
             call_site_count_ = 0;
};

}  // namespace glassjar
