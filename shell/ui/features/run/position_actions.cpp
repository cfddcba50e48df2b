#include "base/overloaded.h"
#include "ui/app/store.h"

namespace glassjar::ui {
namespace {

// The file may have been edited since it was compiled.
void select_written(Run& run, const InputFile* file, TextPosition at) {
  if (file == nullptr) return;
  const auto compiled = std::ranges::find(run.build->sources, file->path, &SourceText::path);
  const SourceText now(*file);
  if (compiled == run.build->sources.end() || at.line - 1 >= now.line_count()) return;
  const uint32_t byte = now.byte_at(now.unit_at(now.line(at.line - 1).start) + at.column);
  if (const auto then = Edits(now.text(), compiled->text()).follow({byte, byte})) {
    run.select_written(file->path, compiled->unit_at(then->start));
  }
}

// The row's first event, or else the instruction at which its thread stood.
void select_thread_row(Run& run, size_t row) {
  const auto [first, end] = run.lanes.events_in(row);
  const traced::Place& place = run.lanes.rows()[row].place;
  const bool is_turn = run.lanes.change_in(row).change.kind == traced::ThreadChange::Kind::runs;
  if (place.method != traced::kNone && !(is_turn && first < end))
    return run.select_instruction(place.method, place.bci, first);
  if (end > 0) run.select(std::min(first, end - 1));
}

}  // namespace

void apply(State& state, Platform& /*platform*/, action::OnPosition action) {
  using namespace action;
  Execution& execution = state.execution;
  Run& run = execution.run();
  // An earlier action of the same frame may have started another run.
  std::visit(
      Overloaded{
          [&](SelectEvent chosen) {
            if (chosen.event < run.trace.events().size()) run.select(chosen.event);
          },
          [&](SelectSite chosen) {
            if (chosen.site < run.trace.catalog().site_count()) run.select_next_at(chosen.site);
          },
          [&](const SelectLine& chosen) { run.select_line(chosen.path, chosen.line); },
          [&](const SelectWritten& chosen) { select_written(run, state.workspace().source(chosen.path), chosen.at); },
          [&](SelectThreadRow chosen) {
            if (chosen.row < run.lanes.rows().size()) select_thread_row(run, chosen.row);
          },
          [&](SelectProblem chosen) {
            if (chosen.index >= execution.problems().size() || !execution.show_checked()) return;
            execution.run().select(execution.problems()[chosen.index]);
          },
          [&](SelectFrame chosen) { execution.debugger.select_frame(chosen.index, run); },
          [&](MoveSelection move) { run.move_selection(move.rows); },
          [&](ToggleQuiz) {
            state.quiz.toggle(run);
            if (state.quiz.is_on()) state.view.show(FrontPane::why);
          },
          [&](const Answer& answer) { Quiz::answer(run, answer.choice); },
          [&](NextQuestion) { Quiz::ask_next(run); },
          [&](RestartQuiz) { Quiz::start_again(run); },
      },
      action);
}

}  // namespace glassjar::ui
