#include "ui/features/editor/editor_view.h"

#include <algorithm>

#include "messages/calls.h"
#include "ui/features/calls/tag_look.h"

namespace glassjar::ui {
namespace {

const char* kind_of(Diagnostic::Severity severity) {
  using enum Diagnostic::Severity;
  return severity == error ? "error" : severity == warning ? "warning" : "info";
}

const SourceText* source_in(const Build& build, const std::string& path) {
  const auto found = std::ranges::find(build.sources, path, &SourceText::path);
  return found == build.sources.end() ? nullptr : &*found;
}

// Marks stretches of a file as it was compiled, where they are now.
struct Marker {
  void mark(ByteRange range, std::string_view kind, std::string text = "", traced::Id site = 0) const {
    const auto position = [&](uint32_t byte) {
      return TextPosition{static_cast<uint32_t>(now.line_at(byte)) + 1, now.column_at(byte)};
    };
    if (const auto moved = edits.follow(range)) {
      marks.push_back({position(moved->start), position(moved->end), std::string(kind), std::move(text), site});
    }
  }

  const SourceText& compiled;
  const SourceText& now;
  std::vector<EditorMark>& marks;
  Edits edits{compiled.text(), now.text()};
};

void mark_run(const Run& run, const CallMarks& calls, const Marker& marker) {
  for (const auto& [range, site] : calls.marks()) {
    if (!is_in_sight(run, site)) continue;
    const Tag tag = tag_of(run.trace.catalog().site(site).binding);
    marker.mark(range, name_of(tag), describe(tag), site);
  }
  const SourceText& file = marker.compiled;
  const Selection& selection = run.selection();
  if (const auto& range = selection.explanation.source; range && range->file == file.path()) {
    marker.mark(file.bytes_of(*range), "selected");
  } else if (const auto& at = selection.line; at && at->file == file.path() && at->line - 1 < file.line_count()) {
    const uint32_t start = file.line(at->line - 1).start;
    marker.mark({start, start}, "selected");
  }
}

// A comment that has been typed since the file was compiled stays in sight.
void hide_comments(const Marker& marker) {
  const std::string hint = msg::calls_hidden_comment().plain();
  for (const Token& token : marker.compiled.tokens({0, static_cast<uint32_t>(marker.compiled.text().size())})) {
    if (token.kind == Token::Kind::comment) marker.mark({token.start, token.end}, "hidden", hint);
  }
}

void mark_problems(const std::vector<Diagnostic>& problems, const Marker& marker) {
  for (const Diagnostic& problem : problems) {
    if (!problem.range || problem.range->file != marker.compiled.path()) continue;
    marker.mark(marker.compiled.bytes_of(*problem.range), kind_of(problem.severity), problem.message);
  }
}

}  // namespace

void EditorView::show_text(Page& page, const State& state) {
  const InputFile* file = state.workspace().source(state.view.shown_source);
  if (file == nullptr) return;
  is_fresh_ |= *file != opened_;
  if (std::exchange(opened_, *file) != *file) page.open_in_editor(file->path, SourceText(*file).text());
}

void EditorView::show_marks(Page& page, const State& state) {
  const Run& run = state.run();
  const bool is_fresh = std::exchange(is_fresh_, false);
  if (std::exchange(focus_requests_, state.view.editor_requests) != state.view.editor_requests) page.focus_editor();
  const std::vector<uint32_t> lines = state.breakpoints.lines_in(opened_.path);
  if (std::exchange(breakpoints_, lines) != lines || is_fresh) page.show_breakpoints(lines);

  const Execution& execution = state.execution;
  const std::pair selected(execution.run_number(), run.selection().revision);
  const std::pair problems(execution.check_number(), execution.problems().size());
  const auto before = std::exchange(selected_, selected);
  const bool has_new_problems = std::exchange(problems_, problems) != problems;
  // A quiz that waits for its run has no curtain yet.
  const size_t curtain = state.quiz.is_on() && run.trace.events().empty() ? 0 : run.curtain().events;
  const bool has_new_curtain = std::exchange(curtain_, curtain) != curtain;
  if (is_fresh || before.first != selected.first) calls_ = {};

  const SourceText* compiled = source_in(*run.build, opened_.path);
  const bool has_new_calls = compiled != nullptr && calls_.update(run, *compiled);
  if (!is_fresh && !has_new_calls && !has_new_problems && !has_new_curtain && before == selected) return;

  const SourceText now(opened_);
  std::vector<EditorMark> marks;
  if (compiled != nullptr) mark_run(run, calls_, {*compiled, now, marks});
  if (curtain != SIZE_MAX) hide_comments({compiled != nullptr ? *compiled : now, now, marks});
  if (const SourceText* checked = source_in(execution.build_of_problems(), opened_.path)) {
    mark_problems(execution.problems(), {*checked, now, marks});
  }
  page.mark_in_editor(marks, before != selected);
}

}  // namespace glassjar::ui
