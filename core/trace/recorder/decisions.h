#pragma once

#include <vector>

#include "trace/recorder/compiler_decision.h"
#include "trace/recorder/definitions.h"

namespace glassjar {

// Passes on what is new among the compiler's decisions: it meets a site each time that it compiles or inlines its
// method.
class Decisions {
 public:
  Decisions(TraceSink& sink, const Definitions& definitions) : sink_(sink), definitions_(definitions) {}

  void report(const CompilerDecision& decision, uint64_t events_so_far);
  void forget(const traced::Forgotten& gone);

 private:
  [[nodiscard]] traced::ClassMention mention(const Class* klass) const;

  TraceSink& sink_;
  const Definitions& definitions_;
  // By site: its last taking back, or else the decisions since then.
  ankerl::unordered_dense::map<traced::Id, std::vector<traced::Decision>> standing_;
};

}  // namespace glassjar
