#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "program/text_decoder.h"
#include "runtime/options.h"

namespace glassjar {

enum class TraceFormat : uint8_t { none, text, explain, full, json };

struct FileLine {
  std::string file;
  uint32_t number = 0;
};

// Paths are the host's, in Linux's form. With no main class, module or jar, `files` holds the program.
struct CommandLine {
  Options options;
  std::vector<std::string> files;
  std::string chosen_main;  // among the files; empty to look for it
  // As in "java Main.java": `files` is one source, under any name, which may use those beside it.
  bool runs_one_source = false;
  std::vector<std::string> data_files;  // that the arguments of such a source name
  std::string release;
  TextDecoder decoder;
  std::vector<std::string> mounts;
  TraceFormat trace = TraceFormat::none;
  std::string trace_out;
  bool traces_compiler = false;
  bool debug_information = false;
  std::string compile_to;
  std::string account;
  std::optional<FileLine> why;
};

// The process speaks the language that it names from then on.
// When there is nothing to run (help, the version, a mistake), prints why and gives the exit code.
std::expected<CommandLine, int> parse_command_line(int argc, char** argv);

}  // namespace glassjar
