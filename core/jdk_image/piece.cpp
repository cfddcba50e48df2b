#include "jdk_image/piece.h"

#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>

#include "jdk_image/word.h"

namespace glassjar {
namespace {

// Four times deflate's window, so starting afresh at each block costs little.
constexpr size_t kBlockSize = 128 << 10;
constexpr uint32_t kZlibHeaderSize = 2;

}  // namespace

std::vector<uint8_t> Piece::pack(std::span<const uint8_t> content) {
  const size_t blocks = (content.size() + kBlockSize - 1) / kBlockSize;
  std::vector<uint8_t> stored((blocks + 2) * sizeof(uint32_t));
  std::vector<uint32_t> header{static_cast<uint32_t>(blocks), static_cast<uint32_t>(stored.size())};
  for (size_t offset = 0; offset < content.size(); offset += kBlockSize) {
    const size_t length = std::min(kBlockSize, content.size() - offset);
    uLongf deflated = compressBound(length);
    stored.resize(header.back() + deflated);
    compress2(&stored[header.back()], &deflated, &content[offset], length, Z_BEST_COMPRESSION);
    header.push_back(header.back() + deflated);
  }
  stored.resize(header.back());
  std::memcpy(stored.data(), header.data(), std::span(header).size_bytes());
  return stored;
}

uint32_t Piece::checksum(std::span<const uint8_t> stored) { return crc32_z(0, stored.data(), stored.size()); }

Piece::Piece(std::span<const uint8_t> stored) : stored_(stored.begin(), stored.end()), inflated_(word(stored_, 0)) {}

void Piece::read(size_t offset, std::span<uint8_t> into) {
  while (!into.empty()) {
    const std::span<const uint8_t> from = block(offset / kBlockSize).subspan(offset % kBlockSize);
    const size_t length = std::min(from.size(), into.size());
    std::memcpy(into.data(), from.data(), length);
    into = into.subspan(length);
    offset += length;
  }
}

std::span<const uint8_t> Piece::block(size_t index) {
  std::vector<uint8_t>& content = inflated_.at(index);
  if (content.empty()) {
    const uint32_t start = word(stored_, index + 1) + kZlibHeaderSize;
    content.resize(kBlockSize);
    // Twice as fast as zlib. The piece's checksum has been compared, so the block's own wrapping is passed over.
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    size_t length = 0;
    libdeflate_deflate_decompress(inflater.get(), &stored_[start], word(stored_, index + 2) - start, content.data(),
                                  kBlockSize, &length);
  }
  return content;
}

}  // namespace glassjar
