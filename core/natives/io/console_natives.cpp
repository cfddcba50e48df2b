// The terminal behind System.console().
#include "natives/io/io_natives.h"

namespace glassjar {

void add_console_natives(NativeTable& natives) {
  natives.add("java/io/Console.istty()Z", [](Runtime& runtime) { return runtime.host.is_terminal(); });
  natives.add("jdk/internal/io/JdkConsoleImpl.echo(Z)Z",
              [](Runtime& runtime, bool on) { return runtime.host.set_echo(on); });
}

}  // namespace glassjar
