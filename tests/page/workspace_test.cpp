// Editing, compiling and saving.
#include <gmock/gmock.h>

#include "page/tab.h"

namespace glassjar::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::SizeIs;

constexpr std::string_view kMain = "void main() {}";

// Main.java and Log.java, compiled together.
class TwoFiles : public testing::Test {
 protected:
  TwoFiles() { tab.drop({text_file("Main.java", kMain), text_file("Log.java", "class Log {}")}); }

  void write(const std::string& path, const std::string& text) { tab.act(action::EditSource{path, text}); }
  // The sources of each compilation that a run takes.
  std::vector<std::string> compilations_of(Action action) {
    tab.commands.clear();
    tab.act(std::move(action));
    std::vector<std::string> all;
    for (const Command& command : tab.commands) {
      if (command.kind != Command::Kind::compile) continue;
      for (std::string& joined = all.emplace_back(); const InputFile& file : command.program.files) {
        joined += file.bytes.text();
      }
    }
    return all;
  }
  [[nodiscard]] bool shows_alone() const { return !tab.state().workspace().document().compilations.empty(); }

  Profile profile;
  Tab tab{profile};
};

TEST_F(TwoFiles, AnEditThatIsTakenBackNeedsNoCompiling) {
  write("Log.java", "class Log { }");
  write("Log.java", "class Log {}");
  EXPECT_THAT(compilations_of(action::Start{}), IsEmpty());
}

TEST_F(TwoFiles, AFileCompilesAloneOverTheLastBuildThatSucceeded) {
  write("Main.java", "BROKEN");
  write("Log.java", "enum Log {}");
  EXPECT_FALSE(tab.run());
  EXPECT_THAT(compilations_of(action::CompileAlone{"Log.java"}), ElementsAre("enum Log {}"));
  EXPECT_TRUE(tab.run().value().program.compiled ==
              std::vector({text_file("Main.java.out", kMain), text_file("Log.java.out", "enum Log {}")}));
}

TEST_F(TwoFiles, AReloadRepeatsTheCompilationsThatStillMatter) {
  for (const char* text : {"interface Log {}", "enum Log {}"}) {
    write("Log.java", text);
    EXPECT_THAT(compilations_of(action::CompileAlone{"Log.java"}), ElementsAre(text));
  }
  tab.reload();
  EXPECT_TRUE(shows_alone());
  EXPECT_THAT(compilations_of(action::Start{}), ElementsAre("void main() {}class Log {}", "enum Log {}"));
}

TEST_F(TwoFiles, WhatIsShownOfCompilingAloneIsWhatWillRun) {
  write("Log.java", "BROKEN");
  tab.reload();
  EXPECT_FALSE(shows_alone());
  ASSERT_TRUE(tab.state().workspace().can_compile_alone("Log.java"));
  tab.act(action::CompileAlone{"Log.java"});
  EXPECT_TRUE(shows_alone());
  EXPECT_THAT(compilations_of(action::Start{}), ElementsAre("BROKEN"));

  write("Log.java", "enum Log {}");
  EXPECT_FALSE(shows_alone());
  EXPECT_THAT(compilations_of(action::Start{}), ElementsAre("void main() {}enum Log {}"));
}

TEST_F(TwoFiles, ALinkHoldsNoEarlierTextUnlessItRuns) {
  write("Log.java", "class Log { }");
  tab.act(action::Share{});
  const Document linked = read_workspace_file(profile.links.at(tab.state().view.link.address)).value();
  EXPECT_THAT(linked.built, IsEmpty());
  EXPECT_THAT(linked.compilations, IsEmpty());
}

TEST(ATypedFile, TakesItsClassesNameEvenAfterAReload) {
  for (const auto& [text, path] : std::initializer_list<std::pair<const char*, const char*>>{
           {"class A {} /* class B */ public final class Zoo { class C {} }", "Zoo.java"},
           {"@Tag(value = {A.class}) record Point(int x) {}", "Point.java"},
           {"public class Zoo {} class Main {}", "Main.java"},
           {"record Point(int x) {} void main() {}", "Main.java"},
           {"class Log {}", "Main.java"}}) {
    Profile profile;
    Tab tab(profile);
    tab.drop({text_file("Main.java", kMain), text_file("Log.java", "class Log {}")});
    tab.type(text);
    tab.reload();
    tab.run();
    EXPECT_THAT(tab.paths(), ElementsAre(path, "Log.java")) << text;
  }
}

class SavedWork : public testing::Test {
 protected:
  const std::string mine = "class One { void main() { IO.println(\"what I typed\"); } }";
  Profile profile;
  Tab tab{profile};
};

