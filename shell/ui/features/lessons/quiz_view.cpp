#include "ui/features/lessons/quiz_view.h"

#include "messages/quiz.h"
#include "ui/app/actions.h"
#include "ui/features/lessons/quiz.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Choice = Question::Choice;

// `given` is null while the question is open.
void draw_choice(Screen& screen, const Choice& choice, const Choice* given, Rect& area) {
  const Theme& theme = screen.theme;
  const Fonts& fonts = screen.fonts;
  const bool is_right = given != nullptr && choice.is_right();
  const bool is_wrong = given == &choice && !is_right;
  const Color color = is_right ? theme.good : is_wrong ? theme.error : given != nullptr ? theme.muted : theme.text;

  Rect inside = area.inset(12, 8);
  const Rect mark = inside.cut_right(20);
  draw_prose({{fonts.body, color}, {fonts.code, color}, 20}, inside, choice.label);
  if (is_wrong) draw_prose({{fonts.small, theme.text}, {fonts.small_code, theme.text}, 19}, inside, choice.why_not);
  const Rect box = area.cut_top(inside.top + 8 - area.top);
  area.cut_top(6);
  const Screen::Touch touch = screen.control(box, msg::quiz_answer({.choice = choice.label}).plain(), given == nullptr);
  fill(box, faded(color, touch.hovered ? 0.14F : is_right || is_wrong ? 0.1F : 0.04F), kRounding);
  outline(box, is_right || is_wrong ? color : given != nullptr ? theme.line : theme.faint, kRounding);
  draw_icon(is_right ? Icon::check : is_wrong ? Icon::cross : Icon::none, {mark.center(), box.middle()}, color);
  if (touch.pressed) screen.emit(action::Answer{choice.label.plain()});
}

void draw_choices(Screen& screen, const Run& run, const Question& question, const Choice* given, Rect& area) {
  const Theme& theme = screen.theme;
  const Fonts& fonts = screen.fonts;
  draw_prose({fonts.small, theme.muted}, area, Quiz::progress(run).plain());
  draw_prose({{fonts.lead, theme.text}, {fonts.lead_code, theme.link}, 24}, area, question.prompt);
  area.top += 4;
  for (const Message& clue : question.clues)
    draw_prose({{fonts.body, theme.muted}, {fonts.code, theme.text}}, area, clue);
  area.top += 10;
  for (const Choice& choice : question.choices) draw_choice(screen, choice, given, area);
}

}  // namespace

void draw_question(Screen& screen, const Run& run, Rect& area) {
  const Theme& theme = screen.theme;
  const QuizSheet::Entry* entry = Quiz::given_answer(run);
  const Question* open = Quiz::open_question(run);
  const Message ending = Quiz::ending(run);
  if (entry == nullptr && open == nullptr && ending.empty()) return;
  area.top += 12;
  if (open != nullptr) return draw_choices(screen, run, *open, nullptr, area);
  if (entry != nullptr) {
    const Choice& given = entry->question.choices[*entry->choice];
    draw_choices(screen, run, entry->question, &given, area);
    const Color color = given.is_right() ? theme.good : theme.error;
    area.top += 2;
    draw_prose({{screen.fonts.strong, color}, {screen.fonts.code, color}}, area, Quiz::verdict(*entry));
  }
  if (!ending.empty()) draw_prose({screen.fonts.body, theme.muted}, area, ending.plain());
  area.top += 10;
  fill(area.cut_top(1), theme.line);
}

void draw_quiz_bar(Screen& screen, const Run& run, Rect bar) {
  fill(bar, faded(screen.theme.bar, 0.5F));
  fill(bar.cut_top(1), screen.theme.line);
  bar = bar.inset(14);
  const bool is_open = Quiz::open_question(run) != nullptr;
  const bool is_over = Quiz::is_finished(run);
  const Button button{.text = (is_over   ? msg::quiz_again()
                               : is_open ? msg::quiz_skip()
                                         : msg::quiz_next())
                                  .plain(),
                      .after = is_over ? Icon::none : Icon::next,
                      .look = is_open ? Button::Look::plain : Button::Look::primary,
                      .enabled = !is_over || !run.sheet.entries.empty()};
  if (screen.button_at_right(bar, button))
    is_over ? screen.emit(action::RestartQuiz{}) : screen.emit(action::NextQuestion{});
  draw_text({screen.fonts.strong, screen.theme.text}, bar, Quiz::score(run).plain());
}

std::string quiz_as_text(const Run& run) {
  std::vector<Message> lines;
  if (const Question* question = Quiz::open_question(run)) {
    lines = {question->prompt};
    lines.append_range(question->clues);
    for (const Choice& choice : question->choices)
      lines.emplace_back(Sentence("  " + msg::quiz_choice_line({.choice = choice.label}).marked()));
  } else if (const QuizSheet::Entry* entry = Quiz::given_answer(run)) {
    const Choice& given = entry->question.choices[*entry->choice];
    lines = {Quiz::verdict(*entry)};
    if (!given.is_right()) lines.push_back(msg::quiz_why_not({.choice = given.label, .reason = given.why_not}));
  }
  if (const Message ending = Quiz::ending(run); !ending.empty()) lines.push_back(ending);
  if (const Message score = Quiz::score(run); !score.empty()) lines.push_back(msg::quiz_score_line({.score = score}));

  std::string text;
  for (const Message& line : lines) text += line.plain() + '\n';
  return text;
}

}  // namespace glassjar::ui
