#include "natives/io/io_natives.h"

#include "natives/natives.h"

namespace glassjar {

void add_io_natives(NativeTable& natives) {
  add_console_natives(natives);
  add_file_natives(natives);
  add_file_stream_natives(natives);
  add_preferences_natives(natives);
  add_process_natives(natives);
}

}  // namespace glassjar
