#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <random>

#include "debugger/debuggee.h"
#include "recorded.h"

namespace glassjar {
namespace {

using debug::Position;
using debug::Stop;
using testing::HasSubstr;
using Kind = debug::Seek::Kind;
using Outcome = Replayed::Outcome;
using Unit = debug::Step::Unit;
using Way = debug::Step::Way;

constexpr debug::Step kByLine{.unit = Unit::line};

struct Seen {
  Position position;
  std::string state;
};

// Lively.java with input that comes at seeded moments, stopped at some of its events and a few instructions later.
Recording record_lively(uint32_t seed, std::vector<Seen>& seen) {
  std::mt19937 random(seed);
  LiveRun run("Lively");
  run.world.test.nanos = seed * 7919;
  int lines_left = 4;
  run.stepper().go_to({.event = 5});
  while (run.advance()) {
    if (run.bench.vm.wants_input() && random() % 8 == 0)
      lines_left-- > 0 ? run.recorder.feed_input(std::string(random() % 9, 'x') + "\nmore\n")
                       : run.recorder.close_input();
    const std::optional<Stop>& stop = run.stepper().stop();
    if (!stop) continue;
    seen.push_back({stop->position.value(), describe(run.stepper(), "Lively")});
    const bool steps = stop->reason == Stop::Reason::event && stop->frames.size() > 1 && random() % 2 == 0;
    steps ? run.stepper().step({})
          : run.stepper().go_to({.event = stop->events + static_cast<uint32_t>(random() % 12)});
  }
  EXPECT_EQ(run.world.test.err, "");
  return run.take();
}

TEST(Replay, SeesWhatTheRunSawWithThreadsInputRandomnessAndTheClock) {
  for (uint32_t seed = 1; seed <= (std::getenv("GLASSJAR_LONG") != nullptr ? 20 : 2); ++seed) {
    SCOPED_TRACE(seed);
    std::vector<Seen> seen;
    Replayed replay("Lively", record_lively(seed, seen));
    ASSERT_GT(seen.size(), 10U);
    for (const auto& [position, state] : seen) {
      replay.go(position);
      ASSERT_EQ(replay.describe(), state) << "after event " << position.event;
    }

    const auto& [position, state] = *std::ranges::find(seen | std::views::reverse, false,
                                                       [](const Seen& each) { return each.position.is_at_event(); });
    const std::string thread = replay.go(position).thread;
    EXPECT_EQ(replay.move({.kind = Kind::step_back}).thread, thread);
    replay.move({.kind = Kind::step});
    EXPECT_EQ(replay.describe(), state);
  }
}

TEST(Replay, ShowsHotCodeAsTheInterpreterHasIt) {
  LiveRun run("Warm", /*compiles=*/false);
  std::vector<Seen> seen;
  std::mt19937 random(1);
  for (run.stepper().go_to({.event = 9000}); run.run_to_stop();) {
    const Stop& stop = *run.stepper().stop();
    seen.push_back({stop.position.value(), describe(run.stepper(), "Warm")});
    run.stepper().go_to({.event = stop.events + 6000 + static_cast<uint32_t>(random() % 100)});
  }
  ASSERT_GT(seen.size(), 5U);
  Replayed replay("Warm", run.take());
  for (const auto& [position, state] : seen) {
    replay.go(position);
    EXPECT_EQ(replay.describe(), state) << "after event " << position.event;
  }
}

TEST(Replay, NoticesThatItHasGoneAnotherWay) {
  std::vector<Seen> seen;
  Recording recording = record_lively(1, seen);
  recording.inputs.erase(recording.inputs.begin() + 1);
  EXPECT_EQ(Replayed("Lively", recording).seek({.position = seen.back().position}), Outcome::diverged);
}

TEST(Replay, StepsBackThroughTheLinesThatItStepsOnThrough) {
  LiveRun run("Forest");
  std::vector<std::string> lines;
  for (run.stepper().step(kByLine); run.run_to_stop(); run.stepper().step(kByLine))
    lines.push_back(describe(run.stepper(), "Forest"));
  Replayed replay("Forest", run.take());
  replay.go({});
  std::vector<Position> positions;
  for (const std::string& line : lines) {
    positions.push_back(replay.move({.kind = Kind::step, .step = kByLine}).position.value());
    ASSERT_EQ(replay.describe(), line);
  }
  EXPECT_EQ(replay.seek({.kind = Kind::step, .position = positions.back(), .step = kByLine}), Outcome::past_the_end);

  // The last lines are those of a recursion that unwinds with no event in between.
  const size_t first = std::getenv("GLASSJAR_LONG") != nullptr ? 1 : lines.size() - 9;
  for (size_t line = first; line < lines.size(); line += first == 1 ? 1 : 3) {
    replay.go(positions[line]);
    replay.move({.kind = Kind::step_back, .step = kByLine});
    EXPECT_EQ(replay.describe(), lines[line - 1]);
  }
  EXPECT_EQ(replay.seek({.kind = Kind::step_back, .position = positions[0], .step = kByLine}), Outcome::nothing_before);
}

// Ledger.java, paused at its last line.
class Ledger : public testing::Test {
 protected:
  static const std::pair<Recording, Position>& recorded() {
    static const auto once = [] {
      LiveRun run("Ledger");
      run.stepper().set_breakpoints({.lines = {{"Ledger.java", 36}}});
      run.run_to_stop();
      return std::pair(run.take(), run.stepper().stop()->position.value());
    }();
    return once;
  }

