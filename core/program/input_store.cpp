#include "program/input_store.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/try.h"
#include "file_system/path.h"
#include "messages/inputs.h"
#include "program/source_encoding.h"
#include "text/printable.h"

namespace glassjar {
namespace {

constexpr uint64_t megabytes(uint64_t bytes) { return bytes >> 20; }

template <typename T>
Outcome<T> in_words(FileResult<T> result) {
  return std::move(result).transform_error([](const FileError& error) {
    const bool is_full = error.code == Errno::no_space || error.code == Errno::too_large;
    return is_full ? flaw(msg::inputs_no_room, megabytes(FileSystem::kMaxBytes), FileSystem::kMaxFiles).error()
                   : flaw(msg::inputs_unusable, std::string(describe(error.code))).error();
  });
}

// Nothing when they do not fit. A plain sum could overflow.
std::optional<uint64_t> room_after(std::span<const ZipArchive::Entry> entries, uint64_t room) {
  for (const ZipArchive::Entry& entry : entries) {
    if (entry.size > room) return std::nullopt;
    room -= entry.size;
  }
  return room;
}

}  // namespace

Outcome<> check_size(Limited kind, uint64_t bytes) {
  const auto check = [&](uint64_t most, auto refusal) {
    return bytes > most ? flaw(refusal, megabytes(most)) : Outcome<>();
  };
  switch (kind) {
    case Limited::class_file: return check(input_limits::kClassBytes, msg::inputs_class_too_large);
    case Limited::source: return check(input_limits::kSourceBytes, msg::inputs_source_too_large);
    case Limited::archive: return check(input_limits::kArchiveBytes, msg::inputs_archive_too_large);
  }
  std::unreachable();
}

std::string name_in_archive(std::string_view entry, std::string_view archive) {
  return msg::inputs_in_archive({.entry = printable(entry), .archive = printable(archive)}).plain();
}

std::string InputStore::shown(std::string_view path) const {
  const std::string prefix = join_path(home_, "");
  return std::string(path.starts_with(prefix) ? path.substr(prefix.size()) : path);
}

std::string InputStore::spare_path(std::string_view name) {
  std::string path = fmt::format("/inputs/{}/{}", ++spare_paths_, name);
  std::ranges::replace(path, ':', '_');  // which would end its entry on the class path
  return path;
}

Outcome<FileStatus> InputStore::status(const std::string& path) const { return in_words(files_.status(path)); }

Outcome<std::vector<std::string>> InputStore::list(const std::string& path) const {
  return in_words(files_.list(path));
}

Outcome<SharedBytes> InputStore::read(const std::string& path, Limited kind) const {
  TRY(check_size(kind, TRY(status(path)).size));
  return in_words(files_.read_file(path));
}

Outcome<SharedBytes> InputStore::read_source(const std::string& path) const {
  std::optional<SharedBytes> text = plain_utf8(TRY(read(path, Limited::source)), decoder_);
  if (!text) return flaw(msg::inputs_other_encoding, printable(decoder_.name));
  return *std::move(text);
}

Outcome<> InputStore::write(const std::string& path, SharedBytes bytes) const {
  return in_words(files_.add_file(path, std::move(bytes)));
}

Outcome<ZipArchive> InputStore::open_archive(const std::string& path) {
  ZipArchive archive = TRY(ZipArchive::open(TRY(read(path, Limited::archive)), entries_left_, decoder_));
  entries_left_ -= archive.entries().size();
  return archive;
}

Outcome<ZipArchive> InputStore::reopen_archive(const std::string& path) const {
  return ZipArchive::open(TRY(in_words(files_.read_file(path))), input_limits::kArchiveEntries, decoder_);
}

Outcome<> InputStore::reserve_unpacking(std::span<const ZipArchive::Entry> entries) {
  if (entries.size() > unpacked_files_left_) {
    return flaw(msg::inputs_too_many_files, input_limits::kUnpackedFiles);
  }
  if (!room_after(entries, files_.free_bytes())) {
    return flaw(msg::inputs_unpacked_too_large, megabytes(FileSystem::kMaxBytes));
  }
  const auto is_too_deep = [](const ZipArchive::Entry& entry) {
    return std::cmp_greater(std::ranges::count(entry.name, '/'), input_limits::kFoldersInEntryName);
  };
  if (std::ranges::any_of(entries, is_too_deep)) {
    return flaw(msg::inputs_too_deep, input_limits::kFoldersInEntryName);
  }
  unpacked_files_left_ -= entries.size();
  return {};
}

Outcome<> InputStore::reserve_classes(std::span<const ZipArchive::Entry> entries) {
  const std::optional<uint64_t> left = room_after(entries, class_bytes_left_);
  if (!left) {
    return flaw(msg::inputs_classes_too_large, megabytes(input_limits::kBytesOfClassesInJars));
  }
  class_bytes_left_ = *left;
  return {};
}

Outcome<std::string> InputStore::unpack(ZipArchive& archive, const ZipArchive::Entry& entry,
                                        const std::string& folder) const {
  std::string path = normal_path(join_path(folder, entry.name));
  if (!is_within(path, folder)) return flaw(msg::inputs_leads_out);
  TRY(write(path, TRY(archive.read(entry))));
  return path;
}

void InputStore::report(const std::string& file, const Outcome<>& outcome) {
  if (!outcome) problems_.push_back({file, outcome.error()(printable(file)).plain()});
}

}  // namespace glassjar
