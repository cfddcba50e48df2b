#include "command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <ranges>

#include "engine/system_decoder.h"
#include "engine/system_time_zone.h"
#include "host_volume.h"
#include "launch/named_language.h"
#include "launch/vm_options.h"
#include "messages/cli.h"
#include "messages/launch.h"
#include "process.h"
#include "text/printable.h"

namespace glassjar {
namespace {

constexpr const char* kUsage = R"(Usage: glassjar [OPTIONS] -cp PATH MAIN [ARG...]
       glassjar [OPTIONS] -jar APP.jar [ARG...]
       glassjar [OPTIONS] -p PATH -m MODULE[/MAIN] [ARG...]
       glassjar [OPTIONS] SOURCE.java [ARG...]
       glassjar [OPTIONS] FILE... [-- ARG...]

Runs a Java program. FILE is a .class, .jar, .zip or .java file, or a folder.

  -cp PATH                  folders and jars, joined by ":"; DIR/* is every jar in DIR
  -p PATH                   modules, and folders of them
  --add-modules, --add-opens, --add-exports, --add-reads, --enable-native-access
                            as in java
  @FILE                     more of the command line
  --source RELEASE          compile for an earlier release, such as 17
  --encoding NAME           of sources and of names in a zip, such as GBK
  -verbose:class            print each class as it is loaded
  -Dname=value              set a system property
  -ea[:NAME], -da[:NAME]    enable or disable assertions, as in java
  -Xmx<size>, -Xss<size>    the largest heap and each thread's stack, such as 64m
  -Xint                     only interpret
  -Xlog:jit[=debug]         say what the compiler did, on standard error
  -Xshare:off               boot the class library, where a snapshot would be used
  --schedule N              seed the threads' turns: another number gives another interleaving
  --main CLASS              the class to start, where the files hold several
  --mount DIR               let the program read and write DIR, at the same path
  -g                        compile .java files with their variables' names
  --compile-to DIR          write their class files to DIR, and run nothing
  --account FILE            javac's account of each call: --compile-to saves it, and a trace reads it
  --why FILE:LINE           explain what javac decided on that line, and run nothing
  --trace[=text|json]       write the dispatch trace to stderr
  --trace=explain           as text, with an explanation of each call
  --trace=full              the same, with the steps and overloads that decided nothing
  --trace-out FILE          write it to FILE instead
  --trace-libraries         also trace calls made in jars other than the main class's
  --trace-compiler          add what the compiler to wasm does with each traced call (under Node)
  --trace-include PACKAGE   also trace calls made in PACKAGE and beneath it
  --trace-exclude PACKAGE   leave them out
  --language TAG            of explanations and problems: en (the default), zh-Hans or th
  --version, --help
)";

constexpr std::string_view kLatestRelease = "25";

using Mistake = std::runtime_error;

Mistake error(const Sentence& problem) { return Mistake(msg::launch_error({problem.marked()}).plain()); }

// For the rest of the process.
void speak(std::string_view tag) {
  static Language language;
  static const Speaking kSpeaking(language);
  auto named = named_language(tag);
  if (!named) throw error(Sentence(named.error()));
  language = *std::move(named);
}

FileLine source_line(const std::string& place) {
  const size_t colon = place.rfind(':');
  FileLine line{.file = place.substr(0, colon)};
  if (colon == std::string::npos || !CLI::detail::lexical_cast(place.substr(colon + 1), line.number)) {
    throw Mistake(msg::cli_why_needs_place({printable(place)}).plain());
  }
  return line;
}

using Words = std::vector<std::string>;

// A command line, whose @files are read as they are reached. Those among the program's arguments never are.
class Arguments {
 public:
  explicit Arguments(Words words) : words_(std::move(words)) {}

  // What is left, with its first `count` words expanded.
  std::span<const std::string> peek(size_t count) {
    while (expanded_ < std::min(next_ + count, words_.size())) {
      const Words replacement = expansion_of(words_[expanded_]);
      const auto place = words_.erase(words_.begin() + static_cast<ptrdiff_t>(expanded_));
      words_.insert(place, replacement.begin(), replacement.end());
      expanded_ += replacement.size();
    }
    return std::span(words_).subspan(next_);
  }

  void skip(size_t count) { next_ += count; }

 private:
  static Words expansion_of(const std::string& word) {
    // A script's first line gives all of its options as one word.
    if (word.starts_with("--source ")) return split_arguments(word);
    if (!word.starts_with('@') || word == "@") return {word};
    const std::string path = word.substr(1);
    if (path.starts_with('@')) return {path};
    const auto bytes = read_host_file(process::path_from_host(path));
    if (!bytes) throw error(msg::cli_cannot_read({printable(path), printable(describe(bytes.error().code))}));
    return split_arguments(std::string(bytes->begin(), bytes->end()));
  }

  Words words_;
  size_t next_ = 0, expanded_ = 0;
};

// Applies the VM's options, and gives the runner's own. They end at the program's name, or after -m.
Words take_options(Arguments& arguments, const CLI::App& app, Options& options) {
  Words own;
  for (bool names_module = false; !names_module;) {
    if (const auto next = arguments.peek(1); next.empty() || !next.front().starts_with('-')) break;
    const std::string word = arguments.peek(1).front();
    names_module = word == "-m" || word == "--module" || word.starts_with("--module=");
    const std::span<const std::string> words = arguments.peek(word.starts_with("--module=") ? 1 : 2);
    std::expected<size_t, std::string> taken = take_vm_option(words, options);
    if (!taken) throw Mistake(taken.error());
    if (*taken == 0) {
      const CLI::Option* option = app.get_option_no_throw(word.substr(0, word.find('=')));
      if (option == nullptr) throw Mistake(msg::launch_unrecognized_option({printable(word)}).plain());
      taken = option->get_items_expected_min() > 0 && !word.contains('=') && words.size() > 1 ? 2 : 1;
      own.append_range(words.first(*taken));
      // At once, for the mistakes in the options that follow.
      if (option->check_name("--language") && own.back() != "--language") {
        speak(*taken == 2 ? words[1] : word.substr(word.find('=') + 1));
      }
    }
    arguments.skip(*taken);
  }
  return own;
}

std::vector<std::string> split_class_path(std::string_view text) {
  std::vector<std::string> entries;
  for (const auto entry : std::views::split(text, process::path_list_separator())) {
    entries.push_back(process::path_from_host({entry.begin(), entry.end()}));
  }
  return entries;
}

bool has_code_extension(const std::string& path) {
  const std::string extension = CLI::detail::to_lower(std::filesystem::path(path).extension());
  return std::ranges::contains(std::array{".class", ".jar", ".war", ".zip", ".java"}, extension);
}

bool is_kind(const std::string& path, std::filesystem::file_type kind) {
  std::error_code ignored;
  return std::filesystem::status(path, ignored).type() == kind;
}

bool names_a_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored) || path.contains('/') || path == "*" || has_code_extension(path);
}

// Whether the words after a source are more of the program, rather than its arguments.
bool are_more_inputs(std::span<const std::string> paths) {
  const auto is_code = [](const std::string& path) {
    return has_code_extension(path) || path.ends_with("/*") || is_kind(path, std::filesystem::file_type::directory);
  };
  const std::span inputs(paths.begin(), std::ranges::find(paths, "--"));
  if (inputs.empty()) return false;
  if (has_code_extension(inputs.front())) return true;
  return std::ranges::all_of(inputs, names_a_file) &&
         (inputs.size() < paths.size() || std::ranges::any_of(inputs, is_code));
}

void choose_files(CommandLine& line, std::span<const std::string> words, const Words& paths) {
  const auto count = std::ranges::find(words, "--") - words.begin();
  line.files.assign(paths.begin(), paths.begin() + count);
  if (const auto stray = std::ranges::find_if_not(line.files, names_a_file); stray != line.files.end()) {
    throw error(msg::cli_not_a_file({printable(*stray)}));
  }
  if (count < std::ssize(words)) line.options.arguments.assign(words.begin() + count + 1, words.end());
}

void choose_source(CommandLine& line, std::span<const std::string> words, const Words& paths) {
  line.runs_one_source = true;
  line.files = {paths.front()};
  if (words.size() > 1 && words[1] == "--") return choose_files(line, words, paths);
  line.options.arguments.assign(words.begin() + 1, words.end());
  std::copy_if(paths.begin() + 1, paths.end(), std::back_inserter(line.data_files),
               [](const std::string& path) { return is_kind(path, std::filesystem::file_type::regular); });
}

// How the options say that the program is named.
struct Naming {
  std::string module;
  bool is_jar = false, has_class_path = false;
};

// `words` are those after the options.
void choose_program(CommandLine& line, std::span<const std::string> words, const Naming& naming) {
  Options& options = line.options;
  const auto inherit_class_path = [&] {
    const char* inherited = std::getenv("CLASSPATH");
    if (!naming.has_class_path && inherited != nullptr) options.class_path = split_class_path(inherited);
  };
  if (words.empty() && naming.module.empty()) throw error(msg::cli_nothing_to_run());

  if (!naming.is_jar && naming.module.empty()) {
    const Words paths = words | std::views::transform(process::path_from_host) | std::ranges::to<std::vector>();
    const bool is_source =
        paths.front().ends_with(".java") || (!line.release.empty() && !has_code_extension(paths.front()) &&
                                             is_kind(paths.front(), std::filesystem::file_type::regular));
    if (is_source) inherit_class_path();
    const bool is_script = is_source && !has_code_extension(paths.front());
    if (is_script || (is_source && !are_more_inputs(std::span(paths).subspan(1))))
      return choose_source(line, words, paths);
    if (is_source || (!naming.has_class_path && names_a_file(paths.front()))) return choose_files(line, words, paths);
  }
  if (!line.chosen_main.empty()) throw error(msg::cli_main_needs_files());
  if (!line.release.empty()) throw error(msg::cli_source_needs_sources());

  options.arguments.assign(words.begin() + (naming.module.empty() ? 1 : 0), words.end());
  inherit_class_path();
  if (!naming.module.empty()) {
    const size_t slash = naming.module.find('/');
    options.main_module = naming.module.substr(0, slash);
    if (slash != std::string::npos) options.main_class = naming.module.substr(slash + 1);
  } else if (naming.is_jar) {
    options.jar = process::path_from_host(words.front());
    options.class_path.clear();
  } else {
    options.main_class = words.front();
    if (options.class_path.empty()) options.class_path = {"."};
  }
}

bool is_switched_on(const char* variable) {
  const char* value = std::getenv(variable);
  return value && *value && std::string_view(value) != "0";
}

}  // namespace

std::expected<CommandLine, int> parse_command_line(int argc, char** argv) {
  CommandLine line;
  Options& options = line.options;
  options.collect_at_every_allocation = is_switched_on("GLASSJAR_STRESS_GC");
  options.yield_at_every_chance = is_switched_on("GLASSJAR_STRESS_YIELD");
  options.compile_at_first_call = is_switched_on("GLASSJAR_STRESS_JIT");
  use_system_time_zone(options);

  CLI::App app;
  app.allow_non_standard_option_names();
  app.set_help_flag("-h,-help,--help");
  app.set_version_flag("-version,--version");
  const auto add_list = [&](const char* name, std::vector<std::string>& list) {
    return app.add_option(name, list)->allow_extra_args(false);
  };
  std::string class_path, module_path, encoding, trace;
  Naming naming;
  const CLI::Option* has_class_path = app.add_option("-cp,-classpath,--class-path", class_path)->take_last();
  app.add_flag("-jar", naming.is_jar);
  app.add_option("-p,--module-path", module_path)->take_last();
  app.add_option("-m,--module", naming.module);
  app.add_option("--source", line.release);
  app.add_option("-encoding,--encoding", encoding);
  add_list("--mount", line.mounts)->transform(process::path_from_host)->check(CLI::ExistingDirectory);
  app.add_flag("--trace{text}", trace)->check(CLI::IsMember({"text", "explain", "full", "json"}));
  app.add_option("--schedule", options.schedule)->take_last();
  app.add_option("--language")->take_last();
  app.add_option("--main", line.chosen_main);
  app.add_flag("-g", line.debug_information);
  app.add_option("--compile-to", line.compile_to)->transform(process::path_from_host);
  app.add_option("--account", line.account)->transform(process::path_from_host);
  app.add_option_function<std::string>("--why", [&](const std::string& place) { line.why = source_line(place); });
  app.add_option("--trace-out", line.trace_out)->transform(process::path_from_host);
  app.add_flag("--trace-libraries", options.trace_libraries);
  app.add_flag("--trace-compiler", line.traces_compiler);
  add_list("--trace-include", options.trace_include)->delimiter(',');
  add_list("--trace-exclude", options.trace_exclude)->delimiter(',');

  try {
    Arguments arguments({argv + 1, argv + argc});
    app.parse(take_options(arguments, app, options) | std::views::reverse | std::ranges::to<std::vector>());
    if (trace == "json") {
      line.trace = TraceFormat::json;
    } else if (trace == "explain" || line.why) {
      line.trace = TraceFormat::explain;
    } else if (trace == "full") {
      line.trace = TraceFormat::full;
    } else if (trace == "text" || !line.trace_out.empty() || line.traces_compiler) {
      line.trace = TraceFormat::text;
    }
    options.class_path = split_class_path(class_path);
    set_module_path(options, split_class_path(module_path));
    naming.has_class_path = static_cast<bool>(*has_class_path);
    choose_program(line, arguments.peek(0), naming);
    if (line.release == kLatestRelease) line.release.clear();
    if (!encoding.empty()) {
      auto decoder = system_decoder(encoding);
      if (!decoder) throw error(msg::cli_unknown_encoding({printable(encoding)}));
      line.decoder = *std::move(decoder);
    }
    return line;
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", kUsage);
    return std::unexpected(0);
  } catch (const CLI::CallForVersion&) {
    fmt::print("glassjar {} (Java 25)\n", GLASSJAR_VERSION);
    return std::unexpected(0);
  } catch (const Mistake& mistake) {
    fmt::print(stderr, "{}\n{}\n", mistake.what(), msg::cli_see_help().plain());
    return std::unexpected(1);
  }
}

}  // namespace glassjar
