#include "jdk_image/manifest.h"

#include <nlohmann/json.hpp>

namespace glassjar {

// There are thousands of extents, so they go without field names.
static void to_json(nlohmann::json& json, const ArchiveLayout::Extent& extent) {
  json = {extent.end, extent.piece, extent.offset_in_piece};
}

static void from_json(const nlohmann::json& json, ArchiveLayout::Extent& extent) {
  extent = {json.at(0), json.at(1), json.at(2)};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Directory::Place, offset, size)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Directory, places)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ArchiveLayout::StoredPiece, name, size, checksum)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ArchiveLayout, pieces, files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Manifest, home, support, packages)

Directory Directory::parse(std::span<const uint8_t> json) {
  return nlohmann::json::parse(std::string_view(reinterpret_cast<const char*>(json.data()), json.size()));
}

std::string Directory::to_json() const { return nlohmann::json(*this).dump(); }

std::expected<Manifest, std::string> Manifest::parse(std::string_view json) {
  try {
    return nlohmann::json::parse(json).get<Manifest>();
  } catch (const nlohmann::json::exception& error) {
    return std::unexpected(error.what());
  }
}

std::string Manifest::to_json() const { return nlohmann::json(*this).dump(); }

}  // namespace glassjar
