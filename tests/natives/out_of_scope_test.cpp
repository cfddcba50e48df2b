#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "support/java_program.h"

namespace glassjar {
namespace {

TEST(OutOfScope, EachFeatureThrowsWhatJavaCodeExpectsAndSaysWhy) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"window", "HeadlessException: Glassjar does not support windows"},
      {"dialog", "HeadlessException: Glassjar does not support windows"},
      {"drawing", "UnsatisfiedLinkError: .* is not supported by Glassjar"},
      {"library", "UnsatisfiedLinkError: libmine.so: Glassjar does not support native libraries"},
      {"foreign", "UnsupportedOperationException: .* does not support native linker"},
      {"process", "IOException: .*Glassjar does not support subprocesses"},
      {"recording", "IllegalStateException: Flight Recorder is not supported"},
      {"own", "UnsatisfiedLinkError: 'void OutOfScope.own...$"}};
  std::vector<std::string> features;
  for (const auto& [feature, error] : cases) features.push_back(feature);
  std::istringstream lines(run_fixture("natives", "OutOfScope", features).out);
  for (const auto& [feature, error] : cases) {
    std::string line;
    std::getline(lines, line);
    EXPECT_THAT(line, testing::ContainsRegex(error)) << feature;
  }
}

}  // namespace
}  // namespace glassjar
