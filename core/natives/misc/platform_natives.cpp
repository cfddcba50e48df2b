// The machine as a program sees it: the same Linux, whatever the host.
#include <algorithm>

#include "files/file_system.h"
#include "natives/natives.h"
#include "runtime/java_call.h"
#include "runtime/strings.h"

namespace glassjar {
namespace {

// More than one, so that parallel code takes its parallel paths.
constexpr int32_t kProcessors = 2;
constexpr int64_t kUserId = 1000;
// Any number but 0 fixes the order of Set.of and Map.of.
constexpr int64_t kCollectionSeed = 0x676C6173736A6172;

constexpr std::array<std::string_view, 32> kSignals = {
    "",     "HUP",  "INT",  "QUIT", "ILL",    "TRAP",   "ABRT",  "BUS",  "FPE",  "KILL", "USR1",
    "SEGV", "USR2", "PIPE", "ALRM", "TERM",   "STKFLT", "CHLD",  "CONT", "STOP", "TSTP", "TTIN",
    "TTOU", "URG",  "XCPU", "XFSZ", "VTALRM", "PROF",   "WINCH", "IO",   "PWR",  "SYS"};

using Properties = std::vector<std::pair<std::string, std::string>>;

Object platform_properties(Runtime& runtime) {
  const Properties values = {{"display_language", "en"},
                             {"format_language", "en"},
                             {"file_separator", "/"},
                             {"path_separator", ":"},
                             {"line_separator", "\n"},
                             {"java_io_tmpdir", std::string(FileSystem::kTemporaryFolder)},
                             {"native_encoding", "UTF-8"},
                             {"sun_jnu_encoding", "UTF-8"},
                             {"os_name", "Linux"},
                             {"os_arch", "amd64"},
                             {"os_version", "6.1"},
                             {"sun_arch_data_model", "64"},
                             {"sun_cpu_endian", "little"},
                             {"sun_io_unicode_encoding", "UnicodeLittle"},
                             {"user_dir", runtime.files.working_folder()},
                             {"user_home", runtime.files.working_folder()},
                             {"user_name", std::string(FileSystem::kUserName)}};
  const Class& raw = *runtime.classes.boot_loader().find("jdk/internal/util/SystemProps$Raw");
  const Object array = new_array(runtime, *runtime.known.string, get_static<int32_t>(runtime, raw, "FIXED_LENGTH"));
  for (const auto& [name, value] : values) {
    array.set_at(get_static<int32_t>(runtime, raw, fmt::format("_{}_NDX", name)), new_string_from_utf8(runtime, value));
  }
  return array;
}

Object vm_properties(Runtime& runtime) {
  const Options& options = runtime.options;
  const std::string home(FileSystem::kJavaHome);
  std::string command = options.jar.empty() ? options.main_class : options.jar;
  for (const std::string& argument : options.arguments) command += " " + argument;
  std::string class_path = options.jar;
  for (const std::string& entry :
       options.jar.empty() ? std::span(options.class_path) : std::span<const std::string>{}) {
    class_path += (&entry == options.class_path.data() ? "" : ":") + entry;
  }
  Properties values = {{"java.home", home},
                       {"java.class.path", class_path},
                       {"sun.java.command", command},
                       {"sun.java.launcher", "SUN_STANDARD"},
                       {"sun.boot.library.path", home + "/lib"},
                       {"java.library.path", ""},
                       {"jdk.debug", "release"},
                       {"java.vm.name", "Glassjar"},
                       {"java.vm.vendor", "Glassjar"},
                       {"java.vm.version", "25"},
                       {"java.vm.info", "interpreted mode"},
                       {"java.vm.specification.name", "Java Virtual Machine Specification"},
                       {"java.vm.specification.vendor", "Oracle Corporation"},
                       {"java.vm.specification.version", "25"},
                       {"java.awt.headless", "true"},
                       // The library then maps only the image's index, and reads the rest by position.
                       {"jdk.image.use.jvm.map", "false"},
                       {"jdk.image.map.all", "false"}};
  values.append_range(options.properties);
  std::vector<std::string> flat;
  for (const auto& [name, value] : values) flat.insert(flat.end(), {name, value});
  return new_string_array(runtime, flat);
}

Object runtime_arguments(Runtime& runtime) {
  std::vector<std::string> arguments = runtime.options.assertion_flags;
  for (const auto& [name, value] : runtime.options.properties) arguments.push_back(fmt::format("-D{}={}", name, value));
  return new_string_array(runtime, arguments);
}

// No signal comes from outside, so this is only for Signal.raise.
struct SignalHandlers {
  std::array<int64_t, kSignals.size()> handlers{};
};

void add_signal_natives(NativeTable& natives) {
  natives.add("jdk/internal/misc/Signal.findSignal0(Ljava/lang/String;)I", [](NonNull name) {
    const auto found = std::ranges::find(kSignals.begin() + 1, kSignals.end(), text_of(name));
    return found == kSignals.end() ? -1 : static_cast<int32_t>(found - kSignals.begin());
  });
  natives.add("jdk/internal/misc/Signal.handle0(IJ)J",
              [](Runtime& runtime, int32_t signal, int64_t handler) -> int64_t {
                if (signal <= 0 || signal >= std::ssize(kSignals)) return -1;
                return std::exchange(runtime.state<SignalHandlers>().handlers[signal], handler);
              });
  natives.add("jdk/internal/misc/Signal.raise0(I)V", [](Thread& thread, int32_t signal) {
    return call_java(thread, "jdk/internal/misc/Signal.dispatch(I)V", {signal});
  });
}

}  // namespace

void add_platform_natives(NativeTable& natives) {
  natives.add("jdk/internal/util/SystemProps$Raw.platformProperties()[Ljava/lang/String;",
              [](Runtime& runtime) { return platform_properties(runtime); });
  for (const std::string_view owner : {"jdk/internal/util/SystemProps$Raw", "java/lang/GlassjarStandby"}) {
    natives.add(fmt::format("{}.vmProperties()[Ljava/lang/String;", owner),
                [](Runtime& runtime) { return vm_properties(runtime); });
  }
  natives.add("java/lang/Runtime.availableProcessors()I", [] { return kProcessors; });
  natives.add_no_op("jdk/internal/misc/VM.initialize()V");
  natives.add("jdk/internal/misc/VM.getRuntimeArguments()[Ljava/lang/String;",
              [](Runtime& runtime) { return runtime_arguments(runtime); });
  for (const std::string_view name : {"getuid", "geteuid", "getgid", "getegid"}) {
    natives.add(fmt::format("jdk/internal/misc/VM.{}()J", name), [] { return kUserId; });
  }
  natives.add("jdk/internal/vm/VMSupport.getVMTemporaryDirectory()Ljava/lang/String;",
              [](Runtime& runtime) { return new_string(runtime, FileSystem::kTemporaryFolder); });
  natives.add("jdk/internal/misc/PreviewFeatures.isPreviewEnabled()Z", [] { return true; });
  natives.add("jdk/internal/vm/ForeignLinkerSupport.isSupported0()Z", [] { return false; });
  natives.add("jdk/internal/platform/CgroupMetrics.isUseContainerSupport()Z", [] { return false; });
  add_signal_natives(natives);

  // There is no archive of shared classes, so there is nothing to take from one.
  natives.add("jdk/internal/misc/CDS.getCDSConfigStatus()I", [] { return 0; });
  natives.add("jdk/internal/misc/CDS.needsClassInitBarrier0(Ljava/lang/Class;)Z", [] { return false; });
  natives.add_no_op("jdk/internal/misc/CDS.initializeFromArchive(Ljava/lang/Class;)V");
  natives.add("jdk/internal/misc/CDS.getRandomSeedForDumping()J", [] { return kCollectionSeed; });

  // The library's counters work, but no other process can read them.
  natives.add_no_op("jdk/internal/perf/Perf.registerNatives()V");
  natives.add("jdk/internal/perf/Perf.createLong(Ljava/lang/String;IIJ)Ljava/nio/ByteBuffer;", [](Thread& thread) {
    return call_java(thread, "java/nio/ByteBuffer.allocate(I)Ljava/nio/ByteBuffer;", {int32_t{sizeof(int64_t)}});
  });
  natives.add("jdk/internal/perf/Perf.highResCounter()J",
              [](Runtime& runtime) { return runtime.host.monotonic_nanos(); });
  natives.add("jdk/internal/perf/Perf.highResFrequency()J", [] { return int64_t{1'000'000'000}; });
}

}  // namespace glassjar
