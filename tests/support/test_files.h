#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace glassjar {

// Host paths beneath the repository, this preset's build folder, the compiled fixtures and the toolchain's JDK.
std::string source_path(std::string_view relative);
std::string build_path(std::string_view relative);
std::string fixture_path(std::string_view relative);
std::string jdk_path(std::string_view relative);

// Both throw, and so fail the test, when the file cannot be read.
std::vector<uint8_t> read_bytes(const std::string& path);
std::string read_text(const std::string& path);

// The paths of the regular files beneath a folder, relative to it and sorted.
std::vector<std::string> files_beneath(const std::string& folder);

}  // namespace glassjar
