#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>

#include "debuggee.h"

namespace glassjar {
namespace {

using debug::Stop;
using testing::ElementsAre;
using testing::IsEmpty;
using Way = Debuggee::Way;
using Unit = Debuggee::Unit;

constexpr TraceLimits kOnlyCounts{.events = 0};

std::string without_number(const std::string& value) { return value.substr(0, value.find(" #")); }

// As RecordSteps.java prints it.
std::string spell(const Debuggee& debuggee, const debug::PausedFrame& frame) {
  std::string line = fmt::format("{} {}", debuggee.method_of(frame), frame.bci);
  for (const auto& [name, value] : named_locals(frame)) line += fmt::format(" {}={}", name, without_number(value));
  return line;
}

void expect_hotspots_steps(Options options, TraceLimits limits = {}) {
  options.main_class = "Walk";
  Debuggee debuggee(std::move(options), limits);
  std::string steps;
  for (const Stop* stop = &debuggee.run_to("Walk.java", 27); stop->frames.size() > 1; stop = &debuggee.step(Way::into))
    steps += spell(debuggee, stop->frames[0]) + "\n";
  EXPECT_EQ(steps, read_text(source_path("tests/debugger/Walk.steps")));
}

TEST(Stepper, StepsAsHotSpotDoes) { expect_hotspots_steps({}); }

TEST(Stepper, StepsAsHotSpotDoesUnderStress) {
  expect_hotspots_steps(
      {.collect_at_every_allocation = true, .yield_at_every_chance = true, .compile_at_first_call = true}, kOnlyCounts);
}

// a = a + 3 * twice(a), then 1.5 + big + mix(big, 0.25f, 0.5), by JVMS 6.5.
TEST(Stepper, ShowsTheOperandStack) {
  Debuggee debuggee({.main_class = "Walk"});
  const auto operands_after = [&](Way way) { return values_of(debuggee.step(way).frames[0].operands); };
  EXPECT_THAT(debuggee.run_to("Walk.java", 29).frames[0].operands, IsEmpty());
  EXPECT_THAT(operands_after(Way::over), ElementsAre("7"));
  EXPECT_THAT(operands_after(Way::over), ElementsAre("7", "3"));
  EXPECT_THAT(operands_after(Way::over), ElementsAre("7", "3", "7"));
  EXPECT_THAT(values_of(debuggee.step(Way::into).frames[1].operands), ElementsAre("7", "3"));
  EXPECT_THAT(operands_after(Way::out), ElementsAre("7", "3", "14"));
  EXPECT_THAT(operands_after(Way::over), ElementsAre("7", "42"));
  EXPECT_THAT(operands_after(Way::over), ElementsAre("49"));
  EXPECT_THAT(operands_after(Way::over), IsEmpty());
  for (int skipped = 0; skipped < 6; ++skipped) debuggee.step(Way::over);
  EXPECT_THAT(operands_after(Way::over), ElementsAre("5.0000000015E9", "5000000000L", "0.25f", "0.5"));
  EXPECT_THAT(operands_after(Way::over), ElementsAre("5.0000000015E9", "2.50000000025E9"));
}

TEST(Stepper, StepsByLineAndOutThroughAnException) {
  Debuggee debuggee({.main_class = "Walk"});
  const auto after = [&](Way way) { return debuggee.lines_of(debuggee.step(way, Unit::line)); };
  EXPECT_EQ(after(Way::into), "main:54");
  EXPECT_EQ(debuggee.run_to("Walk.java", 28).reason, Stop::Reason::breakpoint);
  EXPECT_EQ(after(Way::over), "run:29 main:54");
  EXPECT_EQ(after(Way::into), "twice:8 run:29 main:54");
  EXPECT_EQ(after(Way::over), "twice:9 run:29 main:54");
  EXPECT_EQ(after(Way::over), "run:29 main:54");
  EXPECT_EQ(after(Way::over), "run:30 main:54");
  EXPECT_EQ(after(Way::over), "run:31 main:54");

  debuggee.vm.stepper().set_breakpoints(
      {.lines = {{"elsewhere/Run.java", 32}}, .instructions = {{"Walk", "fail(Z)I", 8}}});
  EXPECT_EQ(debuggee.lines_of(debuggee.resume()), "fail:21 run:44 main:54");
  const Stop& caught = debuggee.step(Way::out);
  EXPECT_EQ(debuggee.lines_of(caught), "run:45 main:54");
  EXPECT_THAT(values_of(caught.frames[0].operands), ElementsAre("RuntimeException"));  // no event has numbered it
}

// Every frame's locals and operands, down to Walk.run's.
std::vector<std::string> state_of(const Debuggee& debuggee, const Stop& stop) {
  std::vector<std::string> state;
  for (const debug::PausedFrame& frame : std::span(stop.frames).first(stop.frames.size() - 1)) {
    state.push_back(fmt::format("{} {}", debuggee.method_of(frame), frame.bci));
    for (const auto* list : {&frame.locals, &frame.operands})
      state.append_range(values_of(*list) | std::views::transform(without_number));
  }
  return state;
}

std::vector<std::vector<std::string>> states_until_main(Debuggee& debuggee, const Stop* stop) {
  std::vector<std::vector<std::string>> states;
  for (; stop->frames.size() > 1; stop = &debuggee.step(Way::into)) states.push_back(state_of(debuggee, *stop));
  return states;
}

// Pauses after each call and jump in turn, in frames that have run their usual code until then.
void expect_every_pause_to_join_the_steps(Options options, TraceLimits limits) {
  options.main_class = "Rounds";
  options.yield_at_every_chance = true;
  Debuggee debuggee(std::move(options), limits);
  debuggee.run_to("Rounds.java", 10);
  debuggee.step(Way::into);
  const auto whole = states_until_main(debuggee, &debuggee.step(Way::into));

  const auto is_same_or_lost = [](const std::string& seen, const std::string& right) {
    return seen == right || seen.empty();
  };
  const auto agrees = [&](const auto& seen, const auto& right) {
    return std::ranges::equal(seen, right, is_same_or_lost);
  };
  size_t pauses_inside = 0;
  for (uint64_t turns = 1; turns < 40; ++turns) {
    debuggee.run_to("Rounds.java", 10);
    debuggee.vm.stepper().resume();
    if (!std::holds_alternative<run_state::Running>(debuggee.run(turns))) break;
    if (debuggee.pause().frames.back().line != 10) break;
    // A pause at a call that has begun is none of the states that steps show.
    const bool is_ready = debuggee.pause().activity == Stop::Activity::ready;
    const auto rest = states_until_main(debuggee, is_ready ? &debuggee.pause() : &debuggee.step(Way::into));
    ASSERT_LE(rest.size(), whole.size());
    EXPECT_TRUE(std::ranges::equal(rest, std::span(whole).last(rest.size()), agrees))
        << "after " << turns << " turns: " << testing::PrintToString(rest);
    if (!rest.empty()) ++pauses_inside;
    if (limits.events > 0) EXPECT_TRUE(std::ranges::equal(rest, std::span(whole).last(rest.size())));
  }
  EXPECT_GE(pauses_inside, 15);
}

TEST(Stepper, MovesLiveFrames) { expect_every_pause_to_join_the_steps({.compile = false}, {}); }

TEST(Stepper, MovesFramesThatLeftCompiledCode) {
  expect_every_pause_to_join_the_steps({.compile_at_first_call = true}, kOnlyCounts);
}

TEST(Stepper, PausesAWaitASleepAndAHotLoop) {
  Debuggee debuggee({.main_class = "Waits"}, kOnlyCounts);
  ASSERT_TRUE(std::get<run_state::Waiting>(debuggee.run()).wants_input);
  const Stop reading = debuggee.pause();
  EXPECT_EQ(reading.activity, Stop::Activity::reading);
  EXPECT_EQ(reading.thread, "main");
  EXPECT_THAT(values_of(reading.frames.at(0).operands), ElementsAre("40"));
  debuggee.vm.feed_input(std::array<uint8_t, 1>{2});
  EXPECT_THAT(values_of(debuggee.step(Way::over).frames[0].operands), ElementsAre("40", "2"));

  debuggee.vm.stepper().resume();
  ASSERT_FALSE(std::get<run_state::Waiting>(debuggee.run()).wants_input);
  EXPECT_EQ(debuggee.pause().activity, Stop::Activity::sleeping);
  EXPECT_EQ(named_locals(debuggee.pause().frames[0])["read"], "42");
  debuggee.world.nanos += 3'600'000'000'000;

  // As wasm, each round compiles the loop again, with `step` inlined.
  int64_t count = 0;
  for (int round = 0; round < 3; ++round) {
    debuggee.vm.stepper().set_breakpoints({});
    debuggee.vm.stepper().resume();
    debuggee.run(4);
    const Stop& inside = debuggee.run_to("Waits.java", 3);
    EXPECT_EQ(debuggee.lines_of(inside), "step:3 main:12");
    const int64_t now = std::stoll(named_locals(inside.frames[0])["count"]);
    EXPECT_GT(now, count + 10'000);
    EXPECT_THAT(named_locals(inside.frames[1])["before"], testing::AnyOf("40", ""));
    EXPECT_EQ(named_locals(inside.frames[1])["read"], "42");
    count = std::stoll(named_locals(debuggee.resume().frames[0])["count"]);
    EXPECT_EQ(count, now + 1);
  }
}

TEST(Stepper, ShowsASubroutinesFrame) {
  Debuggee debuggee({.main_class = "Subroutine"});
  debuggee.vm.stepper().set_breakpoints({.instructions = {{"Old", "keep(Ljava/lang/String;)Ljava/lang/String;", 5}}});
  EXPECT_EQ(debuggee.resume().frames[0].operands.at(0).type, "returnAddress");
  EXPECT_THAT(values_of(debuggee.step(Way::over).frames[0].locals), ElementsAre("\"kept\"", "after a jsr"));
  EXPECT_EQ(debuggee.step(Way::over).frames[0].bci, 3);
  debuggee.vm.stepper().resume();
  debuggee.run();
  EXPECT_EQ(debuggee.world.out, "kept\n");
}

// What the compiler has compiled by when decides where turns end, so it is left out.
TEST(Stepper, ChangesNeitherARaceNorItsTrace) {
  const auto events_of = [](const Debuggee& debuggee) {
    return debuggee.trace.events() | std::views::transform([](const traced::Event& event) {
             return std::tuple(event.outcome, event.thread, event.depth);
           }) |
           std::ranges::to<std::vector>();
  };
  Debuggee plain({.main_class = "Race", .compile = false});
  ASSERT_EQ(std::get<run_state::Exited>(plain.run()).code, 0);

  Debuggee stepped({.main_class = "Race", .compile = false});
  stepped.run_to("Race.java", 19);
  for (int round = 0; round < 6; ++round) {
    stepped.vm.stepper().resume();
    stepped.run(1);
    stepped.pause();
    for (int step = 0; step < 100; ++step) stepped.step(step % 7 == 0 ? Way::over : Way::into);
  }
  stepped.vm.stepper().set_breakpoints({});
  stepped.vm.stepper().resume();
  ASSERT_EQ(std::get<run_state::Exited>(stepped.run()).code, 0);
  EXPECT_EQ(stepped.world.out, plain.world.out);
  EXPECT_TRUE(events_of(stepped) == events_of(plain));
  EXPECT_EQ(stepped.trace.catalog().method_count(), plain.trace.catalog().method_count());
}

}  // namespace
}  // namespace glassjar
