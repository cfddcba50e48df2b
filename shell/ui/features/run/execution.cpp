#include "ui/features/run/execution.h"

#include <algorithm>

#include "debugger/heap_wire.h"
#include "messages/panes.h"
#include "messages/timeline.h"
#include "messages/toolbar.h"
#include "trace/records/spelling.h"
#include "ui/features/editor/straightening.h"
#include "ui/features/run/launch_command.h"
#include "ui/features/sharing/event_names.h"

namespace glassjar::ui {
namespace {

using Severity = Diagnostic::Severity;
using Kind = worker::Command::Kind;

constexpr int kStopDeadlineMilliseconds = 1500;
constexpr int kFailed = 1;
constexpr int kStopped = 130;  // as for a process that Ctrl+C ended
constexpr size_t kMaxProblems = 200;
constexpr size_t kEventsPastLink = 1000;
constexpr int64_t kShortRunNanos = 2'000'000'000;

Sight sight_in(worker::Report& report) {
  if (!report.stop) return {};
  return {std::move(report.stop), std::make_shared<const debug::HeapSnapshot>(debug::unpack_heap(report.heap))};
}

}  // namespace

void Execution::show_unrun(const Workspace& workspace) {
  abandon();
  forget_check();
  is_short_ = true;
  workspace_ = workspace;
  builds.forget_other_libraries(workspace);
  const auto finished = builds.finished(workspace);
  new_run(finished ? finished : unbuilt(workspace));
  outcome_ = msg::toolbar_not_run().plain();
  problems_.clear();
  main_classes_.clear();
  given_ = to_replay_ = {};
  replayed_ = 0;
  news_ = {};
}

void Execution::start(Workspace workspace, Script script) {
  abandon();
  forget_check();
  workspace_ = std::move(workspace);
  builds.forget_other_libraries(workspace_);
  problems_.clear();
  given_ = {};
  to_replay_ = std::move(script);
  replayed_ = 0;
  news_ = {.console = true};
  compile_next();
}

void Execution::new_run(std::shared_ptr<const Build> build) {
  run_ = std::make_unique<Run>(std::move(build));
  ++run_number_;
  debugger.forget();
  replayer_.end();
  outcome_.clear();
  has_run_to_end_ = false;
  told_by_ending_.clear();
  can_straighten_ = false;
}

void Execution::compile_next() {
  phase_ = Phase::compiling;
  if (auto build = builds.finished(workspace_)) {
    news_.built = build->compilations;
    news_.is_ready = true;
    problems_.append_range(build->account.diagnostics());
    return new_run(without_replaced_classes(std::move(build), workspace_));
  }
  Builds::Step step = builds.next_step(workspace_);
  new_run(step.build);
  // A check may be of this very text.
  if (javac_.is_busy()) return;
  javac_job_ = JavacJob::run;
  javac_.compile(std::move(step), next_worker_);
}

void Execution::launch(debug::Breakpoints breakpoints) {
  worker::Command command = launch_command(workspace_, *run_->build);
  command.most_nanos = is_unasked_ ? kShortRunNanos : 0;
  command.starts_paused = starts_paused;
  command.breakpoints = breakpoints_ = std::move(breakpoints);
  for (const std::string& name : workspace_.document().replaced_classes) {
    add_problem(msg::panes_class_replaced({.name = code(name)}).plain(), Severity::note);
  }
  phase_ = Phase::running;
  program_ = next_worker_++;
  const auto recorded = std::exchange(to_replay_.recorded, nullptr);
  const bool is_recorded = recorded && recorded->settings == RecordedRun::settings_of(command);
  if (!is_recorded) platform_.post(program_, command);
  replayer_.begin(std::move(command));
  if (Page* page = platform_.page()) page->program_started();
  if (!is_recorded) return;
  for (const auto& report : recorded->reports) receive(worker::unpack_report(report));
}

void Execution::stop() {
  if (phase_ != Phase::running) return phase_ == Phase::compiling ? abandon() : void();
  tell_program({.kind = Kind::stop});
  phase_ = Phase::stopping;
  platform_.set_deadline(program_, kStopDeadlineMilliseconds);
}

void Execution::abandon() {
  if (phase_ == Phase::idle) return;
  if (phase_ == Phase::compiling) javac_.end();
  finish(msg::toolbar_stopped().plain(), kStopped);
}

void Execution::tell_program(const worker::Command& command) {
  if (phase_ == Phase::running) platform_.post(program_, command);
}

void Execution::set_breakpoints(debug::Breakpoints breakpoints) {
  if (breakpoints == breakpoints_) return;
  breakpoints_ = std::move(breakpoints);
  tell_program({.kind = Kind::set_breakpoints, .breakpoints = breakpoints_});
}

void Execution::follow_position() {
  debugger.follow_selection(*run_);
  if (auto seek = debugger.take_seek()) replayer_.ask(*std::move(seek), next_worker_);
}

// Not before the run has got there.
void Execution::go_to_linked_position() {
  if (to_replay_.selected || !to_replay_.after) return;
  debug::Position position = *std::exchange(to_replay_.after, std::nullopt);
  debugger.follow_selection(*run_);
  if (debugger.position() != debug::Position{.event = position.event}) return;
  if (debugger.unit == debug::Step::Unit::call) debugger.unit = debug::Step::Unit::line;
  debugger.go_to(std::move(position));
  news_.pause = true;
}

void Execution::select_as_scripted(size_t event) { is_unasked_ ? run_->carry_selection(event) : run_->select(event); }

void Execution::send_input() {
  if (takes_input()) send_line(std::exchange(unsent_input, "") + "\n");
}

void Execution::send_line(const std::string& line) {
  given_.input += line;
  run_->console.append(Console::Voice::input, line);
  tell_program({.kind = Kind::feed_input, .input = line});
}

// A line each time the program waits, so that the console reads as it did.
void Execution::replay_input() {
  const std::string_view rest = std::string_view(to_replay_.input).substr(replayed_);
  if (!rest.empty()) {
    const std::string line(rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1));
    replayed_ += line.size();
    send_line(line);
  } else if (std::exchange(to_replay_.input_ends, false)) {
    end_input();
  }
}

