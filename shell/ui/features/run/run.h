#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "explain/explainer.h"
#include "explain/question.h"
#include "trace/records/stored_trace.h"
#include "ui/features/bytecode/class_shelf.h"
#include "ui/features/calls/call_list.h"
#include "ui/features/run/console.h"
#include "ui/features/run/timeline.h"
#include "ui/features/threads/lanes.h"
#include "ui/features/workspace/builds.h"

namespace glassjar::ui {

// A line of the strip beneath the code.
struct Detail {
  std::string name;
  Sentence value;
};

struct SourceLine {
  std::string file;   // a path among the build's sources
  uint32_t line = 0;  // from 1
};

// What every pane is showing: an event, an instruction, or one of javac's errors.
struct Selection {
  uint32_t revision = 0;
  std::optional<size_t> event;
  std::optional<size_t> events_before;  // of an instruction at which the run, or its replay, has stopped
  traced::Id site = traced::kNone;
  traced::Id method = traced::kNone;  // the site's, or the one that a callback entered
  traced::Id outcome = traced::kNone;
  MethodCode code;  // that method, which need not have run
  std::optional<uint32_t> bci;
  std::optional<SourceLine> line;  // also where `explanation.source` has no expression
  Explanation explanation;
  std::vector<Detail> facts;  // the symbolic reference, the resolved method, the receiver and the selected method
  bool is_hidden = false;     // by a curtain: it then has at most its place
};

// How much of a run the views are given. A quiz keeps back the rest.
struct Curtain {
  size_t events = SIZE_MAX;   // those from here on are left blank
  size_t console = SIZE_MAX;  // where its text ends
  bool hides_selection = false;
  // The event of the quiz's question, which is selected in place of anything behind the curtain.
  std::optional<size_t> question;

  // Also between two questions, when a view of the whole run or of the bytecode would give the later answers away.
  [[nodiscard]] bool is_drawn() const { return events != SIZE_MAX; }
};

struct QuizSheet {
  struct Entry {
    Question question;
    std::optional<size_t> choice;  // none if it was skipped
  };

  std::vector<Entry> entries;  // in the order of their events
  bool is_reviewing = false;   // the last answer, so the next question is not open yet
};

// What one attempt to run has left behind. It outlives the worker, so a crash there loses nothing.
class Run {
 public:
  explicit Run(std::shared_ptr<const Build> from);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  [[nodiscard]] const Selection& selection() const { return curtain_.is_drawn() ? curtained_ : selection_; }
  // Of the selected call.
  [[nodiscard]] ClassPictures pictures() const;
  [[nodiscard]] const Curtain& curtain() const { return curtain_; }
  // Also brings the selection out from behind a quiz's curtain.
  void set_curtain(const Curtain& curtain);

  void select(size_t event);
  void select(const Diagnostic& diagnostic);
  // The instruction itself, and none of the calls that it has made.
  void select_instruction(traced::Id method, uint32_t bci, size_t events_before);
  // An instruction in any class of the shelf, with its next call if it has made any.
  void select_instruction(const MethodCode& method, uint32_t bci);
  // The first instruction of a line, if it has one.
  void select_line(const std::string& file, uint32_t line);
  // javac's account of what is written at a position, in the units of `SourceRange`, unless that has run.
  void select_written(const std::string& file, uint32_t offset);
  // The next event at the site after the selected one, going round.
  void select_next_at(traced::Id site);
  // Moves by so many rows of the list, and stops at its ends.
  void move_selection(int64_t rows);
  [[nodiscard]] bool can_move_selection(int64_t rows) const;
  // An event that the person had selected in the run before.
  void carry_selection(size_t event);
  // When a run ends or waits: explains the selection with all that is now known, or finds a call worth looking at.
  void settle_selection();
  [[nodiscard]] bool is_selection_suggested() const { return selection_.revision == suggested_; }

  // What a quiz can ask about the run so far.
  [[nodiscard]] const std::vector<Question>& questions() const;

  // The kept events, as lines of the JSON trace.
  void write_json(const std::function<void(std::string_view)>& write) const;

  // A jar may hold thousands of classes, so the program's files are opened only once somebody asks.
  void shelve(const Workspace& workspace);

  const std::shared_ptr<const Build> build;
  StoredTrace trace;
  Explainer explainer;
  CallList calls;
  ClassShelf classes{trace.catalog(), explainer};
  Lanes lanes{trace};
  QuizSheet sheet;
  Console console;
  Timeline timeline{trace, console};
  std::vector<InputFile> written;
  std::string time_zone;  // once the program has asked for it

 private:
  [[nodiscard]] std::optional<size_t> event_after_moving(int64_t rows) const;
  [[nodiscard]] const SourceText* source_of(const ClassFile& file) const;
  void keep_selection_in_sight();
  void select_outcome(traced::Id outcome, Explanation explanation, size_t events_before);
  void select_without_call(const MethodCode& method, uint32_t bci);
  void place_selection(traced::Id method, uint32_t bci);
  void place_selection(const MethodCode& method, uint32_t bci);

  Selection selection_, curtained_;
  Curtain curtain_;
  mutable std::vector<Question> questions_;
  mutable std::tuple<traced::Id, size_t, size_t> questions_from_;  // the counts of outcomes, events and ends
  bool is_shelved_ = false;
  bool is_selection_carried_ = false;
  uint32_t suggested_ = 0;  // the revision of the last selection that nobody asked for
};

}  // namespace glassjar::ui