TEST_F(SavedWork, ALessonAndALinkAreNotSavedUntilTheyAreChanged) {
  tab.run();
  tab.act(action::Type{Field::arguments, "a b"});
  tab.reload();
  EXPECT_THAT(tab.run().value().arguments, ElementsAre("a", "b"));
  EXPECT_THAT(profile.entries, IsEmpty());

  tab.type(mine);
  tab.act(action::Share{});
  Profile other{.links = profile.links};
  Tab receiver(other, tab.state().view.link.address);
  EXPECT_EQ(receiver.source(), mine);
  EXPECT_THAT(other.entries, IsEmpty());
}

TEST_F(SavedWork, TypingAfterAReloadStaysInOneEntry) {
  tab.type(mine);
  tab.reload();
  tab.type(mine + "\n");
  EXPECT_THAT(profile.entries, SizeIs(1));
}

TEST_F(SavedWork, ASecondTabNeverTouchesTheFirstsEntry) {
  tab.type(mine);
  Tab second(profile);
  tab.type(mine + "// first");
  second.reload();
  EXPECT_EQ(second.source(), mine);
  second.type(mine + "// second");
  EXPECT_THAT(profile.saved_texts(), ElementsAre(mine + "// first", mine + "// second"));
}

TEST_F(SavedWork, ASecondTabKeepsTheNameThatARunGaveAFile) {
  tab.type("class Zoo { void main() {} }");
  Tab second(profile);
  second.run();
  second.reload();
  EXPECT_THAT(second.paths(), ElementsAre("Zoo.java"));
  tab.reload();
  EXPECT_THAT(tab.paths(), ElementsAre("One.java"));
}

TEST_F(SavedWork, BackFromALessonsLinkRestoresTheArgumentsOfWaitingFiles) {
  tab.act(action::Share{});
  const std::string lesson = tab.state().view.link.address;
  tab.drop({text_file("data.txt", "waits")});
  tab.act(action::Type{Field::arguments, "mine"});
  tab.go_to(lesson);
  EXPECT_THAT(tab.run().value().arguments, IsEmpty());
  tab.go_back();
  EXPECT_THAT(tab.run().value().arguments, ElementsAre("mine"));
}

TEST_F(SavedWork, PastingAnotherProgramLeavesTheOldOneSaved) {
  tab.type(mine);
  tab.type("void main() {}");
  EXPECT_THAT(profile.saved_texts(), IsSupersetOf({mine, std::string("void main() {}")}));
}

TEST_F(SavedWork, BackFromALinkReturnsToTheWork) {
  tab.act(action::OpenLesson{1});
  tab.act(action::Share{});
  const std::string link = tab.state().view.link.address;
  tab.type(mine);
  tab.go_to("#w=cut");
  EXPECT_THAT(tab.problems(), HasSubstr("cut short or damaged"));
  tab.go_to(link);
  EXPECT_THAT(tab.source(), HasSubstr("class Two"));
  EXPECT_THAT(tab.problems(), IsEmpty());
  tab.go_back();
  EXPECT_EQ(tab.source(), mine);
}

TEST_F(SavedWork, TextSurvivesAJarThatWasNotStoredInTime) {
  tab.type(mine);
  tab.stores_files = false;
  tab.drop({class_file("Helper.class", "Helper")});
  tab.type(mine + "// more");
  const SharedBytes record = profile.entries.begin()->second.record;
  tab.reload();
  EXPECT_EQ(tab.source(), mine + "// more");
  EXPECT_THAT(tab.problems(), HasSubstr("without Helper.class"));
  tab.run();
  EXPECT_TRUE(profile.entries.begin()->second.record == record);
}

TEST_F(SavedWork, AnUnreadableEntryIsNamedAndALessonOpens) {
  tab.type(mine);
  profile.entries.begin()->second.record = text_file("", "glassjar 1 9\nnoise").bytes;
  const Tab second(profile);
  EXPECT_EQ(second.problems(), "The saved work One.java is cut short or damaged.");
  EXPECT_TRUE(second.state().documents.is_showing_lesson());
}

TEST_F(SavedWork, AFileIsStoredOnceWhateverNamesIt) {
  tab.drop({class_file("First.class", "First"), text_file("a.txt", "the same"), text_file("b.txt", "the same")});
  tab.drop({class_file("Second.class", "Second"), text_file("c.txt", "the same")});
  EXPECT_THAT(profile.files, SizeIs(3));
  EXPECT_THAT(profile.saved_texts(), Contains("the same"));
}

}  // namespace
}  // namespace glassjar::ui
