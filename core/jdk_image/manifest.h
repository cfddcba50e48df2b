#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassjar {

// Where the bytes of a set of files are. Every byte is stored once, though files may share it, and the first piece is
// needed at every start.
struct ArchiveLayout {
  struct StoredPiece {
    std::string name;  // ends in the checksum, so a host may cache it for ever
    uint32_t size = 0;
    uint32_t checksum = 0;
  };
  // The bytes of a file from the end of the previous extent up to `end`.
  struct Extent {
    uint32_t end = 0;
    uint32_t piece = 0;
    uint32_t offset_in_piece = 0;
  };

  std::vector<StoredPiece> pieces;
  std::map<std::string, std::vector<Extent>, std::less<>> files;
};

// Where the image holds the resources of one range of paths. It travels in their piece, so that a class costs one
// download, and not the image's whole index as well.
struct Directory {
  struct Place {
    uint32_t offset = 0;
    uint32_t size = 0;
  };

  // In the archive, a directory's name is this and the least path that it covers.
  static constexpr std::string_view kNamePrefix = "/(directory)";

  std::map<std::string, Place, std::less<>> places;

  // `json` came from `to_json`.
  static Directory parse(std::span<const uint8_t> json);
  [[nodiscard]] std::string to_json() const;
};

// The table of contents of the packed library.
struct Manifest {
  static constexpr std::string_view kFileName = "manifest.json";

  // The JDK's files ("lib/modules"), the directories, and the packs' classes of java.base again, named as those of
  // `support` are.
  ArchiveLayout home;
  ArchiveLayout support;  // Glassjar's own classes, under their module: "/java.base/java/lang/Name.class"
  std::map<std::string, std::vector<std::string>> packages;  // by module

  static std::expected<Manifest, std::string> parse(std::string_view json);
  [[nodiscard]] std::string to_json() const;
};

}  // namespace glassjar
