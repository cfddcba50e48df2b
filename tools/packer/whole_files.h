#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

// For the build's own programs. Both throw when they fail.
namespace glassjar {

std::vector<uint8_t> read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::span<const uint8_t> bytes);

}  // namespace glassjar