void Execution::end_input() {
  if (!takes_input()) return;
  if (!unsent_input.empty()) send_input();
  input_ = Input::closed;
  given_.input_ends = true;
  tell_program({.kind = Kind::close_input});
}

void Execution::receive(worker::Report report) {
  if (report.compiled) return take(std::move(*report.compiled));
  if (report.landing) return debugger.landed(*report.landing, sight_in(report), *run_);
  replayer_.extend(report.recording);
  if (!report.time_zone.empty()) run_->time_zone = report.time_zone;
  if (report.mains) {
    main_classes_ = std::move(report.mains->found);
    news_.main_class = std::move(report.mains->chosen);
  }

  if (!run_->timeline.take(report)) add_problem(msg::panes_trace_damaged().plain());
  run_->calls.update();
  run_->lanes.update();
  if (report.stop) {
    news_.pause |= !debugger.is_at_present() || report.stop->reason == debug::Stop::Reason::breakpoint;
    debugger.stopped(sight_in(report), *run_);
  }

  if (const auto event = to_replay_.selected.and_then(std::bind_front(find_event, std::cref(run_->trace)))) {
    to_replay_.selected.reset();
    select_as_scripted(*event);
    if (to_replay_.after) to_replay_.after->event = static_cast<uint32_t>(*event);
  }

  if (report.wants_input && is_unasked_) {
    is_short_ = false;
    return finish(msg::toolbar_reads_input().plain(), kStopped);
  }
  waits_for_input_ = report.wants_input;
  if (waits_for_input_ && input_ == Input::unasked) {
    input_ = Input::open;
    // Someone who is stepping has a position already.
    if (!debugger.is_in_use() && !debugger.events_before()) run_->settle_selection();
    news_.console = true;
  }
  const bool has_settled = waits_for_input_ && replayed_ == to_replay_.input.size() && !to_replay_.input_ends;
  if (has_settled || (to_replay_.after && run_->trace.events().size() > to_replay_.after->event + kEventsPastLink))
    go_to_linked_position();
  if (waits_for_input_) replay_input();
  if (report.ending) take(std::move(*report.ending));
}

