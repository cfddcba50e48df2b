#include "ui/features/lessons/lesson_view.h"

#include <algorithm>

#include "messages/course.h"
#include "messages/menus.h"
#include "ui/features/lessons/lesson_card.h"
#include "ui/features/lessons/writing_view.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;
using Tone = LessonCard::Tone;

constexpr float kGap = 8;
constexpr float kLeastChoiceWidth = 170;
constexpr float kRowHeight = kControlHeight + 10;

ProseStyle style_of(const Screen& screen, Tone tone) {
  const Theme& theme = screen.theme;
  const std::array colors{theme.text, theme.muted, theme.good, theme.error};
  const Color color = colors[std::to_underlying(tone)];
  return {{tone == Tone::good ? screen.fonts.strong : screen.fonts.body, color}, {screen.fonts.code, color}};
}

float height_of(const Screen& screen, const Sentence& text, float width, Tone tone = Tone::plain) {
  const Clip nowhere({});
  Rect area{0, 0, width, 0};
  draw_prose(style_of(screen, tone), area, text);
  return area.top;
}

// The choices stand side by side where there is room, in boxes of one height.
class Choices {
 public:
  Choices(const Screen& screen, const std::vector<Sentence>& texts, float width) : texts_(texts) {
    if (width >= kLeastChoiceWidth * static_cast<float>(texts.size())) columns_ = std::max<size_t>(texts.size(), 1);
    width_ = std::floor((width + kGap) / static_cast<float>(columns_)) - kGap;
    for (const Sentence& text : texts)
      height_ = std::max(height_, height_of(screen, text, width_ - (2 * kPadding)) + kPadding);
  }

  [[nodiscard]] float height() const { return top_of(texts_.size() + columns_ - 1); }

  void draw(Screen& screen, Rect& area) const {
    for (size_t index = 0; index < texts_.size(); ++index) {
      const float left = area.left + (static_cast<float>(index % columns_) * (width_ + kGap));
      const float top = area.top + top_of(index) + kGap;
      const Rect box{left, top, left + width_, top + height_};
      const Screen::Touch touch = screen.control(box, msg::course_choice({.choice = texts_[index].marked()}).plain());
      fill(box, touch.hovered ? faded(screen.theme.accent, 0.18F) : screen.theme.pane, kRounding);
      outline(box, touch.hovered ? screen.theme.accent : screen.theme.faint, kRounding);
      Rect inside = box.inset(kPadding, kPadding / 2);
      draw_prose(style_of(screen, Tone::plain), inside, texts_[index]);
      if (touch.pressed) screen.emit(action::Predict{index});
    }
    area.top += height();
  }

 private:
  static constexpr float kPadding = 12;

  [[nodiscard]] float top_of(size_t index) const {
    const size_t row = index / columns_;
    return static_cast<float>(row) * (height_ + kGap);
  }

  const std::vector<Sentence>& texts_;
  size_t columns_ = 1;
  float width_ = 0, height_ = 0;
};

void draw_body(Screen& screen, const LessonCard& card, Rect& area) {
  for (const auto& [text, tone] : card.paragraphs) draw_prose(style_of(screen, tone), area, text);
  Choices(screen, card.choices, area.width()).draw(screen, area);
}

float body_height(const Screen& screen, const LessonCard& card, float width) {
  float height = Choices(screen, card.choices, width).height();
  for (const auto& [text, tone] : card.paragraphs) height += height_of(screen, text, width, tone);
  return height;
}

void draw_ways(Screen& screen, const LessonCard& card, Rect& row) {
  if (const auto& way = card.way_on) {
    const Button on{.text = way->text, .after = Icon::next, .look = way->is_urged ? Look::primary : Look::plain};
    if (screen.button_at_right(row, on)) screen.emit(way->action);
  }
  if (card.step_back && screen.button_at_right(row, {.before = Icon::back, .label = msg::course_back().plain()}))
    screen.emit(action::GoToStep{*card.step_back});
}

// A long text scrolls, and leaves the panes their room.
void draw_across(Screen& screen, const LessonCard& card, Rect& area) {
  constexpr float kMostShare = 0.4F;
  const float needed =
      body_height(screen, card, area.width() - (2 * kMargin)) + (card.paragraphs.empty() ? 0 : kGap + 2);
  const Rect body = area.cut_top(std::min(needed, area.height() * kMostShare));
  screen.scrolling(msg::menu_pane_lesson().plain(), body, [&](Rect& sheet) {
    Rect inside = sheet.inset(kMargin);
    draw_body(screen, card, inside);
    sheet.top = inside.top;
  });
}

void finish_banner(const Screen& screen, float top, Rect& area) {
  fill({area.left, top, area.right, area.top}, faded(screen.theme.accent, 0.06F));
  fill(area.cut_top(1), screen.theme.line);
}

}  // namespace

void draw_lesson_banner(Screen& screen, const State& state, Rect& area) {
  const std::optional<LessonCard> card = lesson_card(state);
  if (!card) return;
  const float top = area.top;
  if (state.reading.is_writing) {
    draw_lesson_writing(screen, state, area);
    return finish_banner(screen, top, area);
  }
  Rect row = area.cut_top(kRowHeight).inset(kMargin);
  if (screen.button_at_right(row, {.before = Icon::cross, .look = Look::quiet, .label = msg::course_hide().plain()}))
    screen.emit(action::HideLesson{});
  draw_ways(screen, *card, row);
  draw_at_right({screen.fonts.small, screen.theme.muted}, row, card->stage);
  draw_text({screen.fonts.strong, screen.theme.link}, row, card->heading);
  draw_across(screen, *card, area);
  finish_banner(screen, top, area);
}

void draw_lesson_strip(Screen& screen, const State& state, Rect& area) {
  const std::optional<LessonCard> card = lesson_card(state);
  if (!card || card->stage.empty() || state.view.front == FrontPane::lesson) return;
  const float top = area.top;
  Rect row = area.cut_top(kRowHeight).inset(kMargin);
  draw_ways(screen, *card, row);
  draw_text({screen.fonts.small_strong, screen.theme.link}, row, card->stage);
  draw_across(screen, *card, area);
  finish_banner(screen, top, area);
}

void draw_lesson_pane(Screen& screen, const State& state, const Rect& pane) {
  const std::optional<LessonCard> card = lesson_card(state);
  if (!card) return;
  Rect sheet = pane;
  if (card->way_on || card->step_back) {
    Rect row = sheet.cut_bottom(kRowHeight + 4).inset(kMargin);
    draw_ways(screen, *card, row);
    draw_text({screen.fonts.small, screen.theme.muted}, row, card->stage);
  }
  screen.scrolling(msg::menu_pane_lesson().plain(), sheet, [&](Rect& area) {
    if (state.reading.is_writing) return draw_lesson_writing(screen, state, area);
    Rect inside = area.inset(kMargin, 12);
    draw_prose({screen.fonts.strong, screen.theme.link}, inside, card->heading);
    inside.top += 4;
    draw_body(screen, *card, inside);
    area.top = inside.top + kGap;
  });
}

std::string lesson_as_text(const State& state) {
  const std::optional<LessonCard> card = lesson_card(state);
  if (!card) return "";
  std::string text = card->heading + '\n';
  if (!card->stage.empty()) text += card->stage + '\n';
  for (const LessonCard::Paragraph& paragraph : card->paragraphs) text += paragraph.text.plain() + '\n';
  return text;
}

}  // namespace glassjar::ui
