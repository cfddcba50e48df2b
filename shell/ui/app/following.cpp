// What follows from an action, whichever it was.
#include "messages/interface.h"
#include "trace/records/spelling.h"
#include "ui/app/store.h"

namespace glassjar::ui {
namespace {

using Sheet = ClassBrowser::Sheet;

void launch(State& state) {
  Execution& execution = state.execution;
  if (state.breakpoints.has_instructions()) execution.run().shelve(state.workspace());
  for (const InstructionName& at : state.breakpoints.drop_changed(state.run())) {
    execution.add_problem(msg::ui_breakpoint_gone({.place = describe(at)}).plain(), Diagnostic::Severity::note);
  }
  execution.launch(state.breakpoints.for_run(state.run(), state.workspace()));
}

void follow_check(State& state) {
  if (state.view.output_tab == OutputTab::problems) state.view.show(OutputTab::console);
  if (!state.view.reruns || state.quiz.is_on() || state.breakpoints.size() > 0) return;
  Workspace workspace = state.documents.to_run();
  if (state.execution.can_rerun(workspace)) state.execution.rerun(std::move(workspace));
}

void take_news(State& state) {
  ViewState& view = state.view;
  Execution::News news = state.execution.take_news();
  const Document& shown = state.workspace().document();
  if (news.built && *news.built != shown.built) state.documents.annotate().set_built(*news.built);
  if (news.main_class && *news.main_class != shown.main_class) {
    state.documents.annotate().set_main_class(std::move(*news.main_class));
  }
  if (news.is_ready) launch(state);
  if (news.console) view.show(OutputTab::console);
  if (news.problems) view.show(OutputTab::problems);
  if (news.pause) view.show_objects();
  if (news.main_choice) ++view.main_choice_requests;
  if (news.is_checked) follow_check(state);
  // A rerun is ready at once, and a recorded lesson ends at once.
  if (news.is_ready || news.is_checked) take_news(state);
}

void follow_in_source(State& state) {
  ViewState& view = state.view;
  const Run& run = state.run();
  const Selection& selection = run.selection();
  if (std::exchange(view.followed_selection, selection.revision) == selection.revision) return;
  view.is_typing &= run.is_selection_suggested();
  if (view.is_typing) return;

  if (const auto& range = selection.explanation.source) {
    view.shown_source = range->file;
  } else if (selection.line) {
    view.shown_source = selection.line->file;
  }
  if (!selection.event && !selection.bci) view.code_tab = CodeTab::source;
  const Catalog& catalog = run.trace.catalog();
  view.selection_has_source = selection.method == traced::kNone ||
                              run.build->account.covers(catalog.class_at(catalog.method(selection.method).owner).name);
}

void follow_in_bytecode(State& state) {
  ClassBrowser& browser = state.view.browser;
  Run& run = state.execution.run();
  browser.follow_selection(run);
  const bool awaits_main =
      state.execution.phase() == Execution::Phase::running && state.execution.main_classes().empty();
  if (browser.file() == nullptr && !awaits_main) {
    run.shelve(state.workspace());
    const std::vector<std::string> names = run.classes.names();
    const std::string& main = state.workspace().document().main_class;
    if (!names.empty()) browser.show_class(run.classes.find(std::ranges::contains(names, main) ? main : names.front()));
  }
  if (state.view.code_tab != CodeTab::source) state.view.code_tab = state.code_tab();
}

void follow_run(State& state) {
  ViewState& view = state.view;
  const uint32_t number = state.execution.run_number();
  if (std::exchange(view.followed_run, number) == number) return;
  view.followed_selection = 0;
  view.selection_has_source = true;
  view.filter.hidden.reset();
  view.browser = {};
  if (view.code_tab == CodeTab::pool) view.browser.show_sheet(Sheet::pool);
}

}  // namespace

void follow(State& state) {
  take_news(state);
  Execution& execution = state.execution;
  if (execution.phase() == Execution::Phase::running) {
    execution.set_breakpoints(state.breakpoints.for_run(state.run(), state.workspace()));
  }

  ViewState& view = state.view;
  Run& run = execution.run();
  follow_run(state);
  follow_lesson(state);
  run.calls.set_filter(view.filter);
  execution.follow_position();
  run.set_curtain(state.is_predicting() ? Curtain{.events = 0, .console = 0, .hides_selection = true}
                                        : state.quiz.curtain(run));

  follow_in_source(state);
  const std::vector<InputFile>& sources = state.workspace().sources();
  if (!sources.empty() && state.workspace().source(view.shown_source) == nullptr) view.shown_source = sources[0].path;
  if (state.code_tab() != CodeTab::source) follow_in_bytecode(state);
  view.shows_packages |= !state.text(Field::packages).empty();
  view.shows_options |= !state.text(Field::options).empty() || state.documents.own().workspace.has_other_encoding();
  if (view.output_tab == OutputTab::breakpoints && state.breakpoints.size() == 0) view.show(OutputTab::console);
}

}  // namespace glassjar::ui