void Execution::take(worker::Compiled compiled) {
  const Builds::Step step = javac_.take_step();
  const JavacJob job = std::exchange(javac_job_, JavacJob::outdated);
  if (compiled.succeeded) {
    builds.add(step, std::move(compiled.classes), compiled.report);
    if (job == JavacJob::run) news_.built = step.build->compilations;
  } else if (job == JavacJob::run) {
    take_errors(compiled, workspace_);
    const auto placed = std::ranges::find_if(
        problems_, [](const Diagnostic& problem) { return problem.severity == Severity::error && problem.range; });
    if (placed != problems_.end()) run_->select(*placed);
    finish(msg::toolbar_not_compiled().plain(), kFailed, compiled.output);
  } else if (job == JavacJob::check && to_check_) {
    const Workspace workspace = *std::move(to_check_);
    end_check(step.build);
    problems_.clear();
    take_errors(compiled, workspace);
    news_.problems &= phase_ == Phase::idle;
  }
  if (phase_ == Phase::compiling) compile_next();
  check_next();
}

void Execution::take_errors(const worker::Compiled& compiled, const Workspace& of) {
  SourceAccount account;
  std::ignore = account.add(compiled.report);
  problems_.append_range(account.diagnostics());
  if (!std::ranges::contains(account.diagnostics(), Severity::error, &Diagnostic::severity))
    add_problem(compiled.output);
  can_straighten_ = std::ranges::any_of(
      of.sources(), [](const InputFile& source) { return straightened(source.bytes.text()) != source.bytes.text(); });
  news_.problems = true;
}

void Execution::take(worker::Ending ending) {
  using enum worker::Ending::Kind;
  run_->written = std::move(ending.written);
  for (const std::string& path : ending.too_large) {
    add_ending_problem(msg::panes_written_too_large({.file = printable(path)}).plain(), Severity::warning);
  }
  const bool is_long = ending.nanos >= kShortRunNanos;
  // A loop that is half typed often never ends, so only a run that was asked for counts.
  if (!is_unasked_) is_short_ = !is_long && input_ == Input::unasked;
  has_run_to_end_ = ending.kind == exited || ending.kind == deadlocked;
  switch (ending.kind) {
    case exited:
      return finish(msg::toolbar_exited({.code = std::to_string(ending.exit_code)}).plain(), ending.exit_code);
    case stopped:
      return finish(is_unasked_ && is_long ? msg::toolbar_takes_long().plain() : msg::toolbar_stopped().plain(),
                    kStopped);
    case deadlocked:
      add_ending_problem(ending.cause, Severity::error);
      run_->console.append(Console::Voice::err, ending.cause);
      return finish(msg::toolbar_deadlocked().plain(), kFailed);
    case bad_options:
      add_problem(ending.cause);
      return finish(msg::toolbar_not_started().plain(), kFailed, ending.cause + "\n");
    case no_main:
      news_.main_choice = !main_classes_.empty() && !is_unasked_;
      if (main_classes_.empty()) {
        add_problem(ending.cause);
        problems_.back().fixes = run_->build->account.mains();
      }
      return finish(main_classes_.empty() ? msg::toolbar_nothing_to_run().plain() : msg::toolbar_needs_main().plain(),
                    kFailed, ending.cause + "\n");
  }
}

