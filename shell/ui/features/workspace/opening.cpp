#include "ui/features/workspace/opening.h"

#include <fmt/format.h>

#include <algorithm>

#include "program/file_names.h"
#include "trace/records/spelling.h"
#include "ui/app/store.h"

namespace glassjar::ui {
namespace {

using Severity = Diagnostic::Severity;
using Role = Workspace::Role;

constexpr std::string_view kNewProgram = R"(public class Main {
    public static void main(String[] args) {
        System.out.println("Hello");
    }
}
)";

// Nothing that belonged to the last program stays in sight. A notice about the very first opening does.
void forget_last_program(State& state) {
  state.breakpoints.clear();
  state.view.shown_source.clear();
  state.view.filter.text.clear();
  state.view.is_typing = state.view.shows_options = false;
  if (state.documents.openings() > 1) state.view.notice.reset();
  state.execution.show_unrun(state.workspace());
}

Execution::Script script_of(const Document& document) {
  return {document.input, document.input_ends, document.selected, document.after};
}

Documents::Lesson lesson_at(State& state, size_t index) {
  state.execution.builds.add(state.examples[index].builds());
  return {index, state.examples[index].workspace()};
}

std::optional<size_t> lesson_named(const State& state, const std::string& title) {
  const auto found = std::ranges::find(state.examples, title, &Example::title);
  return found == state.examples.end() ? std::nullopt : std::optional<size_t>(found - state.examples.begin());
}

void show_lesson(State& state, Platform& platform, size_t index, const Document& settings, std::string link = "") {
  Documents::Lesson lesson = lesson_at(state, index);
  if (!settings.main_class.empty()) lesson.unchanged->set_main_class(settings.main_class);
  state.documents.open_lesson(std::move(lesson), settings, std::move(link));
  forget_last_program(state);
  Execution::Script script = script_of(settings);
  script.recorded = state.examples[index].recorded;
  start_run(state, platform, std::move(script));
}

// Without a link it came as a file, and only saving lets a reload find it again.
void open_document(State& state, Platform& platform, const Document& document, std::string link, bool then_run) {
  const auto lesson = std::ranges::find_if(state.examples, [&](const Example& example) {
    return example.document.files == document.files && example.document.compilations == document.compilations;
  });
  if (lesson != state.examples.end() && then_run) {
    return show_lesson(state, platform, lesson - state.examples.begin(), document, std::move(link));
  }
  Document fresh = document;
  fresh.built.clear();  // which this browser has not seen succeed
  if (fresh.time_zone.empty()) fresh.time_zone = kUniversalTime;
  Work work{.workspace = Workspace(std::move(fresh)), .is_changed = link.empty()};
  state.documents.open(std::move(work), std::nullopt, std::move(link));
  forget_last_program(state);
  if (then_run) start_run(state, platform, script_of(document));
}

bool open_saved(State& state, Platform& platform, const LoadedWork& saved, const std::optional<Place>& place) {
  auto read = saved.flaw.empty() ? state.stored_files.read(saved) : std::unexpected(saved.flaw);
  if (!read) {
    // The browser may not have let it be saved at all.
    if (const auto& earlier = state.documents.earlier(); earlier && earlier->id == saved.id) {
      return_to_own_work(state, platform);
      return true;
    }
    const std::string name = saved.title.empty() ? "Your saved work" : "The saved work " + printable(saved.title);
    state.view.notice = {fmt::format("{} {}.", name, read.error())};
    return false;
  }

  // An entry that was not read whole is never written over.
  Work work{Workspace(std::move(read->document)), saved.id, saved.record, saved.is_owned && read->lost.empty()};
  auto index = place ? lesson_named(state, place->lesson) : std::nullopt;
  const bool is_waiting = !work.workspace.can_run();
  if (is_waiting && !place) index = state.documents.lesson().value_or(0);
  auto lesson =
      index.transform([&](size_t each) { return is_waiting ? lesson_at(state, each) : Documents::Lesson{each}; });
  state.documents.open(std::move(work), std::move(lesson), place ? place->link : "");
  forget_last_program(state);
  if (state.documents.is_showing_lesson()) start_run(state, platform);
  if (!read->lost.empty()) {
    const std::string more = read->lost.size() > 1 ? fmt::format(" and {} more", read->lost.size() - 1) : "";
    state.view.notice = {
        fmt::format("This work is open without {}{}, which the browser did not keep. Drop that in again.",
                    printable(read->lost.front()), more)};
  }
  return true;
}

