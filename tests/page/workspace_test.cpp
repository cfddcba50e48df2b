#include "ui/model/workspace.h"

#include <gmock/gmock.h>

#include "support/test_files.h"

namespace glassjar::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

InputFile class_file(const std::string& name, const std::string& folder = "") {
  return {folder + name + ".class", read_bytes(fixture_path("page/" + name + ".class"))};
}

InputFile text_file(std::string path, std::string_view text) { return {std::move(path), {text.begin(), text.end()}}; }

std::vector<std::string> paths_in(const Workspace& workspace) {
  std::vector<std::string> paths;
  for (const InputFile& file : workspace.program().files) paths.push_back(file.path);
  return paths;
}

TEST(Workspace, ANewProgramReplacesTheOldOneAndItsLibrariesButNotTheData) {
  Workspace workspace;
  workspace.add({class_file("First")});
  workspace.add({class_file("Helper")});
  workspace.add({text_file("words.txt", "a b")});
  workspace.mark_used();
  workspace.add({class_file("Second")});
  EXPECT_THAT(paths_in(workspace), UnorderedElementsAre("Second.class", "words.txt"));
  EXPECT_EQ(workspace.mains().obvious, "Second");
}

TEST(Workspace, ALibraryWaitsForItsProgram) {
  Workspace workspace;
  EXPECT_THAT(workspace.add({class_file("Helper")}).why_no_main, HasSubstr("no main method in Helper"));
  workspace.add({class_file("First")});
  EXPECT_THAT(paths_in(workspace), UnorderedElementsAre("First.class", "Helper.class"));
}

TEST(Workspace, ABadFileDoesNotReplaceAGoodOne) {
  Workspace workspace;
  workspace.add({class_file("First")});
  InputFile cut = class_file("First");
  cut.bytes.resize(40);
  const Workspace::Intake intake = workspace.add({cut});
  EXPECT_FALSE(intake.role);
  EXPECT_THAT(intake.problems, ElementsAre(HasSubstr("First.class")));
  EXPECT_EQ(workspace.program().files.at(0).bytes, class_file("First").bytes);
}

TEST(Workspace, AFileOnItsOwnUpdatesTheFolderThatHeldIt) {
  Workspace workspace;
  workspace.add({text_file("zoo/src/Zoo.java", "void main() {}"), text_file("zoo/src/Dog.java", "class Dog {}")});
  workspace.set_compiled({}, {});
  workspace.mark_used();
  workspace.add({text_file("Zoo.java", "void main() { new Dog(); }")});
  workspace.add({text_file("food.txt", "bones")});

  EXPECT_THAT(paths_in(workspace), UnorderedElementsAre("zoo/src/Zoo.java", "zoo/src/Dog.java", "zoo/food.txt"));
  EXPECT_EQ(workspace.program().folder, "zoo/");
  EXPECT_TRUE(workspace.needs_compiling());
  const SourceText& zoo = workspace.build()->sources.at(0);
  EXPECT_EQ(zoo.text(zoo.line(0)), "void main() { new Dog(); }");
}

TEST(Workspace, DataDoesNotMakeSourceCompileAgain) {
  Workspace workspace;
  workspace.add({text_file("Zoo.java", "void main() {}")});
  workspace.set_compiled({class_file("First")}, {});
  workspace.add({text_file("food.txt", "bones")});
  EXPECT_FALSE(workspace.needs_compiling());
}

TEST(Workspace, SeveralMainsAreAllOffered) {
  Workspace workspace;
  workspace.add({class_file("First", "out/"), class_file("Second", "out/")});
  EXPECT_THAT(workspace.mains().classes, ElementsAre("First", "Second"));
  EXPECT_FALSE(workspace.mains().obvious);
}

}  // namespace
}  // namespace glassjar::ui
