// What a replay shows, against what HotSpot's debugger interface showed: see RecordMoments.java.
#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>

#include "recorded.h"
#include "support/test_files.h"

namespace glassjar {
namespace {

using Kind = debug::Seek::Kind;

struct Moment {
  size_t instruction = 0;
  std::string place_before, state;
};

std::vector<std::string> programs() {
  std::vector<std::string> names = files_beneath(source_path("tests/replay/moments"));
  for (std::string& name : names) name.resize(name.find('.'));
  return names;
}

class HotSpotsMoments : public testing::TestWithParam<std::string> {};

TEST_P(HotSpotsMoments, AreWhatTheReplayShows) {
  std::istringstream lines(read_text(source_path("tests/replay/moments/" + GetParam() + ".txt")));
  size_t instruction_count = 0;
  lines >> instruction_count;
  std::vector<Moment> moments;
  for (Moment each; lines >> each.instruction >> each.place_before && std::getline(lines, each.state);)
    moments.push_back(each);
  ASSERT_FALSE(moments.empty());

  // The run is stepped only to learn each instruction's position.
  LiveRun run(GetParam());
  std::vector<debug::Position> positions;
  for (run.stepper().step({}); run.run_to_stop(); run.stepper().step({}))
    positions.push_back(run.stepper().stop()->position.value());
  ASSERT_EQ(positions.size(), instruction_count);

  Replayed replay(GetParam(), run.take());
  for (const Moment& moment : moments) {
    replay.go(positions[moment.instruction]);
    EXPECT_EQ(replay.describe(), moment.state) << "at instruction " << moment.instruction;
  }

  // Here each step back boots two VMs.
  if (std::getenv("GLASSJAR_LONG") == nullptr) return;
  for (const Moment& moment : moments) {
    replay.go(positions[moment.instruction]);
    EXPECT_EQ(place_of(replay.move({.kind = Kind::step_back}).frames[0]), moment.place_before);
    replay.move({.kind = Kind::step});
    EXPECT_EQ(replay.describe(), moment.state) << "back and on at instruction " << moment.instruction;
  }
}

INSTANTIATE_TEST_SUITE_P(Replay, HotSpotsMoments, testing::ValuesIn(programs()),
                         [](const auto& program) { return program.param; });

}  // namespace
}  // namespace glassjar