  // A field of what a local of main refers to, or an element of it.
  debug::Seek last_write(const std::string& local, const auto& locate) {
    replay.go(recorded().second);
    const debug::HeapSnapshot heap = replay.stepper().read_objects();
    const auto variable =
        std::ranges::find(heap.frames[0].locals, local, [](const auto& each) { return each.declaration.name; });
    return {.kind = Kind::last_write,
            .position = recorded().second,
            .location = locate(heap, variable->value.object),
            .object_count = static_cast<uint32_t>(heap.objects.size())};
  }
  static auto field(std::string owner, std::string name) {
    return [=](const debug::HeapSnapshot& heap, uint32_t object) {
      const auto& fields = heap.classes[heap.objects[object].type].fields;
      const auto found =
          std::ranges::find_if(fields, [&](const auto& each) { return each.owner == owner && each.name == name; });
      return debug::Location{.holder = object, .offset = found->place};
    };
  }
  static auto element(uint32_t index) {
    return [=](const debug::HeapSnapshot& /*heap*/, uint32_t array) {
      return debug::Location{.holder = array, .offset = kElementsOffset + (4 * index)};
    };
  }
  // "17 round=4"
  static std::string line_and_round(const Stop& stop) {
    return fmt::format("{} round={}", stop.frames[0].line, named_locals(stop.frames.back())["round"]);
  }

  Replayed replay{"Ledger", recorded().first};
};

TEST_F(Ledger, RunsBackAndOnToBreakpoints) {
  const debug::Breakpoints in_loop{.lines = {{"Ledger.java", 34}}}, in_call{.lines = {{"Ledger.java", 18}}};
  replay.go(recorded().second);
  EXPECT_EQ(named_locals(replay.move({.kind = Kind::run_back, .breakpoints = in_loop}).frames[0])["turn"], "49999");
  EXPECT_EQ(named_locals(replay.move({.kind = Kind::run_back, .breakpoints = in_loop}).frames[0])["turn"], "49998");
  EXPECT_EQ(line_and_round(replay.move({.kind = Kind::run_back, .breakpoints = in_call})), "18 round=1999");
  EXPECT_EQ(named_locals(replay.move({.kind = Kind::run_on, .breakpoints = in_loop}).frames[0])["turn"], "0");
  EXPECT_EQ(named_locals(replay.move({.kind = Kind::run_on, .breakpoints = in_loop}).frames[0])["turn"], "1");
  EXPECT_EQ(replay.seek({.kind = Kind::run_back, .position = {.event = 9}, .breakpoints = in_loop}),
            Outcome::nothing_before);
}

TEST_F(Ledger, FindsTheLastWriteToAFieldOfThatVeryObject) {
  EXPECT_EQ(line_and_round(replay.move(last_write("first", field("Account", "balance")))), "17 round=4");
  EXPECT_EQ(replay.move(last_write("first", field("Savings", "balance"))).frames[0].line, 25);
  EXPECT_EQ(replay.seek(last_write("first", field("Account", "opened"))), Outcome::nothing_before);
}

TEST_F(Ledger, FindsTheLastWriteToAStaticFieldOrAnElement) {
  const auto total = [](const debug::HeapSnapshot& heap, uint32_t /*object*/) {
    return debug::Location{.is_static = true, .offset = heap.statics[0].fields[0].declaration.place};
  };
  EXPECT_EQ(line_and_round(replay.move(last_write("first", total))), "18 round=1999");
  EXPECT_EQ(line_and_round(replay.move(last_write("marks", element(2)))), "28 round=5");
}

TEST_F(Ledger, FindsTheCallInWhichTheLibraryChangedAValue) {
  const auto third_note = [](const debug::HeapSnapshot& heap, uint32_t list) {
    const auto& fields = heap.classes[heap.objects[list].type].fields;
    const auto array = std::ranges::find(fields, "elementData", &debug::Declaration::name) - fields.begin();
    return element(2)(heap, heap.objects[list].fields[array].object);
  };
  EXPECT_EQ(line_and_round(replay.move(last_write("notes", third_note))), "29 round=2");
  EXPECT_EQ(replay.move(last_write("sorted", element(0))).frames[0].line, 31);
}

TEST_F(Ledger, StepsBackFromAPauseInALoopThatMakesNoCall) {
  LiveRun run("Ledger");
  run.stepper().set_breakpoints({.lines = {{"Ledger.java", 32}}});
  run.run_to_stop();
  for (int line = 0; line < 9; ++line) {
    run.stepper().step({Way::over, Unit::line});
    run.run_to_stop();
  }
  // Nobody has counted the visits to this one.
  run.stepper().set_breakpoints({});
  run.stepper().resume();
  run.stepper().set_breakpoints({.lines = {{"Ledger.java", 34}}});
  run.run_to_stop();
  Position position = run.stepper().stop()->position.value();
  position.visit = 1;

  Replayed live("Ledger", run.take());
  EXPECT_EQ(named_locals(live.go(position).frames[0])["turn"], "4");
  EXPECT_EQ(live.move({.kind = Kind::step_back, .step = kByLine}).frames[0].line, 33);
  EXPECT_THAT(live.describe(), HasSubstr("turn=3"));
}

TEST_F(Ledger, SettlesForTheEventIfALinksInstructionNeverComes) {
  const Stop& stop = replay.go({.event = 20, .next = {"Ledger", "gone()V", 3}, .visit = 1, .locals = {{900, 1}}});
  EXPECT_EQ(stop.position, Position{.event = 20});
}

TEST_F(Ledger, GoesOnOnceMoreHasBeenRecorded) {
  LiveRun run("Ledger");
  run.stepper().go_to({.event = 30});
  run.run_to_stop();
  Replayed behind("Ledger", run.take());
  EXPECT_EQ(behind.seek({.position = {.event = 31}}), Outcome::past_the_end);
  run.stepper().resume();
  run.run_to_stop();
  behind.extend(run.take());
  EXPECT_EQ(behind.go({.event = 31}).events, 32U);
}

}  // namespace
}  // namespace glassjar
