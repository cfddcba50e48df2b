// Moving through the run. At the present a step is the live run's, and anywhere else the replay's.
#include "base/overloaded.h"
#include "ui/app/store.h"

namespace glassjar::ui {
namespace {

using Kind = worker::Command::Kind;
using Move = debug::Seek::Kind;
using Unit = debug::Step::Unit;
using Way = debug::Step::Way;

void step(Execution& execution, debug::Step step) {
  Debugger& debugger = execution.debugger;
  if (!debugger.is_at_present() || debugger.is_seeking()) return debugger.move({.kind = Move::step, .step = step});
  if (debugger.step_on()) execution.tell_program({.kind = Kind::step, .step = step});
}

void next(State& state) {
  Execution& execution = state.execution;
  Debugger& debugger = execution.debugger;
  Run& run = execution.run();
  const Unit unit = state.step_unit();
  const bool is_step = unit == Unit::call
                           ? debugger.is_at_present() && !debugger.is_seeking() && !run.can_move_selection(1)
                           : debugger.is_at_present() || debugger.position();
  if (is_step) return step(execution, {Way::into, unit});
  run.can_move_selection(1) ? run.move_selection(1) : debugger.return_to_pause(run);
}

void back(State& state) {
  Debugger& debugger = state.execution.debugger;
  const Unit unit = state.step_unit();
  if (unit == Unit::call || !debugger.position()) return state.execution.run().move_selection(-1);
  debugger.move({.kind = Move::step_back, .step = {.unit = unit}});
}

void run_to_breakpoint(State& state, bool goes_back) {
  Execution& execution = state.execution;
  Debugger& debugger = execution.debugger;
  if (!goes_back && debugger.is_at_present()) {
    if (debugger.resume()) execution.tell_program({.kind = Kind::resume});
    return;
  }
  if (!debugger.position()) execution.run().move_selection(-1);
  debugger.follow_selection(state.run());
  debugger.move({.kind = goes_back ? Move::run_back : Move::run_on,
                 .breakpoints = state.breakpoints.for_run(state.run(), state.workspace())});
}

bool is_move(const action::OnStep& action) {
  using namespace action;
  return std::holds_alternative<Next>(action) || std::holds_alternative<Back>(action) ||
         std::holds_alternative<Way>(action) || std::holds_alternative<RunToBreakpoint>(action) ||
         std::holds_alternative<GoToLastWrite>(action);
}

}  // namespace

void apply(State& state, Platform& /*platform*/, action::OnStep action) {
  using namespace action;
  if (state.run().curtain().hides_selection && is_move(action)) return;
  Execution& execution = state.execution;
  Debugger& debugger = execution.debugger;
  std::visit(Overloaded{
                 [&](Pause) {
                   if (!debugger.is_paused()) execution.tell_program({.kind = Kind::pause});
                 },
                 [&](Resume) {
                   if (debugger.resume()) execution.tell_program({.kind = Kind::resume});
                 },
                 [&](Way way) { step(execution, {way, debugger.unit == Unit::call ? Unit::line : debugger.unit}); },
                 [&](Unit unit) { debugger.unit = unit; },
                 [&](Next) { next(state); },
                 [&](Back) { back(state); },
                 [&](RunToBreakpoint run) { run_to_breakpoint(state, run.goes_back); },
                 [&](GoToLastWrite chosen) {
                   // It was read from the picture of an earlier position.
                   if (debugger.is_seeking() || !debugger.heap()) return;
                   debugger.move({.kind = Move::last_write,
                                  .location = chosen.of,
                                  .object_count = static_cast<uint32_t>(debugger.heap()->objects.size())});
                 },
                 [&](ReturnToPause) { debugger.return_to_pause(execution.run()); },
                 [&](LookAtPosition) { debugger.look(); },
             },
             action);
}

}  // namespace glassjar::ui
