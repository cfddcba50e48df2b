// What an execution does while someone types: it has javac check the text, and runs a short program again.
#include <algorithm>

#include "messages/toolbar.h"
#include "ui/features/run/breakpoints.h"
#include "ui/features/run/execution.h"
#include "ui/features/sharing/event_names.h"

namespace glassjar::ui {
namespace {

// The selected event, on the line where the workspace now has its code.
std::optional<EventName> selected_after_edits(const Run& run, const Workspace& workspace) {
  const Selection& selection = run.selection();
  if (!selection.event) return std::nullopt;
  EventName name = name_event(run.trace, *selection.event);
  if (!selection.line || name.line < 1) return name;
  const auto before = std::ranges::find(run.build->sources, selection.line->file, &SourceText::path);
  const InputFile* after = workspace.source(selection.line->file);
  if (before == run.build->sources.end() || after == nullptr) return name;
  name.line = static_cast<int32_t>(follow_line(before->text(), after->bytes.text(), name.line).value_or(name.line));
  return name;
}

}  // namespace

void Execution::check(Workspace workspace) {
  if (javac_job_ == JavacJob::check) javac_job_ = JavacJob::outdated;
  to_check_ = std::move(workspace);
  check_next();
}

void Execution::check_next() {
  if (!to_check_ || javac_.is_busy() || phase_ == Phase::compiling) return;
  if (auto build = builds.finished(*to_check_)) {
    problems_ = build->account.diagnostics();
    news_.is_checked = true;
    return end_check(std::move(build));
  }
  javac_job_ = JavacJob::check;
  javac_.compile(builds.next_step(*to_check_), next_worker_);
}

void Execution::end_check(std::shared_ptr<const Build> build) {
  checked_ = std::move(build);
  can_straighten_ = false;
  to_check_.reset();
  ++check_number_;
}

void Execution::forget_check() {
  is_check_due = false;
  javac_job_ = JavacJob::outdated;
  to_check_.reset();
  checked_.reset();
}

bool Execution::show_checked() {
  if (!checked_) return true;
  if (phase_ != Phase::idle) return false;
  const bool could_straighten = can_straighten_;
  new_run(std::exchange(checked_, nullptr));
  can_straighten_ = could_straighten;
  const bool has_failed = std::ranges::contains(problems_, Diagnostic::Severity::error, &Diagnostic::severity);
  outcome_ = has_failed ? msg::toolbar_not_compiled().plain() : msg::toolbar_not_run().plain();
  return true;
}

bool Execution::can_rerun(const Workspace& workspace) const {
  return is_short_ && !is_check_due && (phase_ == Phase::idle || is_unasked_) && builds.finished(workspace) != nullptr;
}

void Execution::rerun(Workspace workspace) {
  abandon();
  Script script{.selected = selected_after_edits(*run_, workspace)};
  start(std::move(workspace), std::move(script));
  is_unasked_ = true;
  news_.console = false;
  // Otherwise no edited file could be compiled alone over the classes from before its edit.
  news_.built.reset();
}

}  // namespace glassjar::ui
