#include "program/inputs.h"

#include <random>

#include "inputs_fixture.h"
#include "program/manifest_class_path.h"

namespace glassjar {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using testing::UnorderedElementsAre;

TEST_F(InputsTest, AClassGoesByTheNameInsideIt) {
  inputs.add({"Keeper (1).class", class_of("zoo/Keeper")});
  inputs.add({"download.bin", class_of("zoo/Dog")});
  inputs.add({"CLASSIC.CLASS", class_of("starts/Heir")});
  EXPECT_THAT(inputs.class_names().loose, ElementsAre("starts.Heir", "zoo.Dog", "zoo.Keeper"));
  EXPECT_EQ(choice(), "zoo.Keeper");
  EXPECT_EQ(files.read_file(inputs.class_path().front() + "/zoo/Dog.class").value(), class_of("zoo/Dog"));
}

// The list is of the classes that JDK 25's `java` starts.
TEST_F(InputsTest, FindsEveryFormOfMain) {
  for (const std::string& name : files_beneath(fixture_path("program/starts"))) {
    inputs.add({name, read_bytes(fixture_path("program/starts/" + name))});
  }
  EXPECT_THAT(mains(), UnorderedElementsAre("starts.Classic", "starts.Heir", "starts.Instance", "starts.Protected",
                                            "starts.FallsBack", "starts.Concrete", "starts.Implementer",
                                            "starts.Static", "starts.Outer$Nested"));
}

TEST_F(InputsTest, ADeclaredMainIsChosenOverAnInheritedOne) {
  add_class("starts/Heir");
  add_class("starts/Classic");
  EXPECT_EQ(choice(), "starts.Classic");
  add_class("zoo/Keeper");
  EXPECT_EQ(choice(), "Several classes have a main method: starts.Classic and zoo.Keeper.");
}

TEST_F(InputsTest, SaysWhyThereIsNoMain) {
  inputs.add({"photo.png", bytes_of("picture")});
  EXPECT_THAT(choice(), HasSubstr("photo.png is not a class file"));
  add_class("zoo/Dog");
  EXPECT_THAT(choice(), HasSubstr("no main method in zoo.Dog"));
  add_class("starts/ReturnsInt");
  EXPECT_THAT(choice(), AllOf(HasSubstr("starts.ReturnsInt"), HasSubstr("must return void")));
  add_class("starts/NeedsArgument");
  EXPECT_THAT(choice(), AllOf(HasSubstr("starts.NeedsArgument"), HasSubstr("constructor")));
}

TEST_F(InputsTest, BadFilesAreNamedAndLoseNoOthers) {
  Bytes cut = class_of("zoo/Dog");
  cut.resize(40);
  Bytes newer = class_of("zoo/Dog");
  newer[7] = 70;
  Bytes cut_jar = zip_of({{"zoo/Dog.class", class_of("zoo/Dog")}});
  cut_jar.resize(100);
  for (const InputFile& file : std::vector<InputFile>{{"Cut.class", cut},
                                                      {"Newer.class", newer},
                                                      {"Text.class", bytes_of("class Text {}")},
                                                      {"Empty.class", {}},
                                                      {"cut.jar", cut_jar},
                                                      {"page.jar", bytes_of("<html>")},
                                                      {"newer.jar", zip_of({{"zoo/Dog.class", newer}})},
                                                      {"Keeper.class", class_of("zoo/Keeper")}}) {
    inputs.add(file);
  }
  EXPECT_THAT(problems(),
              ElementsAre(StartsWith("Cut.class is cut short"), StartsWith("Newer.class was compiled for Java 26"),
                          StartsWith("Text.class is not a class file"), "Empty.class is empty.",
                          StartsWith("cut.jar is cut short"), "page.jar is not a zip archive.",
                          StartsWith("zoo/Dog.class in newer.jar was compiled for Java 26")));
  EXPECT_EQ(choice(), "zoo.Keeper");
}

TEST_F(InputsTest, OnlyADifferentClassOfTheSameNameIsAProblem) {
  const Bytes other = other_version_of("zoo/Dog");
  inputs.add({"a/Dog.class", class_of("zoo/Dog")});
  inputs.add({"b/Dog.class", class_of("zoo/Dog")});
  inputs.add({"c/Dog.class", other});
  EXPECT_THAT(problems(), ElementsAre(AllOf(StartsWith("c/Dog.class"), HasSubstr("zoo.Dog"), HasSubstr("a/Dog.class"),
                                            HasSubstr("remove the file"))));
  EXPECT_EQ(files.read_file("/classes/zoo/Dog.class").value(), class_of("zoo/Dog"));
  inputs.add_compiled({"zoo/Dog.class", other});
  EXPECT_EQ(files.read_file("/classes/zoo/Dog.class").value(), other);
}

TEST_F(InputsTest, AClassThatCannotRunSaysHowToCompileIt) {
  Bytes newer = class_of("zoo/Dog");
  newer[7] = 70;
  Bytes preview = class_of("zoo/Keeper");
  preview[4] = preview[5] = 0xFF;
  Bytes old_preview = preview;
  old_preview[7] = 65;
  inputs.add_all({{"Newer.class", newer}, {"Old.class", old_preview}, {"Preview.class", preview}});
  EXPECT_THAT(problems(), ElementsAre(HasSubstr("compile it with --release 25"),
                                      AllOf(HasSubstr("preview features of Java 21"), HasSubstr("with Java 25"))));
  EXPECT_EQ(choice(), "zoo.Keeper");
}

TEST_F(InputsTest, ARecompiledClassReplacesItsOldVersionWithoutComplaint) {
  inputs.add_all({{"Keeper.class", class_of("zoo/Keeper")},
                  {"zoo/Dog.class", other_version_of("zoo/Dog")},
                  text_file("Dog.java", "package zoo; class Dog {}")});
  EXPECT_EQ(inputs.class_path_files().size(), 2U);
  inputs.add_compiled({"zoo/Dog.class", class_of("zoo/Dog")});
  EXPECT_THAT(problems(), IsEmpty());
  EXPECT_EQ(bytes_of(resource("zoo/Dog.class")), class_of("zoo/Dog"));
  EXPECT_EQ(choice(), "zoo.Keeper");
}

TEST_F(InputsTest, SourceWithAByteOrderMarkBecomesPlainUtf8) {
  inputs.add_all({{"A.java", {0xEF, 0xBB, 0xBF, 'a'}},
                  {"B.java", {0xFF, 0xFE, 0xE9, 0, 0x3D, 0xD8, 0x42, 0xDE}},
                  {"C.java", {0xFE, 0xFF, 0x73, 0x2B}}});
  EXPECT_EQ(inputs.sources().at(0).bytes, bytes_of("a"));
  EXPECT_EQ(inputs.sources().at(1).bytes, bytes_of("é🙂"));
  EXPECT_EQ(inputs.sources().at(2).bytes, bytes_of("猫"));
}

TEST_F(InputsTest, TheManifestsMainComesFirst) {
  inputs.add({"app.jar", zip_of({manifest("main-class: zoo.Kee\r\n per \r\n\r\nName: x\r\nMain-Class: no\r\n"),
                                 {"starts/Classic.class", class_of("starts/Classic")},
                                 {"zoo/Keeper.class", class_of("zoo/Keeper")}})});
  EXPECT_THAT(mains(), ElementsAre("zoo.Keeper", "starts.Classic"));
  EXPECT_EQ(choice(), "zoo.Keeper");
  EXPECT_THAT(inputs.class_path(), Contains("/app/app.jar"));
}

TEST_F(InputsTest, AZipOfCodeIsUnpacked) {
  inputs.add({"homework.zip", zip_of({{"out\\zoo\\Keeper.class", class_of("zoo/Keeper")},
                                      {"__MACOSX/out/zoo/._Keeper.class", bytes_of("resource fork")},
                                      {"src/Notes.java", bytes_of("class Notes {}")},
                                      {"../escape.txt", {}},
                                      {"words.txt", bytes_of("one")}})});
  EXPECT_EQ(choice(), "zoo.Keeper");
  EXPECT_EQ(files.read_file("words.txt").value(), bytes_of("one"));
  EXPECT_THAT(inputs.class_path(), Contains("/app/out"));
  ASSERT_EQ(inputs.sources().size(), 1U);
  EXPECT_EQ(inputs.sources()[0].path, "src/Notes.java");
  EXPECT_THAT(problems(), ElementsAre(StartsWith("../escape.txt in homework.zip is left out")));
  EXPECT_FALSE(files.status("/escape.txt"));
}

TEST_F(InputsTest, UnpackingReplacesNothing) {
  inputs.add({"words.txt", bytes_of("mine")});
  inputs.add({"a.zip", zip_of({{"Keeper.class", class_of("zoo/Keeper")}, {"words.txt", bytes_of("theirs")}})});
  EXPECT_EQ(files.read_file("words.txt").value(), bytes_of("mine"));
  EXPECT_EQ(choice(), "zoo.Keeper");
}

TEST_F(InputsTest, AnArchiveThatUnpacksPastTheLimitIsRefused) {
  Bytes zip = zip_of({{"Huge.class", bytes_of("x")}});
  const Bytes directory = bytes_of("PK\1\2");
  constexpr int kTopByteOfSize = 27;
  std::ranges::search(zip, directory).begin()[kTopByteOfSize] = 0x7F;
  inputs.add({"a.zip", zip});
  inputs.add({"a.jar", zip});
  EXPECT_THAT(problems(), ElementsAre(StartsWith("a.zip is too large"), StartsWith("a.jar is too large")));
}

TEST_F(InputsTest, ADamagedArchiveIsTakenOrNamed) {
  const Bytes whole = zip_of({manifest("Main-Class: zoo.Keeper\n"), {"zoo/Keeper.class", class_of("zoo/Keeper")}});
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    Bytes damaged = whole;
    damaged[random() % damaged.size()] = static_cast<uint8_t>(random());
    Inputs fresh(files);
    fresh.add({"a.jar", damaged});
    EXPECT_TRUE(fresh.choose_main() || !fresh.problems().empty()) << round;
  }
}

