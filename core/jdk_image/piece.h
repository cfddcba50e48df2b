#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace glassjar {

// One download of the packed library. It is a Zstandard frame for each block of its content, so a read unpacks only
// what it touches.
class Piece {
 public:
  // Whole pieces would be 5% smaller, but a run that wants one class of a pack would wait for all of it.
  static constexpr size_t kBlockSize = 1 << 20;

  static uint32_t checksum(std::span<const uint8_t> stored);

  // `stored` came from the packer: the caller has compared its checksum.
  explicit Piece(std::span<const uint8_t> stored);

  void read(size_t offset, std::span<uint8_t> into);

 private:
  struct Block {
    std::vector<uint8_t> bytes;
    bool is_packed = true;
  };

  std::span<const uint8_t> content_of_block(size_t index);

  std::vector<Block> blocks_;
};

}  // namespace glassjar
