#include "layout_writer.h"

#include <fmt/format.h>
#include <zstd.h>

#include "jdk_image/piece.h"

namespace glassjar {
namespace {

constexpr int kCompressionLevel = 19;

std::vector<uint8_t> compress(std::span<const uint8_t> content) {
  std::vector<uint8_t> stored;
  for (size_t offset = 0; offset < content.size(); offset += Piece::kBlockSize) {
    const size_t length = std::min(Piece::kBlockSize, content.size() - offset);
    std::vector<uint8_t> frame(ZSTD_compressBound(length));
    const size_t size = ZSTD_compress(frame.data(), frame.size(), &content[offset], length, kCompressionLevel);
    if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
    stored.append_range(std::span(frame).first(size));
  }
  return stored;
}

}  // namespace

void LayoutWriter::add(const std::string& path, uint32_t offset, std::span<const uint8_t> bytes) {
  auto& extents = extents_by_start_[path];
  if (bytes.empty()) return;
  extents[offset] = {static_cast<uint32_t>(offset + bytes.size()), static_cast<uint32_t>(pieces_.size()),
                     static_cast<uint32_t>(open_.size())};
  open_.insert(open_.end(), bytes.begin(), bytes.end());
}

void LayoutWriter::alias(const std::string& path, uint32_t size) {
  extents_by_start_[path][0] = {size, static_cast<uint32_t>(pieces_.size()),
                                static_cast<uint32_t>(open_.size() - size)};
}

void LayoutWriter::close_piece(std::string_view label) {
  const std::vector<uint8_t> stored = compress(open_);
  const uint32_t checksum = Piece::checksum(stored);
  pieces_.push_back({fmt::format("{}-{}-{:08x}.bin", label, pieces_.size(), checksum),
                     static_cast<uint32_t>(stored.size()), checksum});
  write_file(folder_ / pieces_.back().name, stored);
  open_.clear();
}

ArchiveLayout LayoutWriter::finish() {
  ArchiveLayout layout{.pieces = pieces_};
  for (const auto& [path, extents] : extents_by_start_) {
    std::vector<ArchiveLayout::Extent>& merged = layout.files[path];
    uint32_t end = 0;
    uint32_t end_in_piece = 0;
    for (const auto& [start, extent] : extents) {
      if (start != end) throw std::runtime_error(fmt::format("{} has a gap or an overlap at {}", path, end));
      if (!merged.empty() && merged.back().piece == extent.piece && end_in_piece == extent.offset_in_piece) {
        merged.back().end = extent.end;
      } else {
        merged.push_back(extent);
      }
      end = extent.end;
      end_in_piece = extent.offset_in_piece + (end - start);
    }
  }
  return layout;
}

}  // namespace glassjar