TEST_F(InputsTest, AFolderIsSearchedEvenWhenItsLinksGoRound) {
  ASSERT_TRUE(files.add_file("project/bin/zoo/Keeper.class", class_of("zoo/Keeper")));
  ASSERT_TRUE(files.make_symbolic_link("project/bin/again", ".."));
  inputs.add_existing("project");
  EXPECT_EQ(choice(), "zoo.Keeper");
  EXPECT_THAT(problems(), IsEmpty());
  inputs.add_existing("absent");
  EXPECT_THAT(problems(), ElementsAre("absent cannot be used: No such file or directory."));
}

TEST_F(InputsTest, ClassPathBringsInOnlyJarsBeneathTheJar) {
  const std::map<std::string, Bytes> host{
      {"/app/lib/my lib.jar", zip_of({manifest("Class-Path: more.jar ../up.jar ../app.jar\n")})},
      {"/app/lib/more.jar", zip_of({{"a", {}}})},
      {"/app/up.jar", zip_of({{"a", {}}})},
      {"/outside.jar", zip_of({{"a", {}}})},
      {"/app/report.docx", zip_of({{"a", {}}})},
      {"/app/text.jar", bytes_of("text")}};
  const std::string entries =
      "lib/my%20lib.jar ../outside.jar %2e%2e/outside.jar file:/outside.jar report.docx text.jar";
  ASSERT_TRUE(files.add_file("app.jar", zip_of({manifest("Class-Path: " + entries + "\n")})));
  add_manifest_class_path(files, "app.jar", [&](const std::string& path, const std::string&) {
    return host.contains(path) ? std::optional(host.at(path)) : std::nullopt;
  });
  EXPECT_THAT(files.list("/app").value(), ElementsAre("app.jar", "lib"));
  EXPECT_THAT(files.list("/app/lib").value(), ElementsAre("more.jar", "my lib.jar"));
  EXPECT_FALSE(files.status("/outside.jar"));
  EXPECT_FALSE(files.check_access("lib/more.jar", kMayWrite));
}

}  // namespace
}  // namespace glassjar
