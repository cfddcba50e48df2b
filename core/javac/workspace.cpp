#include "javac/workspace.h"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>

#include "base/try.h"
#include "file_system/path.h"
#include "javac/wording.h"
#include "program/source_encoding.h"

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

std::string generated_sources() { return relative_sources() + "generated-sources"; }

std::string replaced(const std::string& text, const std::string& from, const std::string& to) {
  std::string result;
  size_t done = 0;
  for (size_t at = 0; (at = text.find(from, done)) != std::string::npos; done = at + from.size()) {
    result.append(text, done, at - done).append(to);
  }
  return result.append(text, done);
}

std::vector<uint8_t> bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

bool is_jar(const InputFile& file) { return file.bytes.size() > 2 && file.bytes[0] == 'P' && file.bytes[1] == 'K'; }

// A module reads nothing on the class path, so the jars there serve as modules.
std::vector<std::string> module_path(const CompileRequest& request, const std::vector<std::string>& class_path) {
  std::vector<std::string> path = request.shared_module_path;
  const auto declares_module = [](const InputFile& source) { return last_name(source.path) == "module-info.java"; };
  if (std::ranges::none_of(request.sources, declares_module)) return path;
  std::ranges::copy_if(class_path, std::back_inserter(path),
                       [](const std::string& each) { return each.ends_with(".jar"); });
  return path;
}

}  // namespace

Workspace::~Workspace() { std::ignore = remove(std::string(kRoot)); }

FileResult<Options> Workspace::install_driver() {
  for (const auto& [path, bytes] : kDriverClasses) {
    TRY(files_.add_file(fmt::format("{}/{}", place("driver"), path), bytes_of(bytes)));
  }
  return Options{.class_path = {place("driver")},
                 .main_class = "glassjar.compiler.Driver",
                 .properties = {{"jdk.module.patch.0", "jdk.compiler=" + place("driver")}},
                 .expected_heap_bytes = 192 << 20,
                 .stack_bytes = 8 << 20};
}

FileResult<std::string> Workspace::lay_out(CompileRequest request) {
  if (files_.status(place("request"))) TRY(remove(place("request")));
  TRY(files_.add_folder(place("request/classes")));
  TRY(files_.add_folder(generated_sources()));
  renamed_.clear();
  std::vector<std::string> class_path{place("request/library")};
  for (InputFile& file : request.class_path) {
    // A jar's name may give its module's, and might hold the class path's separator.
    const std::string name = replaced(std::string(last_name(file.path)), ":", "_");
    const std::string path =
        is_jar(file) ? class_path.emplace_back(place(fmt::format("request/jars/{}/{}", class_path.size(), name)))
                     : place("request/library/" + file.path);
    TRY(files_.add_file(path, std::move(file.bytes)));
  }
  class_path.append_range(request.shared_class_path);

  std::vector<std::string> command{place("request/report.json"),
                                   request.runs_processors ? "-proc:full" : "-proc:none",
                                   "-s",
                                   generated_sources(),
                                   "-encoding",
                                   "UTF-8",
                                   "-d",
                                   place("request/classes"),
                                   "-cp",
                                   fmt::to_string(fmt::join(class_path, ":"))};
  // Previews mark only the classes that use one.
  if (!std::ranges::contains(request.options, "--release"))
    command.insert(command.end(), {"--enable-preview", "--source=25"});
  if (const std::vector<std::string> modules = module_path(request, class_path); !modules.empty()) {
    command.insert(command.end(), {"--module-path", fmt::to_string(fmt::join(modules, ":"))});
  }
  command.append_range(request.options);
  command.append_range(wording_options());
  for (InputFile& source : request.sources) {
    command.push_back(place_source(source.path));
    TRY(files_.add_file(command.back(), plain_utf8(std::move(source.bytes))));
  }
  TRY(files_.add_file(place("request/command"), bytes_of(fmt::to_string(fmt::join(command, "\0"sv)))));
  return place("request/command") + "\n";
}

std::string Workspace::place_source(const std::string& given) {
  const std::string path = utf8::replace_invalid(given);
  if (path.ends_with(".java")) return (path.starts_with('/') ? absolute_sources() : relative_sources()) + path;
  // javac takes no "MAIN.JAVA".
  const std::string_view name = last_name(path);
  const std::string stand_in = fmt::format("request/{}/{}.java", renamed_.size(), name.substr(0, name.rfind('.')));
  return renamed_.emplace_back(place(stand_in), path).first;
}

std::string Workspace::with_given_paths(std::string text) const {
  for (const auto& [stand_in, given] : renamed_) text = replaced(text, stand_in, given);
  return replaced(replaced(text, relative_sources(), ""), absolute_sources(), "");
}

FileResult<Compilation> Workspace::collect(bool succeeded, std::string_view output) {
  const SharedBytes report = TRY(files_.read_file(place("request/report.json")));
  Compilation compilation{.succeeded = succeeded,
                          .output = with_given_paths(std::string(output)),
                          .report = with_given_paths(std::string(report.text()))};
  if (succeeded) TRY(gather(place("request/classes/"), "", compilation.classes));
  return compilation;
}

FileResult<> Workspace::gather(const std::string& folder, const std::string& beneath, std::vector<InputFile>& into) {
  for (const std::string& name : TRY(files_.list(folder + beneath))) {
    const std::string path = beneath + name;
    if (TRY(files_.status(folder + path, Links::keep)).kind == FileKind::folder) {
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
