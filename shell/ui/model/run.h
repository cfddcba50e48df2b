#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "explain/explainer.h"
#include "trace/stored_trace.h"
#include "ui/model/call_list.h"
#include "ui/model/console.h"
#include "ui/model/timeline.h"
#include "ui/model/workspace.h"

namespace glassjar::ui {

struct SourceLine {
  std::string file;   // a path among the build's sources
  uint32_t line = 0;  // from 1
};

// What every pane is showing: an event, or one of javac's errors.
struct Selection {
  uint32_t revision = 0;
  std::optional<size_t> event;
  traced::Id site = traced::kNone;
  traced::Id method = traced::kNone;  // the site's, or the one that a callback entered
  std::optional<uint32_t> bci;
  std::optional<SourceLine> line;  // also where `explanation.source` has no expression
  Explanation explanation;
  std::vector<Fact> facts;  // the symbolic reference, the resolved method, the receiver and the selected method
};

// What one attempt to run has left behind. It outlives the worker, so a crash there loses nothing.
class Run {
 public:
  explicit Run(std::shared_ptr<const Build> from)
      : build(std::move(from)), explainer(trace.catalog(), &build->account), calls(trace, explainer) {}
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  [[nodiscard]] const Selection& selection() const { return selection_; }
  void select(size_t event);
  void select(const Diagnostic& diagnostic);
  // An instruction that need not be a call.
  void select_instruction(traced::Id method, uint32_t bci);
  // The next event at the site after the selected one, going round.
  void select_next_at(traced::Id site);
  // Moves by so many rows of the list, and stops at its ends.
  void move_selection(int64_t rows);
  [[nodiscard]] bool can_move_selection(int64_t rows) const;
  // When a run ends or waits: explains the selection with all that is now known, or finds a call worth looking at.
  void settle_selection();

  const std::shared_ptr<const Build> build;
  StoredTrace trace;
  Explainer explainer;
  CallList calls;
  Console console;
  Timeline timeline{trace, console};
  std::vector<InputFile> written;

 private:
  [[nodiscard]] std::optional<size_t> event_after_moving(int64_t rows) const;

  Selection selection_;
};

}  // namespace glassjar::ui
