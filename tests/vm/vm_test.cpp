#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/java_program.h"
#include "support/test_files.h"

namespace glassjar {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

JavaResult greet(uint64_t budget) {
  return run_java({.classes = fixture_path("vm"),
                   .options = {.main_class = "Greeting", .arguments = {"a", "b"}},
                   .input = "ada\n",
                   .budget = budget,
                   .traced = true});
}

TEST(Vm, RunsAProgramWithItsArgumentsAndInput) {
  const JavaResult result = greet(1'000'000);
  EXPECT_EQ(result.out, "HELLO ADA\n");
  EXPECT_EQ(result.err, "2\n");
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_THAT(result.trace, Contains(AllOf(HasSubstr("Greeting$Loud.to("), HasSubstr("\"dynamic\""))));
}

TEST(Vm, TheBudgetDoesNotChangeTheTrace) { EXPECT_EQ(greet(97).trace, greet(1'000'000).trace); }

}  // namespace
}  // namespace glassjar
