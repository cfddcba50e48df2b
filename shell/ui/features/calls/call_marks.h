#pragma once

#include <span>
#include <vector>

#include "ui/features/editor/source_text.h"
#include "ui/features/run/run.h"

namespace glassjar::ui {

// Where in one source file the sites that have run are written.
class CallMarks {
 public:
  struct Mark {
    ByteRange range;
    traced::Id site;
  };

  // Takes in the sites that arrived since the last call, and returns whether any is in `source`.
  bool update(const Run& run, const SourceText& source);
  // Sorted by start. None overlap.
  [[nodiscard]] std::span<const Mark> marks() const { return marks_; }

 private:
  std::vector<Mark> expressions_, marks_;
  traced::Id sites_seen_ = 0;
};

// How a site is bound gives its answer away, so it is marked only once it has run before the curtain.
bool is_in_sight(const Run& run, traced::Id site);

}  // namespace glassjar::ui
