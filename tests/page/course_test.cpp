#include <gtest/gtest.h>

#include "page/tab.h"
#include "ui/features/lessons/lesson_card.h"

namespace glassjar::ui {
namespace {

constexpr std::string_view kOtherProgram = "class Other {\n  void main() { IO.println(1); }\n}";

std::string words(const Tab& tab) {
  std::string text;
  for (const auto& paragraph : lesson_card(tab.state()).value_or(LessonCard()).paragraphs)
    text += paragraph.text.plain() + "|";
  return text;
}

void write_lesson(Tab& tab) {
  tab.act(action::WriteLesson{});
  tab.act(action::TypeInLesson{Field::lesson_question, "Why?"});
}

TEST(Course, AsksBeforeItShowsTheRun) {
  Profile profile;
  Tab tab(profile);
  EXPECT_TRUE(tab.state().run().curtain().hides_selection);
  EXPECT_EQ(words(tab), "What does it print?|");
  tab.act(action::Predict{1});
  EXPECT_FALSE(tab.state().run().curtain().is_drawn());
  EXPECT_EQ(words(tab), "What does it print?|Not quite. You predicted: Something|Nothing.|");
}

TEST(Course, RunningOrHidingALessonEndsItsQuestion) {
  for (const Action& action : {Action(action::Start{}), Action(action::HideLesson{})}) {
    Profile profile;
    Tab tab(profile);
    tab.act(action);
    EXPECT_FALSE(tab.state().run().curtain().is_drawn());
  }
}

TEST(Course, AnotherTabGoesOnWithTheFirstUnreadLesson) {
  Profile profile;
  Tab first(profile);
  Tab second(profile, "#lesson=Two");
  EXPECT_EQ(second.state().example()->name, "Two");
  first.act(action::GoToStep{3});
  EXPECT_EQ(Tab(profile).state().example()->name, "Two");
  second.act(action::GoToStep{3});
  EXPECT_EQ(profile.progress, R"({"One":1,"Two":1})");
}

TEST(Course, DamagedProgressIsIgnored) {
  for (const char* written : {"{", "[1]", R"({"One":"x"})", R"({"One":99})"}) {
    Profile profile{.progress = written};
    EXPECT_EQ(Tab(profile).state().example()->name, "One");
  }
}

TEST(Course, AnEditKeepsTheLessonButAnotherProgramDoesNot) {
  Profile profile;
  Tab tab(profile);
  tab.type(tab.source() + " // mine");
  EXPECT_EQ(lesson_card(tab.state()).value().stage, "Try a change");
  tab.type(std::string(kOtherProgram));
  EXPECT_FALSE(tab.state().lesson());
}

TEST(OwnLesson, OutlastsAReloadAndAsksFirst) {
  Profile profile;
  {
    Tab tab(profile);
    write_lesson(tab);
  }
  const Tab tab(profile);
  EXPECT_TRUE(tab.state().is_predicting());
  EXPECT_EQ(words(tab), "Why?|Make your prediction before you look.|");
}

TEST(OwnLesson, StaysSavedWhenAnotherProgramIsPastedOverIt) {
  Profile profile;
  Tab tab(profile);
  write_lesson(tab);
  tab.act(action::PreviewLesson{});
  const std::string id = tab.state().documents.own().id;
  tab.type(std::string(kOtherProgram));
  EXPECT_FALSE(tab.state().lesson());
  tab.act(action::OpenSaved{id});
  EXPECT_EQ(tab.state().lesson().value().text.question, "Why?");
}

TEST(OwnLesson, ATextPastTheLimitIsRefusedWhenTypedAndWhenOpened) {
  Profile profile;
  Tab tab(profile);
  write_lesson(tab);
  const std::string long_text(LessonText::kMaxTextBytes + 1, 'x');
  tab.act(action::TypeInLesson{Field::lesson_question, long_text});
  EXPECT_EQ(tab.state().text(Field::lesson_question), "Why?");
  EXPECT_TRUE(tab.problems().contains("20 kB"));
  EXPECT_TRUE(read_workspace_file(write_workspace_file({.lesson = {{.title = long_text}}})).error().contains("20 kB"));
}

TEST(OwnLesson, IsWrittenAndReadWhole) {
  const LessonText::Moment moment{.at = {"throw", "A.m()V", 3, "", 2},
                                  .after = debug::Position{.next = {"A", "m()V", 4}, .visit = 1},
                                  .view = LessonText::View::objects,
                                  .note = "แมว \"\\ `x`"};
  const Document document{.lesson = {{"标题", "?", {moment, {}}}}};
  EXPECT_EQ(read_workspace_file(write_workspace_file(document)).value(), document);
}

}  // namespace
}  // namespace glassjar::ui
