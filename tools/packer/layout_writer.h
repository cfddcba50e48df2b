#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "jdk_image/manifest.h"
#include "whole_files.h"

namespace glassjar {

// Writes pieces into a folder and notes which bytes went where.
class LayoutWriter {
 public:
  explicit LayoutWriter(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Adds the bytes at `offset` of a file to the open piece.
  void add(const std::string& path, uint32_t offset, std::span<const uint8_t> bytes);
  // Makes the last `size` bytes that were added a file of their own as well.
  void alias(const std::string& path, uint32_t size);
  [[nodiscard]] size_t open_size() const { return open_.size(); }
  void close_piece(std::string_view label);

  // Throws unless every file was added from start to end, each byte once.
  ArchiveLayout finish();

 private:
  std::filesystem::path folder_;
  std::vector<uint8_t> open_;
  std::vector<ArchiveLayout::StoredPiece> pieces_;
  std::map<std::string, std::map<uint32_t, ArchiveLayout::Extent>> extents_by_start_;
};

}  // namespace glassjar
