#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "file_system/file_system.h"
#include "program/flaw.h"
#include "program/inputs.h"
#include "program/limits.h"
#include "program/zip_archive.h"

namespace glassjar {

// The kinds of file whose size is limited.
enum class Limited : uint8_t { class_file, source, archive };

// The file system as the inputs use it: within their limits, and with failures in words.
class InputStore {
 public:
  InputStore(FileSystem& files, TextDecoder decoder)
      : files_(files), decoder_(std::move(decoder)), home_(files.working_folder()) {}

  [[nodiscard]] FileSystem& files() const { return files_; }
  // The working folder, as it was when the inputs came.
  [[nodiscard]] const std::string& home() const { return home_; }
  // As the person would write it.
  [[nodiscard]] std::string shown(std::string_view path) const;
  // A new path, for what cannot be used where it lies.
  std::string spare_path(std::string_view name);

  Outcome<FileStatus> status(const std::string& path) const;
  Outcome<std::vector<std::string>> list(const std::string& path) const;
  Outcome<SharedBytes> read(const std::string& path, Limited kind) const;
  // In UTF-8, if its encoding is known.
  Outcome<SharedBytes> read_source(const std::string& path) const;
  Outcome<> write(const std::string& path, SharedBytes bytes) const;

  // Counts the archive's entries against the limit.
  Outcome<ZipArchive> open_archive(const std::string& path);
  // For an archive that has been counted.
  Outcome<ZipArchive> reopen_archive(const std::string& path) const;
  // These two judge from the table of contents, before any time is spent on unpacking.
  Outcome<> reserve_unpacking(std::span<const ZipArchive::Entry> entries);
  Outcome<> reserve_classes(std::span<const ZipArchive::Entry> entries);
  // Gives the path of the new file.
  Outcome<std::string> unpack(ZipArchive& archive, const ZipArchive::Entry& entry, const std::string& folder) const;

  void report(const std::string& file, const Outcome<>& outcome);
  [[nodiscard]] const std::vector<InputProblem>& problems() const { return problems_; }

 private:
  FileSystem& files_;
  TextDecoder decoder_;
  std::string home_;
  std::vector<InputProblem> problems_;
  uint64_t entries_left_ = input_limits::kArchiveEntries;
  uint64_t unpacked_files_left_ = input_limits::kUnpackedFiles;
  uint64_t class_bytes_left_ = input_limits::kBytesOfClassesInJars;
  int spare_paths_ = 0;
};

Outcome<> check_size(Limited kind, uint64_t bytes);
// "Dog.class in zoo.jar".
std::string name_in_archive(std::string_view entry, std::string_view archive);

}  // namespace glassjar
