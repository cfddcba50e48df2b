#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "explain/output/json_trace.h"
#include "support/java_program.h"
#include "support/test_files.h"

namespace glassjar {
namespace {

// Forgets as a streaming trace does, and keeps only the catalog.
struct ForgetfulSink final : TraceSink {
  void define(traced::Definition definition) override { catalog.add(std::move(definition)); }
  void record(const traced::Event& event) override { std::ignore = catalog.place_of(event.outcome); }
  void forget(const traced::Forgotten& gone) override {
    for (const traced::Id id : gone.classes) unloaded += catalog.class_at(id).name == "Unloading$Guest";
    for (const traced::Id id : gone.sites) called.push_back(catalog.site(id).symbolic_name);
    catalog.forget(gone);
  }

  Catalog catalog;
  int unloaded = 0;
  std::vector<std::string> called;
};

void run_with(TraceSink& sink) {
  const JavaResult result =
      run_java({.classes = fixture_path("vm"), .options = {.main_class = "Unloading"}, .sink = &sink});
  EXPECT_EQ(result.out + result.err, "guest\ntrue\nguest\ntrue\nguest\ntrue\n");
}

TEST(UnloadedClasses, AreForgottenWithTheirSites) {
  ForgetfulSink sink;
  run_with(sink);
  EXPECT_EQ(sink.unloaded, 3);
  EXPECT_THAT(sink.called, testing::Contains("intValue").Times(3));
  EXPECT_THAT(sink.called, testing::Not(testing::Contains("equals")));
}

// A stored trace keeps no results.
std::vector<nlohmann::json> events_without_values(std::string_view lines) {
  std::vector<nlohmann::json> events;
  for (const auto line : std::views::split(lines, '\n')) {
    if (!line.empty()) events.emplace_back(nlohmann::json::parse(line)).erase("value");
  }
  return events;
}

TEST(UnloadedClasses, ChangeNothingInAStreamingTrace) {
  std::string streamed, kept;
  JsonTrace streaming([&](std::string_view lines) { streamed += lines; });
  run_with(streaming);
  StoredTrace stored;
  run_with(stored);
  write_json(stored, nullptr, [&](std::string_view lines) { kept += lines; });
  EXPECT_EQ(events_without_values(streamed), events_without_values(kept));
}

}  // namespace
}  // namespace glassjar
