#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/java_program.h"
#include "support/test_files.h"

namespace glassjar {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

JavaResult greet(uint64_t budget, bool boots_ahead = false) {
  return run_java({.classes = fixture_path("vm"),
                   .options = {.main_class = "Greeting", .arguments = {"a", "b"}},
                   .input = "ada\n",
                   .budget = budget,
                   .traced = true,
                   .boots_ahead = boots_ahead});
}

TEST(Vm, RunsAProgramWithItsArgumentsAndInput) {
  const JavaResult result = greet(1'000'000);
  EXPECT_EQ(result.out, "HELLO ADA\n");
  EXPECT_EQ(result.err, "2\n");
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_THAT(result.trace, Contains(AllOf(HasSubstr("Greeting$Loud.to("), HasSubstr("\"dynamic\""))));
}

TEST(Vm, TheBudgetDoesNotChangeTheTrace) { EXPECT_EQ(greet(97).trace, greet(1'000'000).trace); }

TEST(Vm, BootingAheadChangesNeitherTheOutputNorTheTrace) {
  const JavaResult cold = greet(1'000'000);
  const JavaResult resumed = greet(1'000'000, /*boots_ahead=*/true);
  EXPECT_EQ(std::tie(resumed.exit_code, resumed.out, resumed.err), std::tie(cold.exit_code, cold.out, cold.err));
  EXPECT_EQ(resumed.trace, cold.trace);
}

}  // namespace
}  // namespace glassjar
