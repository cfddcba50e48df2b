#include "launch/vm_options.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

#include "base/try.h"
#include "messages/launch.h"
#include "text/printable.h"

namespace glassjar {
namespace {

using namespace std::string_view_literals;

template <typename T = void>
using Checked = std::expected<T, std::string>;

// Each takes a value, after "=" or as the next word.
constexpr std::array kModuleOptions = {"--add-exports"sv,  "--add-modules"sv,          "--add-opens"sv,
                                       "--add-reads"sv,    "--enable-native-access"sv, "--illegal-native-access"sv,
                                       "--limit-modules"sv};

constexpr std::string_view kModulePath = "--module-path=";

// These ask for what Glassjar does anyway, or choose among HotSpot's parts.
constexpr std::array kWithoutEffect = {"--enable-preview"sv, "-client"sv,
                                       "-server"sv,          "-Xbatch"sv,
                                       "-Xmixed"sv,          "-Xrs"sv,
                                       "-Xshare:on"sv,       "-Xverify:all"sv,
                                       "-Xverify:remote"sv,  "-XX:+ShowCodeDetailsInExceptionMessages"sv};

// How the -XX flags begin that change what a program sees, or ask for a report. The hundreds of others only tune.
constexpr std::array kFlagsThatDoNotOnlyTune = {"AbortVMOn"sv,
                                                "BytecodeVerification"sv,
                                                "CrashOnOutOfMemoryError"sv,
                                                "ExitOnOutOfMemoryError"sv,
                                                "Flags"sv,
                                                "FlightRecorder"sv,
                                                "hashCode"sv,
                                                "Log"sv,
                                                "MaxJavaStackTraceDepth"sv,
                                                "OnError"sv,
                                                "OnOutOfMemoryError"sv,
                                                "Print"sv,
                                                "ShowCodeDetailsInExceptionMessages"sv,
                                                "ShowHiddenFrames"sv,
                                                "StackTraceInThrowable"sv,
                                                "StartFlightRecording"sv,
                                                "VMOptionsFile"sv};

constexpr std::pair<std::string_view, std::string_view> kAssertionFlags[] = {{"-enableassertions", "-ea"},
                                                                             {"-disableassertions", "-da"},
                                                                             {"-enablesystemassertions", "-esa"},
                                                                             {"-disablesystemassertions", "-dsa"}};

struct SizeRange {
  uint64_t least, most;
  Message (*refusal)(const std::string& flag);
};
constexpr SizeRange kAnySize{1, UINT64_MAX,
                             [](const std::string& flag) { return msg::launch_size_not_number({flag}); }};
constexpr SizeRange kHeapSizes{2 << 20, UINT64_MAX,
                               [](const std::string& flag) { return msg::launch_heap_size({flag}); }};
constexpr SizeRange kStackSizes{128 << 10, 1 << 30,
                                [](const std::string& flag) { return msg::launch_stack_size({flag}); }};

std::unexpected<std::string> unrecognized(std::string_view option) {
  return std::unexpected(msg::launch_unrecognized_option({printable(option)}).plain());
}

// `text` is the end of `flag`, such as "64m".
Checked<uint64_t> size_in(std::string_view flag, std::string_view text, const SizeRange& range, uint64_t unit = 1) {
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  std::string_view suffix = text.substr(end - text.data());
  if (const size_t place = suffix.empty() ? std::string_view::npos : "kKmMgGtT"sv.find(suffix.front());
      place != std::string_view::npos) {
    unit <<= 10 * ((place / 2) + 1);
    suffix.remove_prefix(1);
  }
  const bool is_number = error == std::errc() && (suffix.empty() || suffix == "b" || suffix == "B");
  if (is_number && number <= range.most / unit && number * unit >= range.least) return number * unit;
  return std::unexpected(range.refusal(printable(flag)).plain());
}

// "-XX:+Name", "-XX:-Name" or "-XX:Name=value".
Checked<> apply_xx_flag(std::string_view flag, Options& options) {
  const std::string_view setting = flag.substr("-XX:"sv.size());
  const bool is_switch = setting.starts_with('+') || setting.starts_with('-');
  const size_t equals = setting.find('=');
  const std::string_view name = is_switch ? setting.substr(1) : setting.substr(0, equals);
  if (std::ranges::any_of(kFlagsThatDoNotOnlyTune, [&](std::string_view start) { return name.starts_with(start); })) {
    return std::unexpected(msg::launch_unsupported_flag({printable(flag)}).plain());
  }
  if (name.empty() || is_switch == (equals != std::string_view::npos)) return unrecognized(flag);
  if (is_switch) return {};

  const std::string_view value = setting.substr(equals + 1);
  if (name == "MaxHeapSize") {
    options.max_heap_bytes = TRY(size_in(flag, value, kHeapSizes));
  } else if (name == "ThreadStackSize" && value != "0") {
    options.stack_bytes = static_cast<uint32_t>(TRY(size_in(flag, value, kStackSizes, 1024)));
  } else if (name == "MaxDirectMemorySize") {
    const uint64_t bytes = TRY(size_in(flag, value, {0, INT64_MAX, kAnySize.refusal}));
    options.properties.emplace_back("sun.nio.MaxDirectMemorySize", fmt::to_string(bytes));
  } else if (name == "AutoBoxCacheMax") {
    options.properties.emplace_back("java.lang.Integer.IntegerCache.high", value);
  }
  return {};
}

Checked<> apply_x_flag(std::string_view flag, Options& options) {
  const std::string_view size = flag.substr(std::min("-Xmx"sv.size(), flag.size()));
  if (flag.starts_with("-XX:")) return apply_xx_flag(flag, options);
  if (flag.starts_with("-Xmx")) {
    options.max_heap_bytes = TRY(size_in(flag, size, kHeapSizes));
  } else if (flag.starts_with("-Xss")) {
    options.stack_bytes = static_cast<uint32_t>(TRY(size_in(flag, size, kStackSizes)));
  } else if (flag.starts_with("-Xms") || flag.starts_with("-Xmn")) {
    TRY(size_in(flag, size, kAnySize));  // the heap grows on demand
  } else if (flag == "-Xshare:off" || flag == "-Xshare:auto") {
    options.allow_resuming = flag != "-Xshare:off";
  } else if (flag == "-Xint") {
    options.compile = false;
  } else if (flag == "-Xlog:jit" || flag == "-Xlog:jit=debug") {
    options.compiler_log = flag == "-Xlog:jit" ? CompilerLog::summary : CompilerLog::decisions;
  } else {
    return unrecognized(flag);
  }
  return {};
}

bool add_assertion_flag(std::string_view flag, Options& options) {
  const std::string_view name = flag.substr(0, flag.find(':'));
  for (const auto& [long_name, short_name] : kAssertionFlags) {
    if (name != long_name && name != short_name) continue;
    options.assertion_flags.push_back(fmt::format("{}{}", short_name, flag.substr(name.size())));
    return true;
  }
  return false;
}

}  // namespace

Checked<size_t> take_vm_option(std::span<const std::string> words, Options& options) {
  const std::string_view word = words.front();
  const size_t equals = word.find('=');
  const std::string_view name = word.substr(0, equals);
  const std::string_view value = equals == std::string_view::npos ? "" : word.substr(equals + 1);

  if (std::ranges::contains(kModuleOptions, name)) {
    const bool takes_next = name == word && words.size() > 1;
    const std::string_view given = takes_next ? words[1] : value;
    if (given.empty() || given.starts_with('-'))
      return std::unexpected(msg::launch_option_needs_value({printable(name)}).plain());
    options.module_flags.push_back(fmt::format("{}={}", name, given));
    return takes_next ? 2 : 1;
  }
  if (std::ranges::contains(kWithoutEffect, word) || add_assertion_flag(word, options)) return 1;
  if (name.starts_with("-D") && name != "-D") {
    options.properties.emplace_back(name.substr(2), value);
  } else if (name == "--sun-misc-unsafe-memory-access") {
    options.properties.emplace_back("sun.misc.unsafe.memory.access", value);
  } else if (word == "-verbose" || word == "-verbose:class") {
    options.log_class_loading = true;
  } else if (word.starts_with("-X")) {
    TRY(apply_x_flag(word, options));
  } else {
    return 0;
  }
  return 1;
}

Checked<> apply_vm_options(std::span<const std::string> words, Options& options) {
  while (!words.empty()) {
    const size_t taken = TRY(take_vm_option(words, options));
    if (taken == 0) return unrecognized(words.front());
    words = words.subspan(taken);
  }
  return {};
}

std::vector<std::string> module_path_of(const Options& options) {
  std::vector<std::string> entries;
  for (const std::string_view flag : options.module_flags) {
    if (!flag.starts_with(kModulePath)) continue;
    for (const auto entry : std::views::split(flag.substr(kModulePath.size()), ':'))
      entries.emplace_back(std::string_view(entry));
  }
  return entries;
}

void set_module_path(Options& options, std::span<const std::string> entries) {
  std::erase_if(options.module_flags, [](const std::string& flag) { return flag.starts_with(kModulePath); });
  if (!entries.empty()) options.module_flags.push_back(fmt::format("{}{}", kModulePath, fmt::join(entries, ":")));
}

}  // namespace glassjar
