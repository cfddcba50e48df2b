// Taking a lesson, and writing one.
#include "base/overloaded.h"
#include "messages/course.h"
#include "ui/app/store.h"
#include "ui/features/sharing/event_names.h"

namespace glassjar::ui {
namespace {

using View = LessonText::View;

// The other panes go back to their first tabs, so that a note is always read beside the same screen.
void open_view(State& state, Platform& platform, View view) {
  const auto show = [&](action::OnView tab) { apply(state, platform, std::move(tab)); };
  const auto show_in = [&](FrontPane pane, action::OnView tab) {
    show(pane);
    show(std::move(tab));
  };
  show(CodeTab::source);
  show(CallsTab::calls);
  show(OutputTab::console);
  show(FrontPane::why);
  state.view.filter = {};
  switch (view) {
    case View::why: return;
    case View::bytecode: return show_in(FrontPane::code, CodeTab::bytecode);
    case View::pool: return show_in(FrontPane::code, CodeTab::pool);
    case View::sites: return show_in(FrontPane::calls, CallsTab::sites);
    case View::classes: return show_in(FrontPane::calls, CallsTab::classes);
    case View::sequence: return show_in(FrontPane::calls, CallsTab::sequence);
    case View::threads: return show_in(FrontPane::calls, CallsTab::threads);
    case View::objects: return show_in(FrontPane::objects, OutputTab::objects);
  }
}

// A change past the limits is refused, since the lesson could not be opened again.
void rewrite(State& state, const std::function<void(LessonText&)>& change) {
  LessonText lesson = state.workspace().document().lesson.value_or(LessonText());
  change(lesson);
  if (lesson.is_within_limits()) return state.documents.write_lesson(std::move(lesson));
  state.view.notice = {
      msg::course_too_long({.moments = LessonText::kMaxMoments, .size = LessonText::kMaxTextBytes / 1000}).plain()};
}

void type_in(LessonText& lesson, size_t step, action::TypeInLesson typed) {
  if (typed.field == Field::lesson_title)
    lesson.title = std::move(typed.text);
  else if (typed.field == Field::lesson_question)
    lesson.question = std::move(typed.text);
  else if (step - 1 < lesson.moments.size())
    lesson.moments[step - 1].note = std::move(typed.text);
}

// After the moment that is being written.
void add_moment(State& state) {
  const Document now = state.shared_document();
  if (!now.selected) return;
  rewrite(state, [&](LessonText& lesson) {
    const size_t place = std::min(state.reading.step, lesson.moments.size());
    lesson.moments.insert(lesson.moments.begin() + static_cast<ptrdiff_t>(place),
                          {.at = *now.selected, .after = now.after, .view = state.view.latest});
    state.reading.step = place + 1;
  });
}

void remove_moment(State& state, Platform& platform) {
  const size_t step = state.reading.step;
  rewrite(state, [&](LessonText& lesson) {
    if (step - 1 < lesson.moments.size())
      lesson.moments.erase(lesson.moments.begin() + static_cast<ptrdiff_t>(step - 1));
  });
  go_to_step(state, platform, step);
}

void select_due_moment(State& state, const LessonText::Moment& moment) {
  Execution& execution = state.execution;
  Run& run = execution.run();
  const bool has_ended = execution.phase() == Execution::Phase::idle;
  std::optional<size_t> event = find_event(run.trace, moment.at);
  const bool is_exact = event.has_value();
  if (!event && !has_ended) return;
  if (!event) event = find_site(run.trace, moment.at);
  state.reading.is_moment_due = false;
  state.reading.is_moment_lost = !event;
  if (!event) return;
  state.view.is_typing = false;
  run.select(*event);
  if (!is_exact || !moment.after) return;
  debug::Position position = *moment.after;
  position.event = static_cast<uint32_t>(*event);
  execution.debugger.follow_selection(run);
  execution.debugger.go_to(std::move(position));
}

void check_task(State& state, const Example& lesson) {
  Reading& reading = state.reading;
  const Execution& execution = state.execution;
  if (state.documents.is_showing_lesson() || execution.phase() != Execution::Phase::idle) return;
  if (std::exchange(reading.checked_run, execution.run_number()) == execution.run_number()) return;
  const std::optional<Message> shortfall = lesson.task.shortfall_of(state.run());
  reading.is_passed = !shortfall;
  reading.verdict = shortfall.value_or(msg::course_task_passed());
  if (reading.is_passed) state.progress.reach(lesson.name, Progress::Mark::passed);
}

}  // namespace

void go_to_step(State& state, Platform& platform, size_t step) {
  const std::optional<Lesson> lesson = state.lesson();
  if (!lesson) return;
  Reading& reading = state.reading;
  reading.step = std::min(step, lesson->last_step());
  const Lesson::Stage stage = lesson->stage_at(reading.step);
  const LessonText::Moment* moment = lesson->moment_at(reading.step);
  reading.is_moment_due = moment != nullptr;
  reading.is_moment_lost = false;
  open_view(state, platform, moment != nullptr ? moment->view : View::why);
  if (stage == Lesson::Stage::task) {
    state.view.show(FrontPane::code);
    state.progress.reach(lesson->example->name, Progress::Mark::read);
  } else if (moment == nullptr || reading.is_writing) {
    state.view.front = FrontPane::lesson;
  }
  // Saved work opens without running.
  const bool is_unrun = state.execution.phase() == Execution::Phase::idle && state.run().trace.events().empty();
  if (is_unrun && (moment != nullptr || stage == Lesson::Stage::answer)) start_run(state, platform);
}

void follow_lesson(State& state) {
  const std::optional<Lesson> lesson = state.lesson();
  if (!lesson) return;
  const LessonText::Moment* moment = lesson->moment_at(state.reading.step);
  if (moment != nullptr && state.reading.is_moment_due) select_due_moment(state, *moment);
  if (lesson->example != nullptr) check_task(state, *lesson->example);
  // The quiz shows the run bit by bit, after which there is nothing left to predict.
  if (state.quiz.is_on()) state.reading.step = std::max<size_t>(state.reading.step, 1);
}

void apply(State& state, Platform& platform, action::OnLesson action) {
  using namespace action;
  Reading& reading = state.reading;
  std::visit(Overloaded{
                 [&](Predict predicted) {
                   reading.prediction = predicted.choice;
                   go_to_step(state, platform, 1);
                 },
                 [&](GoToStep chosen) {
                   if (chosen.step == 0) reading.prediction.reset();
                   go_to_step(state, platform, chosen.step);
                 },
                 [&](HideLesson) { reading.is_hidden = true; },
                 [&](WriteLesson) {
                   rewrite(state, [](LessonText&) {});
                   reading = {.step = 1, .is_writing = true};
                   if (state.lesson()->text.moments.empty()) return state.view.show(FrontPane::lesson);
                   go_to_step(state, platform, 1);
                 },
                 [&](TypeInLesson& typed) {
                   if (!reading.is_writing) return;
                   rewrite(state, [&](LessonText& lesson) { type_in(lesson, reading.step, std::move(typed)); });
                 },
                 [&](AddMoment) { add_moment(state); },
                 [&](RemoveMoment) { remove_moment(state, platform); },
                 [&](PreviewLesson) {
                   reading = {};
                   go_to_step(state, platform, 0);
                 },
                 [&](RemoveLesson) {
                   state.documents.leave_lesson();
                   reading = {};
                 },
             },
             action);
}

}  // namespace glassjar::ui
