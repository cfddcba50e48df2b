#include <fmt/format.h>

#include <set>

#include "base/overloaded.h"
#include "ui/app/store.h"
#include "ui/features/editor/straightening.h"
#include "ui/features/workspace/opening.h"

namespace glassjar::ui {
namespace {

// Such as pasting another program over it. Typing never takes away so much at once.
bool replaces_most(std::string_view before, std::string_view after) {
  constexpr size_t kFewBytes = 16;
  const size_t lost = Edits(before, after).removed_bytes();
  return lost > kFewBytes && lost > before.size() / 2;
}

// The lines that say something: not a lone brace.
std::set<std::string_view> telling_lines(std::string_view text) {
  constexpr size_t kShortestTelling = 8;
  std::set<std::string_view> lines;
  for (const auto part : std::views::split(text, '\n')) {
    std::string_view line(part);
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (line.size() >= kShortestTelling) lines.insert(line.substr(0, line.find('\r')));
  }
  return lines;
}

// Whether less than a third of the program's lines would be left.
bool becomes_another_program(const Workspace& workspace, const std::string& path, std::string_view text) {
  const std::set<std::string_view> after = telling_lines(text);
  size_t all = 0, kept = 0;
  for (const InputFile& source : workspace.sources()) {
    for (const std::string_view line : telling_lines(source.bytes.text())) {
      ++all;
      if (source.path != path || after.contains(line)) ++kept;
    }
  }
  return 3 * kept < all;
}

void write_source(State& state, const std::string& path, std::string_view text) {
  const InputFile* source = state.workspace().source(path);
  const SharedBytes before = source != nullptr ? source->bytes : SharedBytes();
  state.breakpoints.follow(path, before.text(), text);
  // An edit ends a lesson's question. The selection that this uncovers must not take the editor elsewhere.
  state.view.followed_selection = state.run().selection().revision;
  Documents& documents = state.documents;
  const bool is_replaced = replaces_most(before.text(), text);
  if (is_replaced && !state.reading.is_writing && becomes_another_program(state.workspace(), path, text)) {
    documents.leave_lesson();
  } else if (const auto lesson = state.lesson(); lesson && lesson->example != nullptr) {
    state.reading.step = lesson->last_step();  // the others speak of the program as it was
  }
  (is_replaced ? documents.edit_apart() : documents.edit()).write_source(path, text);
}

void ask_for_editor(ViewState& view) {
  view.front = FrontPane::code;
  view.code_tab = CodeTab::source;
  view.selection_has_source = true;
  ++view.editor_requests;
}

void add_source(State& state) {
  const auto path_of = [&](int number) { return state.workspace().placed(fmt::format("Class{}.java", number)); };
  int number = 1;
  while (state.workspace().source(path_of(number)) != nullptr) ++number;
  state.view.shown_source = path_of(number);
  state.view.is_typing = true;
  write_source(state, path_of(number), fmt::format("class Class{} {{\n}}\n", number));
  ask_for_editor(state.view);
}

void straighten(State& state) {
  Workspace& workspace = state.documents.edit_apart();
  for (const auto& [path, bytes] : std::vector(workspace.sources())) {
    if (const std::string plain = straightened(bytes.text()); plain != bytes.text())
      workspace.write_source(path, plain);
  }
}

// Returns whether its place is still there, in the text as it is now.
bool apply_fix(State& state, const SourceFix& fix) {
  const auto& built = state.execution.build_of_problems().sources;
  const auto compiled = std::ranges::find(built, fix.file, &SourceText::path);
  const InputFile* file = state.workspace().source(fix.file);
  if (compiled == built.end() || file == nullptr) return false;
  std::string text(file->bytes.text());
  const uint32_t byte = compiled->byte_at(fix.offset);
  const auto place = Edits(compiled->text(), text).follow({byte, byte});
  if (!place) return false;
  write_source(state, fix.file, text.insert(place->start, fix.text));
  state.view.shown_source = fix.file;
  return true;
}

void remove_file(State& state, size_t index) {
  if (index >= state.documents.own().workspace.files().size()) return;
  const Workspace before = state.workspace();
  state.documents.remove_file(index);
  state.breakpoints.follow(before, state.workspace());
}

}  // namespace

void apply(State& state, Platform& platform, action::OnWork action) {
  using namespace action;
  ViewState& view = state.view;
  std::visit(Overloaded{
                 [&](OpenLesson lesson) { open_lesson(state, platform, lesson.index); },
                 [&](ReturnToOwn) { return_to_own_work(state, platform); },
                 [&](NewProgram) {
                   open_new_program(state);
                   ask_for_editor(view);
                 },
                 [&](const Arrival& arrival) { arrive(state, platform, arrival); },
                 [&](PickFiles pick) { platform.pick_files(pick.whole_folder); },
                 [&](Drop& drop) { take_drop(state, platform, std::move(drop)); },
                 [&](RemoveFile file) { remove_file(state, file.index); },
                 [&](const RemoveSource& source) {
                   if (const auto index = state.documents.edit().file_at(source.path)) remove_file(state, *index);
                 },
                 [&](const EditSource& edit) {
                   if (state.workspace().source(edit.path) == nullptr) return;  // the editor is about to be hidden
                   write_source(state, edit.path, edit.text);
                   view.is_typing = state.execution.is_check_due = true;
                 },
                 [&](AddSource) { add_source(state); },
                 [&](const CompileAlone& file) {
                   if (!state.workspace().can_compile_alone(file.path)) return;
                   state.documents.edit().plan_alone(file.path);
                   start_run(state, platform);
                 },
                 [&](CompileTogether) {
                   state.documents.edit().plan_together();
                   start_run(state, platform);
                 },
                 [&](Straighten) {
                   straighten(state);
                   start_run(state, platform);
                 },
                 [&](const ApplyFix& chosen) {
                   // Running again also brings a fix that has lost its place up to date.
                   view.is_typing = apply_fix(state, chosen.fix);
                   start_run(state, platform);
                 },
                 [&](ChooseEncoding& encoding) {
                   state.documents.edit_settings().set_encoding(std::move(encoding.name));
                   start_run(state, platform);
                 },
                 [&](ListSaved) {
                   view.doomed.clear();
                   view.saved = {};
                   platform.page()->list_saved();
                 },
                 [&](SavedList& list) { view.saved = std::move(list); },
                 [&](const OpenSaved& work) { platform.page()->open_saved(work.id); },
                 [&](const DeleteSaved& work) {
                   if (std::exchange(view.doomed, work.id) == work.id) platform.page()->delete_saved(work.id);
                 },
                 [&](FilesStored) { state.stored_files.keep_only_latest(); },
             },
             action);
}

}  // namespace glassjar::ui
