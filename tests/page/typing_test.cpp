// What the page does by itself after a pause in typing.
#include <gmock/gmock.h>

#include "page/tab.h"

namespace glassjar::ui {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using enum Command::Kind;

class Typing : public testing::Test {
 protected:
  Typing() { tab.drop({text_file("Main.java", "void main() {}\n")}); }

  // What the workers are then asked to do.
  std::vector<Command::Kind> type_and_pause(const std::string& addition) {
    tab.commands.clear();
    tab.type("void main() {}\n// " + addition);
    tab.act(action::PauseTyping{});
    return tab.commands | std::views::transform(&Command::kind) | std::ranges::to<std::vector>();
  }

  void end_run(worker::Report report) {
    tab.holds_programs = true;
    tab.act(action::Start{});
    tab.holds_programs = false;
    tab.act(std::move(report));
  }

  [[nodiscard]] const Execution& execution() const { return tab.state().execution; }

  Profile profile;
  Tab tab{profile};
};

TEST_F(Typing, RunsAShortProgramAgainUnderALimit) {
  EXPECT_THAT(type_and_pause("a"), ElementsAre(compile, launch));
  EXPECT_GT(tab.commands.back().most_nanos, 0);
  EXPECT_EQ(tab.run().value_or(Command{.most_nanos = 1}).most_nanos, 0);
}

TEST_F(Typing, ShowsAnErrorAndKeepsTheRun) {
  const uint32_t run = execution().run_number();
  EXPECT_THAT(type_and_pause("BROKEN"), ElementsAre(compile));
  EXPECT_EQ(execution().problems().size(), 1);
  EXPECT_EQ(tab.state().view.output_tab, OutputTab::problems);
  EXPECT_EQ(execution().run_number(), run);

  type_and_pause("mended");
  EXPECT_THAT(execution().problems(), IsEmpty());
  EXPECT_EQ(tab.state().view.output_tab, OutputTab::console);
}

TEST_F(Typing, OnlyCompilesWhenRerunsAreOffAndRunThenNeedNot) {
  tab.act(action::UseReruns{.does = false});
  EXPECT_THAT(type_and_pause("a"), ElementsAre(compile));
  tab.commands.clear();
  tab.act(action::Start{});
  EXPECT_THAT(tab.commands, ElementsAre(testing::Field(&Command::kind, launch)));
}

TEST_F(Typing, DoesNothingIfRunWasPressedBeforeThePause) {
  tab.type("void main() {} // a");
  tab.run();
  tab.commands.clear();
  tab.act(action::PauseTyping{});
  EXPECT_THAT(tab.commands, IsEmpty());
}

TEST_F(Typing, KeepsTheBuildOverWhichAFileCanBeCompiledAlone) {
  const Compilations built = tab.state().workspace().document().built;
  EXPECT_THAT(type_and_pause("a"), ElementsAre(compile, launch));
  EXPECT_EQ(tab.state().workspace().document().built, built);
}

TEST_F(Typing, LeavesAloneALongProgram) {
  end_run({.ending = worker::Ending{.nanos = 60'000'000'000}});
  EXPECT_THAT(type_and_pause("a"), ElementsAre(compile));
}

TEST_F(Typing, LeavesAloneAProgramThatReadsInput) {
  end_run({.wants_input = true, .ending = worker::Ending()});
  EXPECT_THAT(type_and_pause("a"), ElementsAre(compile));
}

TEST_F(Typing, LeavesAloneAProgramThatIsRunning) {
  end_run({});
  EXPECT_THAT(type_and_pause("a"), ElementsAre(compile));
  EXPECT_EQ(execution().status(), "running");
}

TEST_F(Typing, LeavesAloneAProgramWithABreakpoint) {
  tab.act(action::ToggleLineBreakpoint{"Main.java", 1});
  EXPECT_THAT(type_and_pause("a"), ElementsAre(compile));
}

TEST_F(Typing, StopsARerunThatAsksForInputAndStartsNoOther) {
  tab.holds_programs = true;
  type_and_pause("a");
  tab.act(worker::Report{.wants_input = true});
  EXPECT_EQ(execution().status(), "reads input, so press Run");
  EXPECT_THAT(type_and_pause("b"), ElementsAre(compile));
}

TEST_F(Typing, AsksJavacOneThingAtATimeAndHeedsOnlyTheLatest) {
  tab.holds_reports = true;
  EXPECT_THAT(type_and_pause("BROKEN"), ElementsAre(compile));
  EXPECT_THAT(type_and_pause("skipped"), IsEmpty());
  EXPECT_THAT(type_and_pause("latest"), IsEmpty());
  tab.holds_reports = false;
  tab.act(action::FilesStored{});
  ASSERT_EQ(tab.commands.size(), 2);
  EXPECT_TRUE(tab.commands.back().program.compiled.front().bytes.text().ends_with("latest"));
  EXPECT_THAT(execution().problems(), IsEmpty());
}

TEST_F(Typing, RunWaitsForTheCheckThatIsUnderWay) {
  tab.holds_reports = true;
  type_and_pause("a");
  tab.act(action::Start{});
  EXPECT_EQ(execution().status(), "compiling");
  tab.holds_reports = false;
  tab.act(action::FilesStored{});
  ASSERT_EQ(tab.commands.size(), 2);
  EXPECT_EQ(tab.commands.back().most_nanos, 0);
  EXPECT_EQ(execution().status(), "finished, exit 0");
}

}  // namespace
}  // namespace glassjar::ui
