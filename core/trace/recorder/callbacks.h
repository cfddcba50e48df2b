#pragma once

#include <tuple>

#include "runtime/threads/thread.h"
#include "trace/recorder/definitions.h"

namespace glassjar {

// Reads from the stack how untraced code came to enter a traced method.
class Callbacks {
 public:
  Callbacks(Runtime& runtime, Definitions& definitions, TraceFilter& filter)
      : runtime_(runtime), definitions_(definitions), filter_(filter) {}

  // For the top frame, which has just been entered.
  traced::Id outcome_of(Thread& thread);
  [[nodiscard]] bool has_met_proxy() const { return has_met_proxy_; }
  void forget(const traced::Forgotten& gone);

 private:
  Runtime& runtime_;
  Definitions& definitions_;
  TraceFilter& filter_;
  ankerl::unordered_dense::map<
      std::tuple<traced::Id, traced::Id, traced::Via, traced::Id, traced::Id, traced::Id, traced::Id, bool>,
      traced::Id>
      outcomes_;                                              // by all their fields
  ankerl::unordered_dense::map<uint64_t, traced::Id> named_;  // by the calling method and its instruction
  bool has_met_proxy_ = false;
};

}  // namespace glassjar