bool open_link(State& state, Platform& platform, const Arrival& arrival) {
  const auto document = read_workspace_file(*arrival.linked, kMaxLinkedBytes);
  if (document) {
    open_document(state, platform, *document, arrival.address, /*then_run=*/true);
  } else {
    state.view.notice = {fmt::format("This link {}. Ask its sender for the whole link, or for the workspace as a file.",
                                     document.error())};
  }
  return document.has_value();
}

// What a person may not expect of a drop that went well.
std::string note_on(const Delivery& delivery, const Relation& relation, const Workspace& before) {
  if (relation.supplies) return fmt::format("The program needs {}, so the files join it.", *relation.supplies);
  const bool is_stray = delivery.role == Role::library && !delivery.has_sources && !relation.is_used;
  return is_stray && before.has_program() ? delivery.why_no_main + " The files join the program as a library." : "";
}

}  // namespace

void open_lesson(State& state, Platform& platform, size_t index) {
  show_lesson(state, platform, index, state.examples.at(index).document);
}

void return_to_own_work(State& state, Platform& platform) {
  if (!state.documents.earlier()) return;
  state.documents.return_to_earlier();
  forget_last_program(state);
  start_run(state, platform);
}

void open_new_program(State& state) {
  state.documents.start_program(inspect_delivery({{"Main.java", {kNewProgram.begin(), kNewProgram.end()}}}));
  forget_last_program(state);
}

void arrive(State& state, Platform& platform, const Arrival& arrival) {
  if (arrival.work && open_saved(state, platform, *arrival.work, arrival.place)) return;
  if (arrival.linked && open_link(state, platform, arrival)) return;
  if (const auto lesson = arrival.place ? lesson_named(state, arrival.place->lesson) : std::nullopt) {
    Document settings = read_workspace_file(arrival.place->record).value_or(Document());
    settings.selected = state.examples[*lesson].document.selected;
    settings.after.reset();
    return show_lesson(state, platform, *lesson, settings);
  }
  if (state.documents.has_opened()) {
    state.documents.show_link(state.documents.link());  // so that the address leads to what is still on the screen
  } else if (!arrival.linked) {
    open_lesson(state, platform, 0);
  }
}

void take_drop(State& state, Platform& platform, action::Drop drop) {
  std::vector<std::string>& wrong = drop.unreadable;
  if (drop.files.empty() && wrong.empty()) wrong.emplace_back("There are no files in what was opened.");
  if (drop.files.size() == 1 && has_extension(drop.files.front().path, ".glassjar")) {
    const auto document = read_workspace_file(drop.files.front().bytes);
    if (document) return open_document(state, platform, *document, "", drop.then_run);
    wrong.push_back(fmt::format("{} {}.", printable(drop.files.front().path), document.error()));
    drop.files.clear();
  }

  Documents& documents = state.documents;
  Execution& execution = state.execution;
  Delivery delivery = inspect_delivery(std::move(drop.files));
  wrong.append_range(delivery.problems);
  execution.clear_problems();
  if (!delivery.files.empty()) {
    const Relation relation = relation_of(delivery, documents.own().workspace);
    const std::string note = note_on(delivery, relation, documents.own().workspace);
    const std::string why_no_main = delivery.why_no_main;
    const Workspace before = state.workspace();
    const uint32_t openings = documents.openings();
    relation.is_new_program ? documents.start_program(std::move(delivery)) : documents.add(std::move(delivery));

    if (!documents.own().workspace.can_run()) {
      wrong.push_back(why_no_main + " The files wait for the program that you open next.");
    } else {
      state.breakpoints.follow(before, state.workspace());
      documents.openings() == openings ? execution.show_unrun(state.workspace()) : forget_last_program(state);
      if (drop.then_run) start_run(state, platform);
      if (!note.empty()) execution.add_problem(note, Severity::note);
    }
  }
  for (std::string& message : wrong) execution.add_problem(std::move(message));
}

}  // namespace glassjar::ui
