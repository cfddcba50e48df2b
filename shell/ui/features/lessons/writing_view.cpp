#include "ui/features/lessons/writing_view.h"

#include "messages/course.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

constexpr float kRowHeight = kControlHeight + 8;
constexpr float kOneRowWidth = 640;  // from which two parts share a row

void draw_field(Screen& screen, const State& state, const Rect& box, Field field, const Message& label,
                const Message& hint) {
  screen.field(box.with_height(kControlHeight), field, label.plain(), state.text(field), hint.plain());
}

void draw_moment(Screen& screen, const State& state, size_t count, Rect& area) {
  const size_t step = state.reading.step;
  Rect row = area.cut_top(kRowHeight);
  if (screen.button_at_left(row,
                            {.before = Icon::back, .enabled = step > 1, .label = msg::course_earlier_moment().plain()}))
    screen.emit(action::GoToStep{step - 1});
  if (screen.button_at_left(
          row, {.before = Icon::next, .enabled = step < count, .label = msg::course_later_moment().plain()}))
    screen.emit(action::GoToStep{step + 1});
  if (screen.button_at_right(
          row, {.before = Icon::cross, .look = Look::quiet, .label = msg::course_remove_moment().plain()}))
    screen.emit(action::RemoveMoment{});
  const std::string place = msg::course_moment({.number = step, .total = count}).plain();
  row.left = draw_text({screen.fonts.small, screen.theme.muted}, row, place) + 10;
  draw_field(screen, state, area.width() >= kOneRowWidth ? row : area.cut_top(kRowHeight), Field::lesson_note,
             msg::course_note(), msg::course_note_hint());
}

}  // namespace

void draw_lesson_writing(Screen& screen, const State& state, Rect& area) {
  const std::optional<Lesson> lesson = state.lesson();
  if (!lesson) return;
  Rect inside = area.inset(kMargin, 4);
  const bool is_wide = inside.width() >= kOneRowWidth;

  Rect row = inside.cut_top(kRowHeight);
  if (screen.button_at_right(row, {.text = msg::course_preview().plain(), .after = Icon::next, .look = Look::primary}))
    screen.emit(action::PreviewLesson{});
  draw_text({screen.fonts.strong, screen.theme.link}, row, msg::course_writing().plain());

  Rect texts = inside.cut_top(kRowHeight);
  draw_field(screen, state, is_wide ? texts.cut_left(texts.width() / 4) : texts, Field::lesson_title,
             msg::course_title(), msg::course_title_hint());
  texts.left += 8;
  draw_field(screen, state, is_wide ? texts : inside.cut_top(kRowHeight), Field::lesson_question,
             msg::course_question(), msg::course_question_hint());

  if (lesson->text.moments.empty()) {
    inside.top += 4;
    draw_prose({screen.fonts.small, screen.theme.muted}, inside, msg::course_moments_hint().plain(), 19);
  } else {
    draw_moment(screen, state, lesson->text.moments.size(), inside);
  }

  const bool has_position = state.run().selection().event || state.debugger().position();
  const Button add{.text = msg::course_add_moment().plain(), .before = Icon::plus, .enabled = has_position};
  const Button remove{.text = msg::course_remove().plain(), .look = Look::quiet};
  if (!is_wide) row = inside.cut_top(kRowHeight);
  if (is_wide ? screen.button_at_right(row, add) : screen.button_at_left(row, add)) screen.emit(action::AddMoment{});
  if (!is_wide) row = inside.cut_top(kRowHeight);
  if (is_wide ? screen.button_at_right(row, remove) : screen.button_at_left(row, remove))
    screen.emit(action::RemoveLesson{});
  area.top = inside.top + 6;
}

}  // namespace glassjar::ui
