#include "base/overloaded.h"
#include "trace/records/spelling.h"
#include "ui/app/store.h"

namespace glassjar::ui {
namespace {

void rename_typed_sources(State& state) {
  if (state.documents.is_showing_lesson()) return;
  const std::string main_file = short_class_name(state.workspace().document().main_class) + ".java";
  for (const auto& [before, after] : state.documents.annotate().rename_typed_sources()) {
    if (state.view.shown_source == before) state.view.shown_source = after;
    state.breakpoints.rename(before, after);
    if (before.ends_with(main_file)) state.documents.forget_lesson();
    state.documents.outgrow_entry();
  }
}

void type(State& state, action::Type typed) {
  switch (typed.field) {
    case Field::filter: state.view.filter.text = std::move(typed.text); break;
    case Field::input: state.execution.unsent_input = std::move(typed.text); break;
    default: state.documents.edit_settings().set_text(typed.field, std::move(typed.text));
  }
}

void retry_downloads(State& state, Platform& platform) {
  state.is_download_dismissed = false;
  platform.retry_downloads();
}

void check_typed(State& state, Platform& platform) {
  if (!std::exchange(state.execution.is_check_due, false) || state.workspace().sources().empty()) return;
  if (!state.download_failure().empty()) platform.retry_downloads();
  rename_typed_sources(state);
  state.execution.check(state.documents.to_run());
}

}  // namespace

void start_run(State& state, Platform& platform, Execution::Script script) {
  if (!state.downloads.failure.empty()) retry_downloads(state, platform);
  rename_typed_sources(state);
  state.execution.start(state.documents.to_run(), std::move(script));
}

void apply(State& state, Platform& platform, action::OnRun action) {
  using namespace action;
  Execution& execution = state.execution;
  std::visit(Overloaded{
                 [&](Start& start) {
                   if (!start.main_class.empty() && start.main_class != state.workspace().document().main_class) {
                     state.documents.edit().set_main_class(std::move(start.main_class));
                   }
                   start_run(state, platform);
                   execution.starts_paused = start.paused;
                 },
                 [&](TraceLibraries chosen) {
                   state.documents.edit_settings().trace_libraries(chosen.does);
                   start_run(state, platform);
                 },
                 [&](UseSchedule chosen) {
                   state.documents.edit_settings().use_schedule(chosen.schedule);
                   start_run(state, platform);
                 },
                 [&](PauseTyping) { check_typed(state, platform); },
                 [&](UseReruns reruns) {
                   state.view.reruns = reruns.does;
                   if (reruns.is_chosen) platform.page()->remember_reruns(reruns.does);
                 },
                 [&](Stop) { execution.stop(); },
                 [&](Abandon) { execution.abandon(); },
                 [&](Type& typed) { type(state, std::move(typed)); },
                 [&](Submit line) {
                   if (line.field == Field::filter) return execution.run().move_selection(1);
                   line.field == Field::input ? execution.send_input() : start_run(state, platform);
                 },
                 [&](EndInput) { execution.end_input(); },
                 [&](const ToggleLineBreakpoint& at) { state.breakpoints.toggle(at.path, at.line); },
                 [&](const ToggleInstructionBreakpoint& instruction) {
                   execution.run().shelve(state.workspace());
                   state.breakpoints.toggle(instruction.at, state.run());
                 },
                 [&](ClearBreakpoints) { state.breakpoints.clear(); },
                 [&](worker::Report& report) { execution.receive(std::move(report)); },
                 [&](const WorkerLost& lost) { execution.worker_lost(lost.worker, lost.cause); },
                 [&](Downloads& downloads) {
                   state.is_download_dismissed &= !downloads.failure.empty();
                   state.downloads = std::move(downloads);
                 },
                 [&](RetryDownloads) { retry_downloads(state, platform); },
                 [&](GiveUpDownloads) {
                   state.is_download_dismissed = true;
                   execution.abandon();
                 },
             },
             action);
}

}  // namespace glassjar::ui
