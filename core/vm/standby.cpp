#include "vm/standby.h"

#include <algorithm>
#include <stdexcept>

#include "file_system/file_system.h"
#include "runtime/objects/object.h"
#include "runtime/objects/strings.h"

namespace glassjar {
namespace {

using namespace std::string_view_literals;

constexpr std::pair<std::string_view, std::string_view> kRehearsalClasses[] = {
#include "rehearsal_classes.inc"
};
constexpr std::string_view kRehearsalFolder = "/.rehearsal";

// The first words of the class library's packages, and of the properties that it reads as it boots.
constexpr std::array kLibraryWords = {"file"sv, "java"sv,   "javax"sv, "jdk"sv,    "line"sv, "native"sv, "os"sv,
                                      "path"sv, "stderr"sv, "stdin"sv, "stdout"sv, "sun"sv,  "user"sv};

struct Standby {
  bool has_program = true;
  Thread* waiting = nullptr;
};

std::string rehearsal_file(std::string_view name) { return fmt::format("{}/{}", kRehearsalFolder, name); }

bool may_name_library(std::string_view name) {
  return name.empty() || std::ranges::contains(kLibraryWords, name.substr(0, name.find('.')));
}

bool may_assert_in_library(std::string_view flag) {
  const size_t colon = flag.find(':');
  return colon == std::string_view::npos ? flag != "-ea" && flag != "-da" : may_name_library(flag.substr(colon + 1));
}

const Class& library_class(Runtime& runtime, std::string_view name) {
  return *runtime.classes.boot_loader().find(name);
}

// The library copies these into fields as it boots.
void replace_cached_settings(Runtime& runtime, Object folder) {
  const Class& properties = library_class(runtime, "jdk/internal/util/StaticProperty");
  set_static(runtime, properties, "USER_DIR", folder);
  set_static(runtime, properties, "USER_HOME", folder);
  get_static<Object>(runtime, library_class(runtime, "java/io/File"), "FS").set("userDir", folder);

  const std::string& path = runtime.files.working_folder();
  const Object bytes = new_byte_array(runtime, {reinterpret_cast<const uint8_t*>(path.data()), path.size()});
  get_static<Object>(runtime, library_class(runtime, "sun/nio/fs/DefaultFileSystemProvider"), "INSTANCE")
      .get<Object>("theFileSystem")
      .set("defaultDirectory", bytes);

  set_static(runtime, library_class(runtime, "jdk/internal/misc/VM"), "directMemory",
             static_cast<int64_t>(runtime.heap.max_bytes()));
}

Result<> await_program(Thread& thread) {
  auto& standby = thread.runtime.state<Standby>();
  if (standby.has_program) return {};
  standby.waiting = &thread;
  return thread.runtime.scheduler.block(thread, Pause::program);
}

}  // namespace

void add_standby_natives(NativeTable& natives) {
  natives.add("java/lang/GlassjarStandby.hasProgram()Z",
              [](Runtime& runtime) { return runtime.state<Standby>().has_program; });
  natives.add("java/lang/GlassjarStandby.awaitProgram()V", [](Thread& thread) { return await_program(thread); });
  natives.add("java/lang/GlassjarStandby.rehearsalFolder()Ljava/lang/String;",
              [](Runtime& runtime) { return new_string(runtime, kRehearsalFolder); });
  natives.add("java/lang/GlassjarStandby.workingFolder()Ljava/lang/String;",
              [](Runtime& runtime) { return new_string_from_utf8(runtime, runtime.files.working_folder()); });
  natives.add("java/lang/GlassjarStandby.savedProperties()Ljava/util/Map;", [](Runtime& runtime) {
    return get_static<Object>(runtime, library_class(runtime, "jdk/internal/misc/VM"), "savedProps");
  });
  natives.add("java/lang/GlassjarStandby.replaceCachedSettings(Ljava/lang/String;)V",
              [](Runtime& runtime, Object folder) { replace_cached_settings(runtime, folder); });
}

void begin_standby(Runtime& runtime) {
  runtime.state<Standby>().has_program = false;
  runtime.heap.postpone_reservation();
  for (const auto& [name, bytes] : kRehearsalClasses) {
    runtime.files.add_file(rehearsal_file(name), {bytes.begin(), bytes.end()}).value();
  }
}

void settle_standby(Runtime& runtime) {
  if (runtime.state<Standby>().waiting == nullptr) throw std::logic_error("the VM failed to boot ahead");
  for (const auto& [name, bytes] : kRehearsalClasses) runtime.files.remove_file(rehearsal_file(name)).value();
  runtime.files.remove_folder(kRehearsalFolder).value();
}

void replace_cached_folder(Runtime& runtime) {
  replace_cached_settings(runtime, new_string_from_utf8(runtime, runtime.files.working_folder()));
}

bool can_resume(Runtime& runtime, const Options& options) {
  return runtime.state<Standby>().waiting != nullptr && options.allow_resuming && options.module_flags.empty() &&
         options.main_module.empty() && !options.log_class_loading && runtime.heap.suits(options.max_heap_bytes) &&
         options.stack_bytes == runtime.options.stack_bytes &&
         std::ranges::none_of(options.properties | std::views::keys, may_name_library) &&
         std::ranges::none_of(options.assertion_flags, may_assert_in_library) &&
         std::ranges::none_of(options.trace_include, may_name_library);
}

void resume(Runtime& runtime, Options options) {
  runtime.heap.set_max_bytes(options.max_heap_bytes);
  runtime.options = std::move(options);
  auto& standby = runtime.state<Standby>();
  standby.has_program = true;
  runtime.scheduler.wake(*std::exchange(standby.waiting, nullptr));
}

}  // namespace glassjar
