#pragma once

#include <map>
#include <optional>

#include "dispatch/call_linking.h"
#include "runtime/threads/thread.h"
#include "trace/recorder/definitions.h"

namespace glassjar {

// Follows a program that uses java.lang.invoke by hand, so that its calls say as much as invokedynamic's do.
class HandleCalls {
 public:
  HandleCalls(Runtime& runtime, Definitions& definitions)
      : runtime_(runtime), definitions_(definitions), constant_sites_(runtime.heap) {}

  // Whether the call invokes a method handle or constructs a call site.
  static bool concerns(const LinkedCall& call);

  // The top frame has just been entered.
  void method_entered(Thread& thread);
  // The outcome of such a call, if it has been given for this very handle and still holds.
  traced::Id known_outcome(traced::Id site, const Slot* arguments);
  // Defines the outcome of such a call, with its handle.
  traced::Id define(Thread& thread, const LinkedCall& call, traced::Call outcome, const Slot* arguments);
  void target_changed() { ++changes_; }
  void forget(const traced::Forgotten& gone);

 private:
  struct LastCall {
    Cell handle;  // weak
    traced::Id outcome = traced::kNone;
    uint64_t changes = 0;
  };

  [[nodiscard]] Object object(Slot slot) const { return {runtime_, Ref{slot}}; }
  void describe_construction(Thread& thread, traced::Call& outcome, const Slot* arguments);
  void describe_invocation(traced::Call& outcome, Object handle);

  Runtime& runtime_;
  Definitions& definitions_;
  // A constant call site's invoker is its very target, so the handle is all that leads back to the site.
  ObjectIds constant_sites_;
  std::map<std::pair<uint64_t, uint32_t>, traced::Preparation> preparations_;  // by thread and bootstrap method
  ankerl::unordered_dense::map<traced::Id, LastCall> last_calls_;              // by site
  uint64_t changes_ = 0;
  uint32_t described_ = 0;
};

}  // namespace glassjar
