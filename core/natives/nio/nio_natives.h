#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "natives/native_table.h"

namespace glassjar {

// The parts of `add_nio_natives`.
void add_channel_natives(NativeTable& natives);
void add_file_attribute_natives(NativeTable& natives);
void add_path_natives(NativeTable& natives);
void add_pipe_natives(NativeTable& natives);
void add_watch_natives(NativeTable& natives);

// java.nio.file passes text down as C strings in native memory, and takes it back as byte arrays.
std::string c_string_at(Runtime& runtime, int64_t address);
Object new_text_bytes(Runtime& runtime, std::string_view text);
// The path of a call such as openat, which starts from an open folder. Raises UnixException.
Result<std::string> path_from(Thread& thread, int32_t folder_descriptor, int64_t address);

// The descriptors of the reading and the writing end.
Result<std::pair<int32_t, int32_t>> open_pipe(Runtime& runtime, bool blocks);

}  // namespace glassjar
