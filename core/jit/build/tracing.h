#pragma once

#include "jit/build/natives.h"
#include "jit/build/walker.h"

// What traced code does for the trace: it records each event until the trace is full, and from then on only counts.
namespace glassjar::jit {

// For trace_entry, trace_result and trace_exit.
void build_trace_hook(Walker& at);

// A traced call, in two steps. The first may leave. The second is for when the call is sure to be made here, since the
// interpreter sees to those that are left to it.
class TracedCall {
 public:
  TracedCall(Walker& at, Arguments arguments);
  void note();

 private:
  Walker& at_;
  Arguments arguments_;
  Node* counter_ = nullptr;
};

}  // namespace glassjar::jit
