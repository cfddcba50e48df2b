#include "ui/platform/desktop/disk.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>

#include "messages/desktop.h"
#include "text/printable.h"

namespace glassjar::ui {
namespace {

namespace fs = std::filesystem;

// The same limits as the page's.
constexpr size_t kMostFiles = 50'000;
constexpr uintmax_t kMostMegabytes = 256;

using File = std::unique_ptr<FILE, int (*)(FILE*)>;

File open_file(const fs::path& path, const char* mode) { return {std::fopen(path.c_str(), mode), std::fclose}; }

std::error_code last_error() { return {errno, std::generic_category()}; }

std::string cannot_read(const fs::path& path, std::error_code error = last_error()) {
  return msg::desktop_cannot_read({.file = printable(path.string()), .reason = error.message()}).plain();
}

std::string cannot_write(const fs::path& path, std::error_code error = last_error()) {
  return msg::desktop_cannot_write({.file = printable(path.string()), .reason = error.message()}).plain();
}

struct Found {
  fs::path on_disk, shown;
};

// Stops once there are too many.
std::error_code find_files(const fs::path& given, std::vector<Found>& found) {
  std::error_code error;
  const fs::path path = (fs::absolute(given, error) / "").lexically_normal().parent_path();
  if (!fs::is_directory(path, error)) {
    if (!error) found.push_back({path, path.filename()});
    return error;
  }
  for (fs::recursive_directory_iterator entry(path, error), end; entry != end && found.size() <= kMostFiles;
       entry.increment(error)) {
    std::error_code dangling;
    if (entry->is_regular_file(dangling))
      found.push_back({*entry, entry->path().lexically_relative(path.parent_path())});
  }
  return error;
}

}  // namespace

std::expected<std::vector<uint8_t>, std::string> read_file(const fs::path& path) {
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error) return std::unexpected(cannot_read(path, error));
  const File file = open_file(path, "rb");
  std::vector<uint8_t> bytes(size);
  if (!file || std::fread(bytes.data(), 1, size, file.get()) != size) return std::unexpected(cannot_read(path));
  return bytes;
}

Dropped read_dropped(std::span<const fs::path> paths) {
  Dropped dropped;
  std::vector<Found> found;
  for (const fs::path& path : paths) {
    if (const auto error = find_files(path, found)) dropped.unreadable.push_back(cannot_read(path, error));
  }
  uintmax_t total = 0;
  for (const Found& file : found) {
    std::error_code error;
    if (const uintmax_t size = fs::file_size(file.on_disk, error); !error) total += size;
  }
  if (found.size() > kMostFiles || total > kMostMegabytes << 20) {
    const std::string files = fmt::format("{}", fmt::group_digits(kMostFiles));
    return {.unreadable = {msg::desktop_too_much({.files = files, .megabytes = kMostMegabytes}).plain()}};
  }
  for (const auto& [on_disk, shown] : found) {
    if (auto bytes = read_file(on_disk)) {
      dropped.files.push_back({shown, std::move(*bytes)});
    } else {
      dropped.unreadable.push_back(bytes.error());
    }
  }
  return dropped;
}

std::expected<fs::path, std::string> save_new_file(const fs::path& name, std::span<const uint8_t> bytes) {
  for (int copy = 1;; ++copy) {
    const fs::path path =
        fs::absolute(copy == 1 ? name.filename().string()
                               : fmt::format("{} ({}){}", name.stem().string(), copy, name.extension().string()));
    const File file = open_file(path, "wbx");
    if (!file && errno == EEXIST) continue;
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
      return std::unexpected(cannot_write(path));
    }
    return path;
  }
}

}  // namespace glassjar::ui
