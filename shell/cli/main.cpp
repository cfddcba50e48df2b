// The headless runner: the same source for a native process and for Node.

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ranges>

#include "base/try.h"
#include "command_line.h"
#include "explain/compile_time/source_account.h"
#include "file_system/file_system.h"
#include "host_inputs.h"
#include "launch/launch.h"
#include "messages/cli.h"
#include "messages/launch.h"
#include "process.h"
#include "process_host.h"
#include "saved_compilation.h"
#include "sibling_sources.h"
#include "trace_output.h"
#include "vm/vm.h"

namespace glassjar {
namespace {

using std::chrono::nanoseconds;

// Some milliseconds of work, after which output is flushed and input is looked for.
constexpr uint64_t kBudget = 1'000'000;
constexpr nanoseconds kLongestWait = std::chrono::hours(1);

// What a snapshot holds. It is never destroyed, since the end of the process frees it sooner.
struct World {
  ProcessHost host;
  FileSystem files{host.library()};
  Vm vm{host, host.library(), files};
  std::unique_ptr<Compiler> compiler = std::make_unique<Compiler>(host, host.library(), &files);
};

World& the_world() {
  static auto* const world = new World;
  return *world;
}

void report_problems(ProcessHost& host, const std::vector<InputProblem>& problems) {
  constexpr size_t kMostShown = 20;
  for (const InputProblem& problem : problems | std::views::take(kMostShown)) host.report(problem.message);
  if (problems.size() > kMostShown) host.report(msg::cli_more_problems({problems.size() - kMostShown}).plain());
}

// Finds the class path and the main class among loose files, after compiling those that are source.
std::expected<void, std::string> find_program(ProcessHost& host, FileSystem& files, CommandLine& line,
                                              SourceAccount& sources, SavedCompilation& saved) {
  Launch::Wishes wishes{.options = line.options,
                        .debug_information = line.debug_information,
                        .decoder = line.decoder,
                        .release = line.release};
  wishes.options.main_class = line.chosen_main;
  wishes.runs_processors = !line.runs_one_source;
  std::optional<SiblingSources> siblings;
  if (line.runs_one_source) {
    siblings.emplace(files, line.files.front(), line.decoder);
    wishes.source_path = siblings->root();
    wishes.preferred_main = siblings->main_class();
  }
  Launch launch(files, line.files, std::move(wishes));
  report_problems(host, launch.problems());
  while (true) {
    Launch::State state = launch.advance(*the_world().compiler, kBudget);
    if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) TRY(host.supply(needs->piece));
    if (auto* compilation = std::get_if<Compilation>(&state)) {
      if (siblings) siblings->use_host_paths(*compilation);
      host.console().write(STDERR_FILENO, compilation->output);
      host.console().flush();
      if (line.trace != TraceFormat::none) TRY(sources.add(compilation->report));
      if (!compilation->succeeded) return std::unexpected(msg::launch_compilation_failed().plain());
      if (!line.compile_to.empty()) return saved.save(*compilation);
    }
    if (const auto* none = std::get_if<Launch::NoMain>(&state)) {
      return std::unexpected(none->main_classes.empty() ? none->why : msg::cli_choose_main({none->why}).plain());
    }
    if (auto* ready = std::get_if<Launch::Ready>(&state)) {
      line.options = std::move(ready->options);
      return {};
    }
  }
}

void pass_input(Vm& vm, nanoseconds patience) {
  std::array<uint8_t, 64 << 10> buffer;
  const std::optional<size_t> count = process::read_input(buffer, patience);
  if (count == 0) {
    vm.close_input();
  } else if (count) {
    vm.feed_input(std::span(buffer).first(*count));
  }
}

std::expected<int, std::string> run_to_end(Vm& vm, ProcessHost& host, TraceOutput& trace) {
  while (true) {
    const RunState state = vm.run(kBudget);
    host.console().flush();
    TRY(trace.flush());
    if (const auto* exited = std::get_if<run_state::Exited>(&state)) return exited->code;
    if (const auto* deadlocked = std::get_if<run_state::Deadlocked>(&state)) return std::unexpected(deadlocked->report);
    if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) TRY(host.supply(needs->piece));

    nanoseconds idle(0);
    if (const auto* waiting = std::get_if<run_state::Waiting>(&state)) {
      idle = waiting->nanos < 0 ? kLongestWait : std::min(nanoseconds(waiting->nanos), kLongestWait);
    }
    if (vm.wants_input()) {
      pass_input(vm, idle);
    } else if (idle.count() > 0) {
      process::sleep(idle);
    }
  }
}

