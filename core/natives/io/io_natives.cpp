#include "natives/io/io_natives.h"

#include <array>

#include "natives/io/transfer.h"
#include "natives/natives.h"
#include "runtime/strings.h"

namespace glassjar {
namespace {

void add_console_natives(NativeTable& natives) {
  natives.add("java/io/Console.istty()Z", [](Runtime& runtime) { return runtime.host.is_terminal(); });
  natives.add("jdk/internal/io/JdkConsoleImpl.echo(Z)Z",
              [](Runtime& runtime, bool on) { return runtime.host.set_echo(on); });
}

// A run does not depend on where it takes place. The property user.timezone chooses another zone.
void add_time_zone_natives(NativeTable& natives) {
  natives.add("java/util/TimeZone.getSystemTimeZoneID(Ljava/lang/String;)Ljava/lang/String;",
              [](Runtime& runtime) { return new_string(runtime, "Etc/UTC"); });
  natives.add("java/util/TimeZone.getSystemGMTOffsetID()Ljava/lang/String;",
              [](Runtime& runtime) { return new_string(runtime, "GMT"); });
}

void add_preferences_natives(NativeTable& natives) {
  // No other process can hold the lock, so opening the file takes it. Gives the descriptor and errno.
  natives.add(
      "java/util/prefs/FileSystemPreferences.lockFile0(Ljava/lang/String;IZ)[I",
      [](Runtime& runtime, NonNull path, int32_t permissions, bool shared) {
        const FileResult<int> descriptor = runtime.files.open(
            utf8_of(path),
            {.read = shared, .write = !shared, .create = !shared, .permissions = static_cast<uint32_t>(permissions)});
        const Object pair = new_array(runtime, runtime.primitive('I'), 2);
        std::ranges::copy(std::array{descriptor.value_or(0), errno_of(descriptor)}, pair.elements<int32_t>().begin());
        return pair;
      });
  natives.add("java/util/prefs/FileSystemPreferences.unlockFile0(I)I",
              [](Runtime& runtime, int32_t descriptor) { return errno_of(close_descriptor(runtime, descriptor)); });
  natives.add("java/util/prefs/FileSystemPreferences.chmod(Ljava/lang/String;I)I",
              [](Runtime& runtime, NonNull path, int32_t permissions) {
                return errno_of(runtime.files.change(utf8_of(path), {.permissions = permissions}));
              });
}

}  // namespace

void add_io_natives(NativeTable& natives) {
  add_console_natives(natives);
  add_file_natives(natives);
  add_file_stream_natives(natives);
  add_preferences_natives(natives);
  add_process_natives(natives);
  add_time_zone_natives(natives);
}

}  // namespace glassjar
