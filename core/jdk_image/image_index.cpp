#include "jdk_image/image_index.h"

#include <array>
#include <cstring>

// After the header come four tables: a redirect for each hash bucket, the offset of each slot's attributes, the
// attributes, and the strings that they point to. Words are little-endian in the Linux build that we pack.

namespace glassjar {
namespace {

enum HeaderWord : uint8_t { table_length = 4, attributes_size, strings_size, header_words };
enum Attribute : uint8_t { end, module, parent, base, extension, offset, compressed_size, size, attribute_count };

constexpr uint32_t kFnvPrime = 0x01000193;

uint32_t word(std::span<const uint8_t> bytes, size_t index) {
  uint32_t value = 0;
  std::memcpy(&value, &bytes[index * sizeof value], sizeof value);
  return value;
}

size_t attributes_start(std::span<const uint8_t> bytes) {
  return ImageIndex::kHeaderSize + 2 * sizeof(uint32_t) * word(bytes, table_length);
}

size_t strings_start(std::span<const uint8_t> bytes) { return attributes_start(bytes) + word(bytes, attributes_size); }

uint32_t hash(std::string_view path, uint32_t seed) {
  for (const char byte : path) seed = (seed * kFnvPrime) ^ static_cast<uint8_t>(byte);
  return seed & 0x7fffffff;
}

// Each is a byte that holds its kind and length, then a big-endian value.
std::array<uint32_t, attribute_count> read_attributes(const uint8_t* at) {
  std::array<uint32_t, attribute_count> values{};
  while (const int kind = *at >> 3) {
    for (int length = (*at++ & 7) + 1; length > 0; --length) values.at(kind) = values.at(kind) << 8 | *at++;
  }
  return values;
}

}  // namespace

size_t ImageIndex::size_from_header(std::span<const uint8_t> header) {
  return strings_start(header) + word(header, strings_size);
}

ImageIndex::ImageIndex(std::vector<uint8_t> bytes) : bytes_(std::move(bytes)) {}

uint32_t ImageIndex::resource_count() const { return word(bytes_, table_length); }

ImageIndex::Resource ImageIndex::resource(uint32_t slot) const {
  const auto values =
      read_attributes(&bytes_[attributes_start(bytes_) + word(bytes_, header_words + resource_count() + slot)]);
  std::string path;
  const auto append = [&](std::string_view before, Attribute part, std::string_view after) {
    if (values[part] == 0) return;
    const auto* text = reinterpret_cast<const char*>(&bytes_[strings_start(bytes_) + values[part]]);
    path.append(before).append(text).append(after);
  };
  append("/", module, "/");
  append("", parent, "/");
  append("", base, "");
  append(".", extension, "");
  return {std::move(path), static_cast<uint32_t>(bytes_.size() + values[offset]), values[size],
          values[compressed_size] != 0};
}

std::optional<ImageIndex::Resource> ImageIndex::find(std::string_view path) const {
  // A negative redirect is the slot itself, and a positive one is the seed of a second hash.
  const auto redirect = static_cast<int32_t>(word(bytes_, header_words + hash(path, kFnvPrime) % resource_count()));
  if (redirect == 0) return std::nullopt;
  Resource found = resource(redirect < 0 ? -1 - redirect : hash(path, redirect) % resource_count());
  if (found.path != path) return std::nullopt;
  return found;
}

}  // namespace glassjar