std::expected<int, std::string> run(CommandLine line) {
  auto& [host, files, vm, compiler] = the_world();
  TRY(host.with_pieces([&] { return host.library().open(); }));
  TRY(bring_in_inputs(files, line));
  SourceAccount sources;
  if (!line.account.empty() && line.compile_to.empty()) TRY(read_account(line.account, sources));
  TraceOutput trace;
  TRY(trace.prepare(line));
  SavedCompilation saved;
  if (!line.compile_to.empty()) TRY(saved.prepare(line));
  // The fence must not let the program at the folder of a lone source, so javac reads that first. As in java, it then
  // runs no annotation processor.
  if (!line.runs_one_source) process::confine();
  const auto found =
      line.files.empty() ? std::expected<void, std::string>() : find_program(host, files, line, sources, saved);
  compiler.reset();  // with its folder, which the program must not see
  // A trace file is replaced only when there is something to put in it.
  if (!found && sources.diagnostics().empty() && !line.why) return std::unexpected(found.error());

  TRY(trace.open(line, host.console(), &sources));
  if (line.why) {
    TRY(trace.write_source_line(sources, *line.why));
    host.console().flush();
    return 0;
  }
  trace.write_rejected_calls(sources);
  TRY(trace.flush());
  if (!found) return std::unexpected(found.error());
  if (!line.compile_to.empty()) {
    if (line.options.main_class.empty() && line.options.jar.empty() && line.options.main_module.empty()) return 0;
    return std::unexpected(msg::cli_compile_to_needs_sources().plain());
  }
  if (line.runs_one_source) process::confine();
  vm.launch(std::move(line.options), trace.sink());
  return run_to_end(vm, host, trace);
}

std::expected<int, std::string> stand_by() {
  auto& [host, files, vm, compiler] = the_world();
  TRY(host.with_pieces([&] { return vm.boot_ahead(); }));
  TRY(host.with_pieces([&] { return host.library().keep_only_index(); }));
  return 0;
}

std::expected<int, std::string> warm_up_javac() {
  auto& [host, files, vm, compiler] = the_world();
  while (!compiler->is_warm()) {
    if (const auto done = compiler->rehearse(kBudget); !done) TRY(host.supply(done.error()));
  }
  compiler->settle();
  TRY(host.with_pieces([&] { return host.library().keep_only_index(); }));
  return 0;
}

int exit_code_of(const std::function<std::expected<int, std::string>()>& work) {
  std::expected<int, std::string> exit_code;
  try {
    exit_code = work();
  } catch (const std::exception& error) {
    exit_code = std::unexpected(error.what());
  }
  if (!exit_code) the_world().host.report(msg::launch_error({exit_code.error()}).plain());
  return exit_code.value_or(1);
}

}  // namespace
}  // namespace glassjar

// Under Node, the build calls these in place of `main`, and takes a snapshot after each.
extern "C" int boot_ahead() { return glassjar::exit_code_of(glassjar::stand_by); }
extern "C" int warm_javac() { return glassjar::exit_code_of(glassjar::warm_up_javac); }

int main(int argc, char** argv) {
  // As in java, a program outlives the reader of its output.
  std::signal(SIGPIPE, SIG_IGN);
  auto line = glassjar::parse_command_line(argc, argv);
  if (!line) return line.error();
  return glassjar::exit_code_of([&] { return glassjar::run(*std::move(line)); });
}
