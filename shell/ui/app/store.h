#pragma once

#include <optional>
#include <vector>

#include "ui/app/actions.h"
#include "ui/app/state.h"

namespace glassjar::ui {

// The one place where the state changes. It needs no window.
class Store {
 public:
  Store(Platform& platform, std::vector<Example> examples);

  [[nodiscard]] const State& state() const { return state_; }
  // Afterwards whatever follows from the action holds too, and the work is on its way to storage.
  void apply(Action action);

 private:
  void save(Page& page);

  Platform& platform_;
  State state_;
  uint32_t saved_revision_ = 0;
  size_t saved_step_ = 0;
};

// What each kind of action does. Only `Store` calls them.
void apply(State& state, Platform& platform, action::OnWork action);
void apply(State& state, Platform& platform, action::OnRun action);
void apply(State& state, Platform& platform, action::OnStep action);
void apply(State& state, Platform& platform, action::OnPosition action);
void apply(State& state, Platform& platform, action::OnView action);
void apply(State& state, Platform& platform, action::OnLesson action);
void apply(State& state, Platform& platform, action::OnSharing action);

// Compiles what needs it, and runs the workspace on the screen.
void start_run(State& state, Platform& platform, Execution::Script script = {});
// Opens that step's view, and has its moment selected once the run has got there.
void go_to_step(State& state, Platform& platform, size_t step);
// Selects the moment that is due, checks a run against the lesson's task, and notes the progress.
void follow_lesson(State& state);
// Brings the view state up to date with the documents and the run.
void follow(State& state);

}  // namespace glassjar::ui
