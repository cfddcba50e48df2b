#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/shared_bytes.h"
#include "program/flaw.h"
#include "program/limits.h"
#include "program/text_decoder.h"

namespace glassjar {

// A zip or jar in memory.
class ZipArchive {
 public:
  struct Entry {
    std::string name;
    uint64_t size;  // once unpacked
    uint64_t directory_offset, index;
    uint32_t checksum;
    bool encrypted;
  };

  static Outcome<ZipArchive> open(SharedBytes bytes, uint64_t most_entries = input_limits::kArchiveEntries,
                                  const TextDecoder& names = {});
  ZipArchive(ZipArchive&& other) noexcept;
  ~ZipArchive();

  // Folders are left out.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  // Ignores case, as the JDK does when it looks for a manifest.
  [[nodiscard]] const Entry* find(std::string_view name) const;
  // Takes as much memory as the entry's `size`, so look at that first.
  Outcome<std::vector<uint8_t>> read(const Entry& entry);

 private:
  struct Reader;
  explicit ZipArchive(std::unique_ptr<Reader> reader);

  std::unique_ptr<Reader> reader_;
  std::vector<Entry> entries_;
};

}  // namespace glassjar
