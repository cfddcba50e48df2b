#pragma once

#include <optional>
#include <vector>

#include "text/message.h"
#include "trace/records/catalog.h"

namespace glassjar {

// Follows a trace's changes, so as to know who holds each lock.
class LockHolders {
 public:
  void follow(const traced::ThreadChange& change);
  // None if nobody is known to.
  [[nodiscard]] traced::Id holder_of(traced::Id lock) const;

 private:
  std::vector<traced::Id> holders_;  // by lock
};

// `holder` is the thread that holds the change's lock, or none. Empty for a change that is not worth a line.
Message describe_change(const Catalog& catalog, const traced::ThreadChange& change, traced::Id holder);
// A sentence for each thread, after one for the whole.
std::vector<Message> describe_deadlock(const Catalog& catalog, const traced::Deadlock& deadlock);

}  // namespace glassjar
