#pragma once

#include <fmt/format.h>

#include "jit/build/method_facts.h"
#include "jit/ir/graph.h"
#include "jit/runtime/units.h"

namespace glassjar::jit {

class Stubs;

// The making of one unit.
struct Compilation {
  // Code that has had to be compiled this often no longer counts on the profile.
  static constexpr uint32_t kMaxHopefulGeneration = 5;

  Context& context;
  Knowledge& knowledge;
  Units& units;
  Stubs& stubs;
  Unit& unit;
  Runtime& runtime = context.runtime;
  const Root& root = *unit.root;
  const bool is_hopeful = root.generation < kMaxHopefulGeneration;
  const bool counts_turns = runtime.scheduler.counts_turns();
  Graph graph;

  void depend_on(const Class& klass);
  // The class is initialised, or else is being so by this thread.
  void depend_on_initialization(const Class& klass);
  // A weak cell for a constant, which the unit owns.
  Cell cell_of(Ref object);

  // A line for -Xlog:jit=debug.
  template <typename... Arguments>
  void log(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    if (is_logging()) log_line(fmt::format(format, std::forward<Arguments>(arguments)...));
  }
  [[nodiscard]] bool is_logging() const { return runtime.options.compiler_log == CompilerLog::decisions; }
  void log_line(std::string_view line) const;

  ankerl::unordered_dense::map<uint32_t, Cell> cells;
};

// "java.lang.String.length"
std::string name_of(const Method& method);
std::string name_of(const Root& root);
void write_log(Runtime& runtime, std::string_view text);

}  // namespace glassjar::jit
