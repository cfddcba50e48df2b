#pragma once

#include <array>

#include "runtime/classes/class.h"
#include "trace/records/decision_kinds.h"

namespace glassjar {

// What the compiler did with a traced call, for Tracer::compiled.
struct CompilerDecision {
  uint32_t site;  // CallSite::trace_id
  traced::Treatment treatment;
  traced::Ground ground;
  // The classes that it guards for, the one that is known or alone, or the new one.
  std::array<const Class*, 2> receivers{};
  const Method* method = nullptr;  // the body, if there is only one
  const Class* culprit = nullptr;  // the class that was loaded
};

}  // namespace glassjar
