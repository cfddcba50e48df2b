#include "ui/features/sharing/sharing.h"

#include <fmt/format.h>

#include <algorithm>

#include "program/file_names.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

// 64,000 characters of base64, which every browser's address bar takes.
constexpr size_t kMaxLinkBytes = 48'000;
// So that a large jar is not packed only to be measured.
constexpr size_t kMaxPackedForLink = size_t{2} << 20;

}  // namespace

Link link_to(Page& page, const Document& document, bool embedded) {
  size_t size = 0;
  for (const Document::File& file : document.files) size += file.bytes.size();
  if (size <= kMaxPackedForLink) {
    const SharedBytes file = write_workspace_file(document);
    if (file.size() <= kMaxLinkBytes) return {.address = page.link_to(file, embedded)};
  }
  return {.refusal = "This workspace is too large for a link. Save it as a file, which opens when it is dropped here."};
}

std::vector<std::string> contents_of(const Document& document) {
  constexpr size_t kMostNamed = 8;
  // Data is what a person would least expect to go out, so it comes first.
  std::vector<const Document::File*> files;
  for (const Document::File& file : document.files) files.push_back(&file);
  std::ranges::stable_partition(files, [](const Document::File* file) {
    return !is_source_name(file->path) && !is_class_name(file->path) && !is_jar_name(file->path);
  });
  std::vector<std::string> lines;
  for (const Document::File* file : files | std::views::take(kMostNamed)) lines.push_back(printable(file->path));
  if (files.size() > kMostNamed) lines.push_back(fmt::format("and {} more, as under Files", files.size() - kMostNamed));
  if (!document.compilations.empty()) lines.emplace_back("the sources as they were before one was compiled alone");
  if (!document.arguments.empty()) lines.push_back("the arguments: " + printable(document.arguments));
  if (!document.packages.empty()) lines.push_back("the traced packages: " + printable(document.packages));
  if (!document.options.empty()) lines.push_back("the Java options: " + printable(document.options));
  if (document.schedule != 0) lines.push_back(fmt::format("the threads' schedule: {}", document.schedule));
  if (!document.time_zone.empty()) lines.push_back("the time zone: " + printable(document.time_zone));
  if (!document.input.empty()) lines.emplace_back("the input that you typed");
  if (document.selected) lines.emplace_back(document.after ? "the position in the run" : "the selected call");
  return lines;
}

// A link holds no quote, and an ampersand only before "w=", which HTML leaves alone.
std::string embed_snippet(const std::string& link) {
  return fmt::format(R"(<iframe src="{}" title="Glassjar" width="100%" height="520" loading="lazy" )"
                     R"(allow="clipboard-write" style="border: 1px solid #8884; border-radius: 8px"></iframe>)",
                     link);
}

}  // namespace glassjar::ui
