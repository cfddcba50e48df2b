#include <gmock/gmock.h>

#include "support/class_builder.h"
#include "ui/features/bytecode/class_browser.h"
#include "views/farm.h"

// Offsets and lines are those of javap -c -l.
namespace glassjar::ui {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;
using Sheet = ClassBrowser::Sheet;

TEST_F(Farm, ACallAndACallbackHaveAnInstructionAndALine) {
  run.select(event_of("Animal.feed(int)"));
  EXPECT_EQ(run.selection().bci, 11U);
  EXPECT_THAT(run.selection().line, Optional(FieldsAre("src/Farm.java", 6U)));
  run.select(event_of("JVM"));
  EXPECT_EQ(run.selection().bci, 0U);
  EXPECT_THAT(run.selection().line, Optional(FieldsAre("src/Farm.java", 5U)));
}

TEST_F(Farm, AnInstructionSelectsItsCallOrExplainsItself) {
  run.select(event_of("JVM"));
  const traced::Id main = run.selection().method;
  run.select_instruction(run.selection().code, 11);
  EXPECT_EQ(run.selection().event, event_of("Animal.feed(int)"));
  // As at a pause before the call is made again.
  run.select_instruction(main, 11, run.trace.events().size());
  EXPECT_FALSE(run.selection().event);
  run.select_instruction(main, 9, run.trace.events().size());
  EXPECT_FALSE(run.selection().event);
  EXPECT_EQ(run.selection().method, main);
  EXPECT_THAT(run.selection().line, Optional(FieldsAre("src/Farm.java", 6U)));
  EXPECT_THAT(summary(), StartsWith("bipush 65: Pushes"));
}

TEST_F(Farm, ALineSelectsItsFirstInstructionEvenIfItNeverRan) {
  run.select_line("src/Farm.java", 41);
  EXPECT_THAT(summary(), StartsWith("iconst_1"));
  EXPECT_EQ(run.selection().code.file->name, "Unicorn");

  const uint32_t revision = run.selection().revision;
  run.select_line("src/Farm.java", 2);
  run.select_line("src/Other.java", 6);
  EXPECT_EQ(run.selection().revision, revision);

  run.select_line("src/Farm.java", 11);
  EXPECT_EQ(run.selection().code.info->name, "main");  // and not the lambda's body
}

TEST_F(Farm, ASiteGoesThroughItsCallsAndCountsReceiversSoFar) {
  const size_t first = event_of("Animal.feed(int)", event_of("Animal.feed(int)") + 1);
  run.select(first);
  const traced::Id site = run.selection().site;
  run.select_next_at(site);
  run.select_next_at(site);
  EXPECT_THAT(run.selection().explanation.steps.at(2).receivers,
              ElementsAre(FieldsAre("Dog", 2U), FieldsAre("Cat", 1U)));
  run.select_next_at(site);
  run.select_next_at(site);
  EXPECT_EQ(run.selection().event, first);
}

TEST_F(Farm, TheFilterKeepsRowsWithAllItsWords) {
  run.calls.set_filter({.text = "FEED dog"});
  EXPECT_EQ(run.calls.rows().size(), 3U);
  run.calls.set_filter({.shows_folded = true});
  EXPECT_EQ(run.calls.rows().size(), run.trace.events().size());
}

TEST_F(Farm, AddedCallsAreFoldedUnlessTheProgramRunsBeneathThem) {
  const auto shows = [&](std::string_view call) { return run.calls.shows(run.trace.events()[event_of(call)].outcome); };
  run.calls.set_filter({});
  EXPECT_FALSE(shows("Object.hashCode()"));
  EXPECT_FALSE(shows("Dog"));  // it has no static initialiser
  EXPECT_TRUE(shows("IntSupplier.getAsInt()"));
  const size_t call = event_of("IntSupplier.getAsInt()");
  EXPECT_EQ(run.calls.level(call + 1), run.calls.level(call) + 1);
  run.calls.set_filter({.text = "hashCode"});
  EXPECT_TRUE(shows("Object.hashCode()"));
}

TEST_F(Farm, ReferencesLeadToABootstrapMethodAndBack) {
  ClassBrowser browser;
  const auto line = [&] { return browser.listing().lines[browser.cursor().value()]; };
  const auto follow_first = [&] {
    const auto pieces = line().pieces;
    const auto piece = std::ranges::find_if(pieces, [](const auto& each) { return bool(each.target); });
    browser.follow(run, *browser.cursor(), piece->target);
  };
  run.select_line("src/Farm.java", 11);
  browser.follow_selection(run);
  const std::string instruction = line().text();
  EXPECT_THAT(instruction, HasSubstr("invokedynamic"));
  follow_first();
  EXPECT_EQ(browser.sheet(), Sheet::pool);
  EXPECT_THAT(line().text(), HasSubstr("= InvokeDynamic"));
  follow_first();
  EXPECT_THAT(line().text(), HasSubstr("REF_invokeStatic java/lang/invoke/LambdaMetafactory.metafactory"));
  browser.go_back();
  browser.go_back();
  EXPECT_EQ(line().text(), instruction);
  EXPECT_FALSE(browser.can_go_back());
}

TEST_F(Farm, UnverifiedCodeIsListedAndItsWildReferencesLeadNowhere) {
  using enum Opcode;
  ClassBuilder type;
  type.add_method({.code = {getfield, U2{999}, goto_, U2{-20}, sipush, 1}});
  const auto file = type.read().value();
  ClassBrowser browser;
  browser.show_class(file.get());
  EXPECT_THAT(browser.listing().text(), HasSubstr("6: invalid 0x11"));
  for (size_t line = 0; line < browser.listing().lines.size(); ++line) {
    if (!browser.listing().lines[line].place) continue;
    browser.choose_line(run, line);
    for (const auto& piece : browser.listing().lines[line].pieces) {
      if (piece.target) browser.follow(run, line, piece.target);
    }
    EXPECT_FALSE(browser.can_go_back());
  }
}

}  // namespace
}  // namespace glassjar::ui
