#include <gmock/gmock.h>

#include "support/java_program.h"
#include "support/test_files.h"

namespace glassjar {
namespace {

std::string interleaving(JavaProgram program) {
  program.classes = fixture_path("threads");
  program.options.main_class = "Interleaving";
  program.options.arguments = {"1000"};
  const JavaResult result = run_java(std::move(program));
  EXPECT_EQ(result.exit_code, 0) << result.err;
  return result.out;
}

TEST(Turns, DependOnTheScheduleAndNotOnTheHostOrTheCollector) {
  const std::string usual = interleaving({});
  EXPECT_EQ(interleaving({.options = {.max_heap_bytes = 16 << 20}, .budget = 1}), usual);
  EXPECT_NE(interleaving({.options = {.schedule = 1}}), usual);
}

// At 20, 40, 50, 60, 70 and 80 ms.
TEST(Sleepers, WakeInTheOrderOfTheirTimes) { EXPECT_EQ(run_fixture("threads", "Sleepers").out, "aabaca"); }

}  // namespace
}  // namespace glassjar
