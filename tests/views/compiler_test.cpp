// The compiler's decisions as the page and the traces tell them. The records are made here: tests/jit has real ones.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "explain/output/json_trace.h"
#include "trace/records/wire.h"
#include "ui/features/calls/site_table.h"
#include "views/farm.h"

namespace glassjar::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using traced::Ground;
using traced::Treatment;

// About `each.feed(1)`, which the loop calls four times.
class Decisions : public Farm {
 protected:
  Decisions() {
    for (size_t event = event_of("Animal.feed(int)"); calls.size() < 4;)
      calls.push_back(event = event_of("Animal.feed(int)", event + 1));
    site = run.trace.catalog().site_of(run.trace.events()[calls[0]].outcome);
  }

  // By way of the wire, as in the page.
  void decide(size_t before_event, traced::Decision decision) {
    decision.site = site;
    decision.events_before = static_cast<uint32_t>(before_event);
    TraceEncoder encoder;
    encoder.define(std::move(decision));
    ASSERT_TRUE(decode_trace(encoder.take_batch(), run.trace));
  }

  void go_from_one_receiver_to_many() {
    decide(calls[1], {.ground = Ground::never_overridden, .owner = {"Animal"}, .name = "feed", .descriptor = "(I)V"});
    decide(calls[2], {.treatment = Treatment::taken_back, .ground = Ground::class_loaded, .culprit = {"zoo.Unicorn"}});
    decide(calls[3] + 1, {.treatment = Treatment::through_table, .ground = Ground::many_receivers});
  }

  const Step& step_at(size_t call) {
    run.select(calls[call]);
    return run.selection().explanation.steps.back();
  }

  std::vector<std::string_view> said_at(size_t call) {
    return step_at(call).sentences | std::views::transform(&Message::id) | std::ranges::to<std::vector>();
  }

  std::vector<size_t> calls;
  traced::Id site;
};

TEST_F(Decisions, AColdCallHasAFoldedFourthStep) {
  EXPECT_TRUE(step_at(0).folded);
  EXPECT_EQ(run.selection().explanation.steps.size(), 4);
  EXPECT_THAT(said_at(0), ElementsAre("compiler-nothing", "compiler-whose"));
}

TEST_F(Decisions, EachCallIsToldTheLastOneBeforeIt) {
  go_from_one_receiver_to_many();
  EXPECT_FALSE(step_at(0).folded);
  EXPECT_THAT(said_at(0), ElementsAre("compiler-not-yet", "compiler-whose"));
  EXPECT_THAT(said_at(1), ElementsAre("compiler-inlined-method", "compiler-never-overridden", "compiler-whose"));
  EXPECT_THAT(step_at(1).sentences[0].plain(), HasSubstr("Animal.feed(int)"));
  EXPECT_THAT(said_at(3), ElementsAre("compiler-taken-back", "compiler-class-loaded", "compiler-whose"));

  std::vector<std::string> history;
  for (const Fact& fact : step_at(0).facts) history.push_back(fact.value.plain());
  EXPECT_THAT(history, ElementsAre("inlined: no loaded class overrides it", "taken back: Unicorn was loaded",
                                   "through the table: many receivers"));
}

TEST_F(Decisions, TwoThatStandTogetherAreExplained) {
  decide(calls[0], {.treatment = Treatment::called_directly, .ground = Ground::exact_receiver, .receivers = {{"Dog"}}});
  decide(calls[0], {.ground = Ground::guarded, .receivers = {{"Dog"}, {"Cat"}}});
  EXPECT_THAT(said_at(0), ElementsAre("compiler-inlined", "compiler-guarded", "compiler-copies", "compiler-whose"));
}

TEST_F(Decisions, ALongHistoryShowsThoseAroundTheCall) {
  for (int change = 0; change < 100; ++change) decide(0, {.ground = Ground::constant_target});
  decide(calls[0], {.treatment = Treatment::taken_back, .ground = Ground::target_changed});
  EXPECT_LE(step_at(0).facts.size(), 12);
  EXPECT_EQ(step_at(0).facts.back().value.plain(), "taken back: the target changed");
}

TEST_F(Decisions, EachGroundHasItsWords) {
  const auto brief = [&](traced::Decision decision) { return run.explainer.tell(decision).brief.plain(); };
  EXPECT_EQ(brief({.treatment = Treatment::called_directly}), "called directly: only one body");
  EXPECT_EQ(brief({.ground = Ground::exact_receiver}), "inlined: the class is known");
  EXPECT_EQ(brief({.ground = Ground::sole_implementor}), "inlined: one class implements it");
  EXPECT_EQ(brief({.ground = Ground::guarded, .receivers = {{"a.Dog"}, {"Cat"}}}), "inlined: guarded by Dog and Cat");
  EXPECT_EQ(brief({.ground = Ground::constant_target}), "inlined: constant target");
  traced::Decision failed{.treatment = Treatment::taken_back, .ground = Ground::new_receiver};
  EXPECT_EQ(brief(failed), "taken back: it met another class");
  failed.receivers = {{"Bell\a"}};
  EXPECT_EQ(brief(failed), "taken back: it met Bell\\u0007");
}

TEST_F(Decisions, CallSitesShowTheLast) {
  go_from_one_receiver_to_many();
  SiteTable table(run, SiteTable::Order::first_run);
  const size_t row = table.row_of(site).value();
  EXPECT_THAT(table.describe(row), EndsWith("Animal 25%; through the table: many receivers"));
  Diagram diagram(ruler, 900);
  table.add_row(diagram, row);
  EXPECT_THAT(labels_of(diagram), Contains("through the table: many receivers"));
}

TEST_F(Decisions, TheJsonTraceHasThemInTheirPlacesAndIsOtherwiseTheSame) {
  std::vector<std::string> before, others, decided;
  write_json(run.trace, nullptr, [&](std::string_view line) { before.emplace_back(line); });
  go_from_one_receiver_to_many();
  size_t calls_so_far = 0;
  write_json(run.trace, nullptr, [&](std::string_view line) {
    auto json = nlohmann::json::parse(line);
    calls_so_far += json["event"] == "call" && json["line"] == 9 && json["symbolic"] == "Animal.feed(I)V";
    if (json["event"] != "compile") return void(others.emplace_back(line));
    EXPECT_EQ(json["caller"], "Farm.main([Ljava/lang/String;)V");
    EXPECT_EQ(json["bci"], run.trace.catalog().site(site).bci);
    decided.push_back(
        nlohmann::json{calls_so_far, json["decision"], json["reason"], json["selected"], json["class"]}.dump());
  });
  EXPECT_EQ(others, before);
  EXPECT_THAT(decided, ElementsAre(R"j([1,"inlined","compiler-never-overridden","Animal.feed(I)V",null])j",
                                   R"j([2,"taken-back","compiler-class-loaded",null,"zoo.Unicorn"])j",
                                   R"j([4,"table","compiler-many-receivers",null,null])j"));
}

}  // namespace
}  // namespace glassjar::ui
