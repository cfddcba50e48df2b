#include "ui/features/sharing/sharing.h"

#include <fmt/format.h>

#include <algorithm>

#include "messages/sharing.h"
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
  return {.refusal = msg::share_too_large().plain()};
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
  const auto add = [&](const Message& line) { lines.push_back(line.plain()); };
  if (files.size() > kMostNamed) add(msg::share_more_files({.count = files.size() - kMostNamed}));
  if (document.lesson) add(msg::share_lesson({.title = printable(document.lesson->title)}));
  if (!document.compilations.empty()) add(msg::share_compilations());
  if (!document.arguments.empty()) add(msg::share_arguments({.text = printable(document.arguments)}));
  if (!document.packages.empty()) add(msg::share_packages({.text = printable(document.packages)}));
  if (!document.options.empty()) add(msg::share_options({.text = printable(document.options)}));
  if (document.schedule != 0) add(msg::share_schedule({.number = document.schedule}));
  if (!document.time_zone.empty()) add(msg::share_zone({.text = printable(document.time_zone)}));
  if (!document.input.empty()) add(msg::share_input());
  if (document.selected) add(document.after ? msg::share_position() : msg::share_selected());
  return lines;
}

// A link holds no quote, and an ampersand only before "w=" or "lesson=", which HTML leaves alone.
std::string embed_snippet(const std::string& link) {
  return fmt::format(R"(<iframe src="{}" title="Glassjar" width="100%" height="520" loading="lazy" )"
                     R"(allow="clipboard-write" style="border: 1px solid #8884; border-radius: 8px"></iframe>)",
                     link);
}

}  // namespace glassjar::ui
