#include "jdk_image/piece.h"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <new>

namespace glassjar {

uint32_t Piece::checksum(std::span<const uint8_t> stored) { return crc32_z(0, stored.data(), stored.size()); }

Piece::Piece(std::span<const uint8_t> stored) {
  while (!stored.empty()) {
    const auto frame = stored.first(ZSTD_findFrameCompressedSize(stored.data(), stored.size()));
    blocks_.push_back({{frame.begin(), frame.end()}});
    stored = stored.subspan(frame.size());
  }
}

void Piece::read(size_t offset, std::span<uint8_t> into) {
  while (!into.empty()) {
    const std::span<const uint8_t> from = content_of_block(offset / kBlockSize).subspan(offset % kBlockSize);
    const size_t length = std::min(from.size(), into.size());
    std::memcpy(into.data(), from.data(), length);
    into = into.subspan(length);
    offset += length;
  }
}

std::span<const uint8_t> Piece::content_of_block(size_t index) {
  auto& [bytes, is_packed] = blocks_.at(index);
  if (is_packed) {
    std::vector<uint8_t> content(ZSTD_getFrameContentSize(bytes.data(), bytes.size()));
    // The frame is sound, so only memory can be lacking.
    if (ZSTD_decompress(content.data(), content.size(), bytes.data(), bytes.size()) != content.size()) {
      throw std::bad_alloc();
    }
    bytes = std::move(content);
    is_packed = false;
  }
  return bytes;
}

}  // namespace glassjar
