#include "program/given_class.h"

#include <algorithm>
#include <array>
#include <utility>

#include "classfile/modified_utf8.h"
#include "messages/inputs.h"
#include "text/printable.h"

namespace glassjar {
namespace {

constexpr std::array<uint8_t, 4> kMagic{0xCA, 0xFE, 0xBA, 0xBE};
constexpr size_t kHeaderBytes = 8;
constexpr int kNewestJava = 25;
constexpr int kVersionOfJavaZero = 44;
constexpr int kFirstJavaWithPreviews = 12;

}  // namespace

bool starts_as_class_file(std::span<const uint8_t> bytes) {
  return bytes.size() >= kMagic.size() && std::ranges::equal(bytes.first(kMagic.size()), kMagic);
}

std::string class_file_name(std::string_view internal_name) { return modified_to_utf8(internal_name) + ".class"; }

Outcome<std::unique_ptr<const ClassFile>> read_given_class(std::vector<uint8_t> bytes) {
  if (bytes.empty()) return flaw(msg::inputs_empty);
  if (!starts_as_class_file(bytes)) return flaw(msg::inputs_not_class);
  const size_t size = bytes.size();
  const int version = size < kHeaderBytes ? 0 : bytes[6] << 8 | bytes[7];
  const int java = version - kVersionOfJavaZero;
  if (java > kNewestJava) return flaw(msg::inputs_too_new, java, version, kNewestJava);
  if (java >= kFirstJavaWithPreviews && java < kNewestJava && bytes[4] == 0xFF && bytes[5] == 0xFF) {
    return flaw(msg::inputs_preview, java, kNewestJava);
  }
  auto file = read_class_file(std::move(bytes));
  if (file) return std::move(*file);
  if (file.error().message.starts_with("Truncated class file")) return flaw(msg::inputs_class_truncated, size);
  return flaw(msg::inputs_class_invalid, printable(file.error().message));
}

}  // namespace glassjar
