#include "compiler/workspace.h"

#include <fmt/ranges.h>
#include <utf8.h>

#include "classfile/modified_utf8.h"
#include "classfile/try.h"

namespace glassjar {
namespace {

using namespace std::string_view_literals;

constexpr std::pair<std::string_view, std::string_view> kDriverClasses[] = {
#include "driver_classes.inc"
};

constexpr std::string_view kRoot = "/.javac";

std::string place(std::string_view name) { return fmt::format("{}/{}", kRoot, name); }

// A source lies at one of these two, followed by the path that it was given.
std::string relative_sources() { return place("request/relative/"); }
std::string absolute_sources() { return place("request/absolute"); }

std::string with_given_paths(std::string_view text) {
  std::string shown(text);
  for (const std::string& prefix : {relative_sources(), absolute_sources()}) {
    shown = shown | std::views::split(prefix) | std::views::join | std::ranges::to<std::string>();
  }
  return shown;
}

std::vector<uint8_t> bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

// javac refuses the byte order mark that some editors write, before UTF-8 or UTF-16.
std::vector<uint8_t> plain_utf8(std::vector<uint8_t> text) {
  if (utf8::starts_with_bom(text.begin(), text.end())) return {text.begin() + 3, text.end()};
  if (text.size() < 2 || std::min(text[0], text[1]) != 0xFE || std::max(text[0], text[1]) != 0xFF) return text;
  const size_t high = text[0] == 0xFE ? 0 : 1;
  std::u16string units;
  for (size_t i = 2; i + 1 < text.size(); i += 2)
    units += static_cast<char16_t>((text[i + high] << 8) | text[i + 1 - high]);
  return bytes_of(modified_to_utf8(encode_modified_utf8(units)));
}

bool is_jar(const CompilerFile& file) { return file.bytes.size() > 2 && file.bytes[0] == 'P' && file.bytes[1] == 'K'; }

}  // namespace

Workspace::~Workspace() { std::ignore = remove(std::string(kRoot)); }

FileResult<Options> Workspace::install_driver() {
  for (const auto& [path, bytes] : kDriverClasses) {
    TRY(files_.add_file(fmt::format("{}/{}", place("driver"), path), bytes_of(bytes)));
  }
  return Options{.class_path = {place("driver")},
                 .main_class = "glassjar.compiler.Driver",
                 .properties = {{"jdk.module.patch.0", "jdk.compiler=" + place("driver")}},
                 .stack_bytes = 8 << 20};
}

FileResult<std::string> Workspace::lay_out(CompileRequest request) {
  if (files_.status(place("request"))) TRY(remove(place("request")));
  TRY(files_.add_folder(place("request/classes")));
  std::vector<std::string> class_path{place("request/library")};
  for (CompilerFile& file : request.class_path) {
    // A jar's own name might hold the class path's separator.
    const std::string path = is_jar(file)
                                 ? class_path.emplace_back(place(fmt::format("request/{}.jar", class_path.size())))
                                 : place("request/library/" + file.path);
    TRY(files_.add_file(path, std::move(file.bytes)));
  }
  class_path.append_range(request.shared_class_path);

  std::vector<std::string> command{place("request/report.json"),
                                   "-proc:none",
                                   "-encoding",
                                   "UTF-8",
                                   "-d",
                                   place("request/classes"),
                                   "-cp",
                                   fmt::to_string(fmt::join(class_path, ":"))};
  command.append_range(request.options);
  for (CompilerFile& source : request.sources) {
    command.push_back((source.path.starts_with('/') ? absolute_sources() : relative_sources()) + source.path);
    TRY(files_.add_file(command.back(), plain_utf8(std::move(source.bytes))));
  }
  TRY(files_.add_file(place("request/command"), bytes_of(fmt::to_string(fmt::join(command, "\0"sv)))));
  return place("request/command") + "\n";
}

FileResult<Compilation> Workspace::collect(bool succeeded, std::string_view output) {
  const std::vector<uint8_t> report = TRY(files_.read_file(place("request/report.json")));
  Compilation compilation{.succeeded = succeeded,
                          .output = with_given_paths(output),
                          .report = with_given_paths(std::string(report.begin(), report.end()))};
  if (succeeded) TRY(gather(place("request/classes/"), "", compilation.classes));
  return compilation;
}

FileResult<> Workspace::gather(const std::string& folder, const std::string& beneath, std::vector<CompilerFile>& into) {
  for (const std::string& name : TRY(files_.list(folder + beneath))) {
    const std::string path = beneath + name;
    if (TRY(files_.status(folder + path)).kind == FileKind::folder) {
      TRY(gather(folder, path + "/", into));
    } else {
      into.push_back({path, TRY(files_.read_file(folder + path))});
    }
  }
  return {};
}

FileResult<> Workspace::remove(const std::string& path) {
  if (TRY(files_.status(path, Links::keep)).kind != FileKind::folder) return files_.remove_file(path);
  for (const std::string& name : TRY(files_.list(path))) TRY(remove(fmt::format("{}/{}", path, name)));
  return files_.remove_folder(path);
}

}  // namespace glassjar
