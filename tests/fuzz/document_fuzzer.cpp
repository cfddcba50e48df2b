// Links and workspace files, which hold the same bytes.
#include <zlib.h>

#include "document/document.h"
#include "require.h"

namespace glassjar {
namespace {

void check(std::span<const uint8_t> file) {
  const auto document = read_workspace_file(file, kMaxLinkedBytes);
  if (!document) return require(!document.error().empty(), "a refusal gives its reason");
  require(read_workspace_file(write_workspace_file(*document)) == document, "what is read survives a round trip");
}

// Hardly any change to a file gets past its checksum.
std::vector<uint8_t> file_holding(std::span<const uint8_t> contents) {
  const std::string head = fmt::format("glassjar 1 {}\n", contents.size());
  std::vector<uint8_t> file(head.begin(), head.end());
  uLongf size = compressBound(contents.size());
  file.resize(head.size() + size);
  compress2(&file[head.size()], &size, contents.data(), contents.size(), Z_NO_COMPRESSION);
  file.resize(head.size() + size);
  return file;
}

}  // namespace
}  // namespace glassjar

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  glassjar::check({data, size});
  glassjar::check(glassjar::file_holding({data, size}));
  return 0;
}
