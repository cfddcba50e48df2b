#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "trace/records/spelling.h"
#include "ui/features/calls/site_table.h"
#include "ui/features/pictures/class_diagrams.h"
#include "ui/features/pictures/sequence.h"
#include "ui/features/why/markdown.h"
#include "views/farm.h"

namespace glassjar::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

// The tables are worked out from class files. The trace says which slot the VM used, and what it found there.
TEST_F(Farm, TheMethodTablesAreTheVirtualMachines) {
  const Catalog& catalog = run.trace.catalog();
  int checked = 0;
  for (traced::Id outcome = 0; outcome < catalog.outcome_count(); ++outcome) {
    const auto* call = std::get_if<traced::Call>(&catalog.outcome(outcome));
    const auto tables = run.explainer.pictures(outcome).tables;
    if (call == nullptr || !tables || !tables->used_slot) continue;
    const traced::Method& selected = catalog.method(call->selected);
    for (const uint32_t index : {*tables->used_slot, selected.table_slot}) {
      EXPECT_EQ(tables->slots.at(index).in_child, short_class_name(catalog, selected.owner));
      EXPECT_THAT(tables->slots.at(index).signature, testing::StartsWith(selected.name + "("));
    }
    ++checked;
  }
  EXPECT_EQ(checked, 15);
}

TEST_F(Farm, TheTablesTellOverriddenFromInheritedAndAdded) {
  run.select(event_of("Animal.feed(int)"));
  const ClassPictures pictures = run.explainer.pictures(run.selection().outcome);
  Diagram diagram(ruler, 640);
  add_method_tables(diagram, pictures.tables.value());
  const std::string labels = fmt::format("{}", fmt::join(labels_of(diagram), " "));
  EXPECT_THAT(labels, HasSubstr("feed(int) Animal Dog →"));
  EXPECT_THAT(labels, HasSubstr("feed(Character) Animal Animal ="));
  EXPECT_THAT(labels, HasSubstr("feed(char) Dog +"));
}

TEST_F(Farm, SitesCountTheirCallsAndReceiverClasses) {
  SiteTable table(run, SiteTable::Order::most_calls);
  EXPECT_THAT(table.describe(0), HasSubstr(", 4 calls, "));
  std::vector<std::string> rows;
  for (size_t row = 0; row < table.size(); ++row) rows.push_back(table.describe(row));
  EXPECT_THAT(rows, IsSupersetOf({"Animal.feed(int) at Farm:9, 4 calls, megamorphic: Dog 50%, Cat 25%, Animal 25%",
                                  "Animal.feed(int) at Farm:6, 1 call, monomorphic: Dog",
                                  "Object.hashCode() at Farm:10, 2 calls, bimorphic: Dog 50%, Cat 50%"}));
}

TEST_F(Farm, TheFilterFindsTheWordsOfASitesRow) {
  const auto rows_with = [&](const std::string& text) {
    run.calls.set_filter({.text = text});
    SiteTable table(run, SiteTable::Order::first_run);
    std::vector<std::string> rows;
    for (size_t row = 0; row < table.size(); ++row) rows.push_back(table.describe(row));
    return rows;
  };
  EXPECT_THAT(rows_with("Megamorphic"), ElementsAre(HasSubstr("at Farm:9,")));
  EXPECT_THAT(rows_with("dynamic farm:10 cat"), ElementsAre(HasSubstr("hashCode")));
  EXPECT_THAT(rows_with("megamorphic hashCode"), ElementsAre());
}

TEST_F(Farm, TheHierarchyJoinsClassesAndInterfaces) {
  const ClassPictures pictures = run.explainer.pictures(run.trace.events()[event_of("new Cat()")].outcome);
  Diagram diagram(ruler, 640);
  add_hierarchy(diagram, pictures.hierarchy, pictures.interfaces);
  const std::string labels = fmt::format("{}", fmt::join(labels_of(diagram), " | "));
  EXPECT_THAT(labels, testing::AllOf(HasSubstr("Pet | extends Named"), HasSubstr("Cat | implements Pet")));
  const auto is_dashed = [](const Diagram::Shape& shape) {
    return std::holds_alternative<Diagram::Line>(shape) && std::get<Diagram::Line>(shape).is_dashed;
  };
  EXPECT_EQ(std::ranges::count_if(diagram.shapes, is_dashed), 1);
}

TEST_F(Farm, TheSequenceHasALaneForEachClassThatRan) {
  EXPECT_THAT(labels_of(sequence_diagram(run, run.calls.rows().first(4), ruler)),
              ElementsAre("JVM, library", "Farm", "Dog", "Animal", "callback", "Farm.main(String[])", "static",
                          "new Dog()", "static", "new Animal()", "static", "new Object()"));
}

TEST(Diagram, WrappedTextLosesNothing) {
  const EvenRuler ruler;
  Diagram diagram(ruler, 70);
  EXPECT_EQ(diagram.write_wrapped({}, {}, "Sketch.drawEverything(int)", 70), 3 * Diagram::kLineHeight);
  EXPECT_THAT(labels_of(diagram), ElementsAre("Sketch.", "drawEveryt", "hing(int)"));
}

TEST(Exports, NamesStayTextInSvg) {
  const EvenRuler ruler;
  Diagram diagram(ruler, 2000);
  add_handle_tree(diagram, {.label = "<script>a&b]]>\x1b\uFFFF"});
  const std::string svg = to_svg(diagram, "</title>", [](Paint) { return 0U; });
  EXPECT_THAT(svg, HasSubstr(">&lt;script&gt;a&amp;b]]&gt;\\u001b\\uffff</text>"));
  EXPECT_THAT(svg, HasSubstr("<title>&lt;/title&gt;</title>"));
}

// By CommonMark's rules for code spans and backslash escapes.
TEST(Exports, NamesStayTextInMarkdown) {
  const auto markdown = [](const Sentence& summary) { return to_markdown({summary}); };
  EXPECT_EQ(markdown(Sentence(code("a``b`") + " ran.")), "``` a``b` ``` ran.\n");
  EXPECT_EQ(markdown(Sentence(code("<script>|") + code("]]>"))), "`<script>|]]>`\n");
  EXPECT_EQ(markdown(Sentence(code("a\n# b\x01"))), "`a\\u000a# b\\u0001`\n");
  EXPECT_EQ(markdown(Sentence("no List<T> | [a](b) `*")), "no List\\<T\\> \\| \\[a\\](b) \\`\\*\n");

  const std::string name = "x\n<b>";
  const Step step{.candidates = {{.label = name}},
                  .hierarchy = {{.label = name, .members = {{name}}}},
                  .handle = HandleNode{name, name, name},
                  .receivers = {{name}}};
  EXPECT_THAT(to_markdown({.steps = {step}}), Not(HasSubstr("\n<b>")));
}

}  // namespace
}  // namespace glassjar::ui