void Execution::worker_lost(uint32_t worker, const std::string& cause) {
  if (replayer_.lose(worker)) return debugger.give_up(msg::timeline_replay_crashed({.cause = cause}).plain());
  const bool is_compiler = javac_.lose(worker);
  if (is_compiler) to_check_.reset();
  if (phase_ == Phase::idle || is_compiler != (phase_ == Phase::compiling)) return;
  if (phase_ == Phase::stopping) return finish(msg::toolbar_stopped().plain(), kStopped);
  const std::string message =
      (is_compiler ? msg::panes_compiler_crashed({.cause = cause}) : msg::panes_vm_crashed({.cause = cause})).plain();
  add_problem(message);
  finish(msg::toolbar_crashed().plain(), kFailed, message + "\n");
}

void Execution::finish(std::string outcome, int exit_code, const std::string& complaint) {
  platform_.end_worker(program_);
  debugger.end(*run_);
  phase_ = Phase::idle;
  outcome_ = std::move(outcome);
  input_ = Input::unasked;
  waits_for_input_ = starts_paused = false;
  unsent_input.clear();
  if (const auto event = to_replay_.selected.and_then(std::bind_front(find_site, std::cref(run_->trace)))) {
    select_as_scripted(*event);
  }
  // Whoever has stepped to an instruction of the past stays there.
  if (!debugger.events_before()) run_->settle_selection();
  go_to_linked_position();
  is_unasked_ = false;
  const Console& console = run_->console;
  platform_.finished(
      {exit_code, console.text_of(Console::Voice::out), console.text_of(Console::Voice::err) + complaint});
}

void Execution::add_problem(std::string message, Severity severity) {
  if (problems_.size() > kMaxProblems) return;
  if (problems_.size() == kMaxProblems) message = msg::panes_too_many_problems().plain();
  problems_.push_back({.severity = severity, .message = std::move(message)});
  news_.problems |= severity == Severity::error;
}

// It does not bring Problems to the front, which would tell how the program ended. The console shows a deadlock too.
void Execution::add_ending_problem(std::string message, Severity severity) {
  const bool had_news = news_.problems;
  add_problem(told_by_ending_.emplace_back(std::move(message)), severity);
  news_.problems = had_news;
}

// javac's warnings can be about the very call. Its errors stay, or nobody could mend the source.
bool Execution::is_hidden(const Diagnostic& problem) const {
  if (!run_->curtain().is_drawn()) return false;
  return problem.range ? problem.severity != Severity::error : std::ranges::contains(told_by_ending_, problem.message);
}

std::string Execution::status() const {
  switch (phase_) {
    case Phase::idle: return has_run_to_end_ && run_->curtain().is_drawn() ? msg::toolbar_finished().plain() : outcome_;
    case Phase::compiling: return msg::toolbar_compiling().plain();
    case Phase::running:
      if (debugger.is_paused()) return msg::toolbar_paused().plain();
      return waits_for_input_ ? msg::toolbar_waiting_for_input().plain() : msg::toolbar_running().plain();
    case Phase::stopping: return msg::toolbar_stopping().plain();
  }
  std::unreachable();
}

void Execution::add_script_to(Document& document) const {
  // A link that was opened a moment ago has yet to do some of this.
  document.input = given_.input + to_replay_.input.substr(replayed_);
  document.input_ends = given_.input_ends || to_replay_.input_ends;
  if (!run_->time_zone.empty()) document.time_zone = run_->time_zone;
  if (document.time_zone == kUniversalTime) document.time_zone.clear();
  document.selected = to_replay_.selected;
  document.after = to_replay_.after;
  const std::optional<debug::Position>& position = debugger.position();
  if (position && !position->is_at_event()) {
    document.selected = name_event(run_->trace, position->event);
    document.after = position;
  } else if (const auto event = run_->selection().event) {
    document.selected = name_event(run_->trace, *event);
  }
}

}  // namespace glassjar::ui
