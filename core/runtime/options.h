#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace glassjar {

enum class CompilerLog : uint8_t { none, summary, decisions };

// What to run and how. Paths are those of the VM's own file system.
struct Options {
  std::vector<std::string> class_path;
  std::string main_class;  // "zoo.Main"; empty when `jar` is set
  std::string jar;
  std::string main_jar;     // on the class path: its manifest opens packages, as that of `jar` would
  std::string main_module;  // with `main_class`, or alone for the class that the module names
  std::vector<std::string> arguments;
  std::vector<std::pair<std::string, std::string>> properties;
  // As on java's command line, in order: "-ea", "-da:zoo...", "-esa".
  std::vector<std::string> assertion_flags;
  // As java gives them to its VM, in order: "--module-path=mods:lib", "--add-opens=java.base/java.lang=ALL-UNNAMED".
  std::vector<std::string> module_flags;
  // The machine's zone, such as "Asia/Bangkok", and its offset for when the class library does not know that name.
  std::string time_zone = "Etc/UTC";
  int32_t time_zone_offset_minutes = 0;
  bool log_class_loading = false;  // to standard output
  uint64_t max_heap_bytes = uint64_t{1} << 30;
  uint64_t expected_heap_bytes = UINT64_MAX;  // less, for a VM that must leave addresses to another
  uint32_t stack_bytes = 1 << 20;
  bool compile = true;                           // hot code, where the host can install it
  uint32_t schedule = 0;                         // seeds the lengths of the threads' turns
  CompilerLog compiler_log = CompilerLog::none;  // to standard error
  // Whether a VM that has booted ahead may run the program.
  bool allow_resuming = true;

  // Packages ("java.util", with those beneath them) whose calls are traced or left out. The longest match decides,
  // and without one the program's classes are traced and the library's are not.
  std::vector<std::string> trace_include, trace_exclude;
  // Whether the program also takes in the jars that do not hold its main class.
  bool trace_libraries = false;

  // Test modes, in force once the VM has booted.
  bool collect_at_every_allocation = false;
  bool yield_at_every_chance = false;
  bool compile_at_first_call = false;
};

}  // namespace glassjar
