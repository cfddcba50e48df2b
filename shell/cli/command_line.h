#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

#include "runtime/options.h"

namespace glassjar {

enum class TraceFormat : uint8_t { none, text, explain, json };

// Paths are the host's, as they were typed. With neither a main class nor a jar, `files` holds the program.
struct CommandLine {
  Options options;
  std::vector<std::string> files;
  std::string chosen_main;  // among the files; empty to look for it
  std::vector<std::string> mounts;
  TraceFormat trace = TraceFormat::none;
  std::string trace_out;
  bool debug_information = false;
  std::string compile_to;
  std::string account;
};

// When there is nothing to run (help, the version, a mistake), prints why and gives the exit code.
std::expected<CommandLine, int> parse_command_line(int argc, char** argv);

}  // namespace glassjar
