#include "support/test_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace glassjar {

std::string source_path(std::string_view relative) { return fmt::format("{}/{}", SOURCE_DIR, relative); }
std::string build_path(std::string_view relative) { return fmt::format("{}/{}", BUILD_DIR, relative); }
std::string fixture_path(std::string_view relative) { return fmt::format("{}/tests/fixtures/{}", BUILD_DIR, relative); }
std::string jdk_path(std::string_view relative) { return fmt::format("{}/{}", JDK_HOME, relative); }

std::string read_text(const std::string& path) {
  std::string text(std::filesystem::file_size(path), '\0');
  std::ifstream file(path, std::ios::binary);
  file.exceptions(std::ios::failbit);
  file.read(text.data(), std::ssize(text));
  return text;
}

std::vector<uint8_t> read_bytes(const std::string& path) {
  const std::string text = read_text(path);
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  return {bytes, bytes + text.size()};
}

std::vector<std::string> files_beneath(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) paths.push_back(entry.path().lexically_relative(folder));
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace glassjar
