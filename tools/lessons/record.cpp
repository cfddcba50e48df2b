// Runs each lesson as the page would, and keeps the worker's reports: record_lessons EXAMPLES.json LIBRARY OUTPUT
#include <fmt/format.h>

#include <cstdio>
#include <stdexcept>

#include "ui/features/lessons/examples.h"
#include "ui/features/run/launch_command.h"
#include "whole_files.h"
#include "worker/runner.h"

namespace glassjar::ui {
namespace {

// Every visitor downloads all that is kept, so a lesson with a long trace runs in the page.
constexpr size_t kMaxRecordedBytes = 200'000;

RecordedRun record(const Example& lesson, const std::filesystem::path& library) {
  const Workspace workspace = lesson.workspace();
  const worker::Command launch = launch_command(workspace, *lesson.builds().finished(workspace));
  RecordedRun run{.settings = RecordedRun::settings_of(launch)};
  worker::Runner runner;
  runner.receive(launch);
  while (true) {
    worker::Runner::Step step = runner.step();
    if (step.need) runner.library().supply(step.need->name, read_file(library / step.need->name)).value();
    if (!step.report) continue;
    if (step.report->wants_input || !step.report->time_zone.empty()) {
      throw std::runtime_error(fmt::format("the lesson \"{}\" depends on its reader's input or zone", lesson.name));
    }
    if (step.report->ending) step.report->ending->nanos = 0;  // a busy machine must not make it a long program
    run.reports.push_back(worker::pack(*step.report));
    if (step.report->ending) return run;
  }
}

}  // namespace
}  // namespace glassjar::ui

int main(int count, char** arguments) try {
  using namespace glassjar;
  if (count != 4) throw std::runtime_error("usage: record_lessons EXAMPLES.json LIBRARY OUTPUT");
  ui::RecordedRuns runs;
  for (const ui::Example& lesson : ui::read_examples(read_file(arguments[1]))) {
    ui::RecordedRun run = ui::record(lesson, arguments[2]);
    const auto bytes = static_cast<size_t>(std::ranges::distance(run.reports | std::views::join));
    if (bytes <= ui::kMaxRecordedBytes) runs[lesson.name] = std::move(run);
  }
  write_file(arguments[3], ui::pack(runs));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
