#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "support/java_program.h"
#include "support/test_files.h"
#include "trace/records/wire.h"
#include "ui/features/run/run.h"
#include "views/even_ruler.h"

namespace glassjar::ui {

// A run of fixtures/Farm.java, whose classes are known to come from that file.
class Farm : public testing::Test {
 protected:
  static std::shared_ptr<Build> build() {
    auto build = std::make_shared<Build>();
    build->sources.emplace_back(InputFile{"src/Other.java"});
    build->sources.emplace_back(InputFile{"src/Farm.java", read_bytes(source_path("tests/views/fixtures/Farm.java"))});
    for (const std::string& path : files_beneath(fixture_path("views"))) {
      if (path.ends_with(".class")) build->classes.push_back({path, read_bytes(fixture_path("views/" + path))});
    }
    build->account.add(R"({"diagnostics": [], "classes": {"Farm": [], "Animal": [], "Dog": [], "Unicorn": []}})")
        .value();
    return build;
  }

  static const std::vector<uint8_t>& recording() {
    static const std::vector<uint8_t> trace = [] {
      TraceEncoder kept;
      EXPECT_EQ(run_java({.classes = fixture_path("views"), .options = {.main_class = "Farm"}, .sink = &kept}).err, "");
      return kept.take_batch();
    }();
    return trace;
  }

  Farm() {
    decode_trace(recording(), run.trace).value();
    run.calls.update();
    // By that empty account, javac added every call.
    run.calls.set_filter({.hidden = 1U << std::to_underlying(Tag::initialize), .shows_folded = true});
  }

  // The first event at or after `from` whose row reads so.
  size_t event_of(std::string_view call, size_t from = 0) {
    while (run.calls.headline(run.trace.events().at(from).outcome).call != call) ++from;
    return from;
  }

  [[nodiscard]] std::string summary() const { return run.selection().explanation.summary.plain(); }

  ui::Run run{build()};
  EvenRuler ruler;
};

}  // namespace glassjar::ui
