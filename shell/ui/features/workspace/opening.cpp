#include "ui/features/workspace/opening.h"

#include <algorithm>

#include "messages/course.h"
#include "messages/sharing.h"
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
  state.reading = {};
  if (!state.lesson()) return;
  if (state.quiz.is_on()) state.quiz.toggle(state.execution.run());
  state.view.show(FrontPane::why);
  state.view.show(FrontPane::lesson);
  state.view.code_tab = CodeTab::source;
  state.view.calls_tab = CallsTab::calls;
}

Execution::Script script_of(const Document& document) {
  return {document.input, document.input_ends, document.selected, document.after};
}

Documents::Lesson lesson_at(State& state, size_t index) {
  state.execution.builds.add(state.examples[index].builds());
  return {index, state.examples[index].workspace()};
}

std::optional<size_t> lesson_named(const State& state, const std::string& name) {
  const auto found = std::ranges::find(state.examples, name, &Example::name);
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
  if (lesson != state.examples.end() && then_run && !document.lesson) {
    show_lesson(state, platform, lesson - state.examples.begin(), document, std::move(link));
    // Its sender was pointing at a call.
    if (document.selected) {
      state.reading.step = 1;
      state.view.show(FrontPane::code);
    }
    return;
  }
  Document fresh = document;
  fresh.built.clear();  // which this browser has not seen succeed
  if (fresh.time_zone.empty()) fresh.time_zone = kUniversalTime;
  Work work{.workspace = Workspace(std::move(fresh)), .is_changed = link.empty()};
  state.documents.open(std::move(work), std::nullopt, std::move(link));
  forget_last_program(state);
  if (then_run) start_run(state, platform, script_of(document));
}

Message flaw_of(const LoadedWork& saved) {
  return saved.flaw == "deleted" ? msg::share_flaw_deleted() : msg::share_flaw_unread({.cause = printable(saved.flaw)});
}

bool open_saved(State& state, Platform& platform, const LoadedWork& saved, const std::optional<Place>& place) {
  auto read = saved.flaw.empty() ? state.stored_files.read(saved) : std::unexpected(flaw_of(saved).plain());
  if (!read) {
    // The browser may not have let it be saved at all.
    if (const auto& earlier = state.documents.earlier(); earlier && earlier->id == saved.id) {
      return_to_own_work(state, platform);
      return true;
    }
    const Message said = saved.title.empty()
                             ? msg::share_bad_work({.flaw = read.error()})
                             : msg::share_bad_named_work({.title = printable(saved.title), .flaw = read.error()});
    state.view.notice = {said.plain()};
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
    const std::string file = printable(read->lost.front());
    const size_t more = read->lost.size() - 1;
    state.view.notice = {
        (more == 0 ? msg::share_lost_file({.file = file}) : msg::share_lost_files({.file = file, .count = more}))
            .plain()};
  }
  return true;
}

bool open_link(State& state, Platform& platform, const Arrival& arrival) {
  const auto document = read_workspace_file(*arrival.linked, kMaxLinkedBytes);
  if (document) {
    open_document(state, platform, *document, arrival.address, /*then_run=*/true);
  } else {
    state.view.notice = {msg::share_bad_link({.flaw = document.error()}).plain()};
  }
  return document.has_value();
}

// Returns whether there was anything to open.
bool open_arrival(State& state, Platform& platform, const Arrival& arrival) {
  if (arrival.work && open_saved(state, platform, *arrival.work, arrival.place)) return true;
  if (arrival.linked && open_link(state, platform, arrival)) return true;
  if (const auto lesson = arrival.place ? lesson_named(state, arrival.place->lesson) : std::nullopt) {
    Document settings = read_workspace_file(arrival.place->record).value_or(Document());
    settings.selected = state.examples[*lesson].document.selected;
    settings.after.reset();
    show_lesson(state, platform, *lesson, settings, arrival.linked ? "" : arrival.place->link);
    return true;
  }
  const auto lesson = lesson_named(state, arrival.lesson.value_or(""));
  if (lesson) show_lesson(state, platform, *lesson, state.examples[*lesson].document, arrival.address);
  return lesson.has_value();
}

// The first that has not been read to its end, or else the very first.
size_t lesson_to_go_on_with(const State& state) {
  const auto is_unread = [&](const Example& lesson) { return state.progress.of(lesson.name) == Progress::Mark::none; };
  return static_cast<size_t>(std::ranges::find_if(state.examples, is_unread) - state.examples.begin()) %
         state.examples.size();
}

// What a person may not expect of a drop that went well.
std::string note_on(const Delivery& delivery, const Relation& relation, const Workspace& before) {
  if (relation.supplies) return msg::share_supplies({.name = *relation.supplies}).plain();
  const bool is_stray = delivery.role == Role::library && !delivery.has_sources && !relation.is_used;
  return is_stray && before.has_program() ? msg::share_joins({.reason = delivery.why_no_main}).plain() : "";
}

}  // namespace

void open_lesson(State& state, Platform& platform, size_t index) {
  const Example& lesson = state.examples.at(index);
  Page* page = platform.page();
  show_lesson(state, platform, index, lesson.document,
              page != nullptr ? page->link_to_lesson(lesson.name, /*embedded=*/false) : "");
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
  if (open_arrival(state, platform, arrival)) {
    if (arrival.place && arrival.place->step != state.reading.step) go_to_step(state, platform, arrival.place->step);
    return;
  }
  if (state.documents.has_opened()) {
    state.documents.show_link(state.documents.link());  // so that the address leads to what is still on the screen
  } else if (!arrival.linked) {
    const size_t index = lesson_to_go_on_with(state);
    show_lesson(state, platform, index, state.examples[index].document);
  }
  if (const std::string name = arrival.lesson.value_or(""); !name.empty())
    state.view.notice = {msg::course_unknown({.name = printable(name)}).plain()};
}

void take_drop(State& state, Platform& platform, action::Drop drop) {
  std::vector<std::string>& wrong = drop.unreadable;
  if (drop.files.empty() && wrong.empty()) wrong.push_back(msg::share_no_files().plain());
  if (drop.files.size() == 1 && has_extension(drop.files.front().path, ".glassjar")) {
    const auto document = read_workspace_file(drop.files.front().bytes);
    if (document) return open_document(state, platform, *document, "", drop.then_run);
    wrong.push_back(
        msg::share_bad_file({.file = printable(drop.files.front().path), .flaw = document.error()}).plain());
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
      wrong.push_back(msg::share_waits({.reason = why_no_main}).plain());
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
