#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Runs a Java program and gives its output and trace. This header is installed, so it keeps to C++17 and the standard
// library.
namespace glassjar {

struct NamedFile {
  std::string path;  // "Main.java", "lib/gson.jar", "data/words.txt"
  std::string bytes;
};

struct RunRequest {
  enum class Trace : uint8_t { none, text, explain, json };

  // Classes, jars, zips, Java source and data. The program sees these and no other files.
  std::vector<NamedFile> files;
  // More of the same: files and folders of this machine, which are copied in at the same paths.
  std::vector<std::string> paths;
  std::string main_class;  // needed only when there are several
  std::vector<std::string> arguments;
  std::string input;

  Trace trace = Trace::text;
  // Packages whose calls are added to the trace, or left out. The longest match decides.
  std::vector<std::string> trace_include, trace_exclude;
  size_t max_events = 100'000;
  // For booting, compiling and running together.
  std::optional<std::chrono::milliseconds> time_limit;
  // java's options for its VM, a word each: "-ea", "-Xmx64m", "--add-opens=java.base/java.lang=ALL-UNNAMED".
  std::vector<std::string> options;
  // Also traces the calls made in jars other than the main class's.
  bool trace_libraries = false;
  // Seeds the threads' turns: another number gives another interleaving.
  uint32_t schedule = 0;
  // Of explanations and of Glassjar's own problems: "en", "zh-Hans" or "th". The program's locale stays as it is.
  std::string language = "en";
};

struct RunResult {
  enum class Ending : uint8_t { exited, did_not_compile, did_not_start, deadlocked, timed_out, failed };
  static constexpr size_t kMaxOutputBytes = size_t{64} << 20;

  // Unless the program exited, the exit code is 1 and `err` ends with the reason.
  Ending ending = Ending::exited;
  int exit_code = 0;
  std::string out, err;
  std::string trace;
  std::vector<NamedFile> written;
  bool output_truncated = false, trace_truncated = false;
};

// Blocks until the program ends. Each call has a VM in a process of its own, so threads may call it at once.
RunResult run(RunRequest request) noexcept;

}  // namespace glassjar
