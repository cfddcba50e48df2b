#include "program/zip_archive.h"

#include <minizip/unzip.h>
#include <utf8.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "file_system/volume.h"
#include "messages/inputs.h"
#include "program/file_names.h"

namespace glassjar {
namespace {

uint32_t little_endian(std::string_view bytes) {
  uint32_t value = 0;
  for (const char byte : bytes | std::views::reverse) value = (value << 8) | static_cast<uint8_t>(byte);
  return value;
}

// Info-ZIP's Unicode Path field: a version, the checksum of the name that it stands for, and that name in UTF-8.
std::optional<std::string> unicode_path(std::string_view written, std::string_view fields) {
  constexpr uint32_t kTag = 0x7075;
  constexpr size_t kHeaderSize = 4, kNameOffset = 5;
  while (fields.size() >= kHeaderSize) {
    const std::string_view body = fields.substr(kHeaderSize, little_endian(fields.substr(2, 2)));
    if (little_endian(fields.substr(0, 2)) == kTag && body.size() > kNameOffset && body[0] == 1) {
      const uLong checksum =
          crc32(0, reinterpret_cast<const Bytef*>(written.data()), static_cast<uInt>(written.size()));
      if (little_endian(body.substr(1, 4)) == checksum) return std::string(body.substr(kNameOffset));
    }
    fields.remove_prefix(kHeaderSize + body.size());
  }
  return std::nullopt;
}

// Older Windows tools write backslashes, and names in a code page that the archive does not record. Unless the user has
// named it, reading those as Latin-1 at least keeps them apart.
std::string entry_name(std::string_view written, uLong flags, std::string_view fields, const TextDecoder& decoder) {
  constexpr uLong kIsUtf8 = 1 << 11;
  std::optional<std::string> decoded;
  if ((flags & kIsUtf8) == 0) {
    decoded = unicode_path(written, fields);
    const bool is_ascii = std::ranges::all_of(written, [](unsigned char byte) { return byte < 0x80; });
    if (!decoded && decoder && !is_ascii) decoded = decoder.decode(written);
  }
  std::string name = decoded.value_or(std::string(written));
  if (!utf8::is_valid(name)) {
    name.clear();
    for (const char byte : written) utf8::append(static_cast<uint8_t>(byte), name);
  }
  std::ranges::replace(name, '\\', '/');
  return name;
}

std::unexpected<Flaw> too_many_entries() { return flaw(msg::inputs_too_many_entries, input_limits::kArchiveEntries); }

}  // namespace

// minizip, reading from memory.
struct ZipArchive::Reader {
  explicit Reader(SharedBytes archive) : bytes(std::move(archive)) {
    zlib_filefunc64_def functions{
        .zopen64_file = [](void* reader, const void* /*name*/, int /*mode*/) { return reader; },
        .zread_file = read,
        .ztell64_file = [](void* reader, void* /*stream*/) -> ZPOS64_T { return of(reader).position; },
        .zseek64_file = seek,
        .zclose_file = [](void* /*reader*/, void* /*stream*/) { return 0; },
        .zerror_file = [](void* /*reader*/, void* /*stream*/) { return 0; },
        .opaque = this};
    zip = unzOpen2_64("", &functions);
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() { unzClose(zip); }

  static Reader& of(void* reader) { return *static_cast<Reader*>(reader); }

  static uLong read(void* reader, void* /*stream*/, void* into, uLong size) {
    Reader& self = of(reader);
    const size_t count = readable_count(self.bytes.size(), self.position, size);
    if (count > 0) std::copy_n(self.bytes.data() + self.position, count, static_cast<uint8_t*>(into));
    self.position += count;
    return count;
  }

  static long seek(void* reader, void* /*stream*/, ZPOS64_T offset, int origin) {
    Reader& self = of(reader);
    if (origin == ZLIB_FILEFUNC_SEEK_SET) self.position = 0;
    if (origin == ZLIB_FILEFUNC_SEEK_END) self.position = self.bytes.size();
    self.position += offset;
    return 0;
  }

  SharedBytes bytes;
  uint64_t position = 0;
  unzFile zip = nullptr;
};

ZipArchive::ZipArchive(std::unique_ptr<Reader> reader) : reader_(std::move(reader)) {}
ZipArchive::ZipArchive(ZipArchive&& other) noexcept = default;
ZipArchive::~ZipArchive() = default;

Outcome<ZipArchive> ZipArchive::open(SharedBytes bytes, uint64_t most_entries, const TextDecoder& names) {
  const bool starts_as_zip = bytes.size() >= 2 && bytes[0] == 'P' && bytes[1] == 'K';
  ZipArchive archive(std::make_unique<Reader>(std::move(bytes)));
  unzFile zip = archive.reader_->zip;
  unz_global_info64 whole{};
  if (unzGetGlobalInfo64(zip, &whole) != UNZ_OK) {
    return starts_as_zip ? flaw(msg::inputs_zip_truncated) : flaw(msg::inputs_not_zip);
  }
  if (whole.number_entry == 0) return archive;
  if (whole.number_entry > most_entries) return too_many_entries();

  std::string name(UINT16_MAX, '\0'), fields(UINT16_MAX, '\0');
  uint64_t unclaimed_bytes = archive.reader_->bytes.size();
  int status = unzGoToFirstFile(zip);
  for (; status == UNZ_OK; status = unzGoToNextFile(zip)) {
    unz_file_info64 info{};
    unz64_file_pos position{};
    status = unzGetCurrentFileInfo64(zip, &info, name.data(), name.size(), fields.data(), fields.size(), nullptr, 0);
    if (status != UNZ_OK) break;
    unzGetFilePos64(zip, &position);
    if (position.num_of_file >= most_entries) return too_many_entries();
    // Entries that share their bytes could take any time to read.
    if (info.compressed_size > unclaimed_bytes) return flaw(msg::inputs_entries_overlap);
    unclaimed_bytes -= info.compressed_size;
    Entry entry{entry_name({name.data(), info.size_filename}, info.flag, {fields.data(), info.size_file_extra}, names),
                info.uncompressed_size,
                position.pos_in_zip_directory,
                position.num_of_file,
                static_cast<uint32_t>(info.crc),
                (info.flag & 1) != 0};
    if (!entry.name.ends_with('/')) archive.entries_.push_back(std::move(entry));
  }
  if (status != UNZ_END_OF_LIST_OF_FILE) return flaw(msg::inputs_contents_damaged);
  return archive;
}

const ZipArchive::Entry* ZipArchive::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(entries_, [&](const Entry& each) { return same_but_for_case(each.name, name); });
  return found == entries_.end() ? nullptr : &*found;
}

Outcome<std::vector<uint8_t>> ZipArchive::read(const Entry& entry) {
  if (entry.encrypted) return flaw(msg::inputs_encrypted);
  unzFile zip = reader_->zip;
  const unz64_file_pos position{entry.directory_offset, entry.index};
  if (unzGoToFilePos64(zip, &position) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK) {
    return flaw(msg::inputs_not_deflated);
  }
  std::vector<uint8_t> bytes(static_cast<size_t>(entry.size));
  const int count = bytes.empty() ? 0 : unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
  const bool checksum_matches = unzCloseCurrentFile(zip) == UNZ_OK;
  if (!checksum_matches || std::cmp_not_equal(count, bytes.size())) return flaw(msg::inputs_damaged);
  return bytes;
}

}  // namespace glassjar
