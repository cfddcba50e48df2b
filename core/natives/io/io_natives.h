#pragma once

#include "natives/native_table.h"

// The parts of `add_io_natives`.
namespace glassjar {

void add_console_natives(NativeTable& natives);
void add_file_natives(NativeTable& natives);
void add_file_stream_natives(NativeTable& natives);
void add_preferences_natives(NativeTable& natives);
void add_process_natives(NativeTable& natives);

}  // namespace glassjar
