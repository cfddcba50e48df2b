#include "host_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/try.h"
#include "file_system/path.h"
#include "host_volume.h"
#include "launch/vm_options.h"
#include "messages/cli.h"
#include "process.h"
#include "program/manifest_class_path.h"
#include "text/printable.h"

namespace glassjar {
namespace {

namespace fs = std::filesystem;

void expand_wildcards(std::vector<std::string>& paths) {
  std::vector<std::string> expanded;
  for (const std::string& path : paths) {
    std::vector<std::string> jars;
    if (path == "*" || path.ends_with("/*")) {
      const std::string folder = path.substr(0, path.size() - 1);
      for (const std::string& name : HostVolume(folder + ".", Links::follow).list("").value_or(jars)) {
        if (name.ends_with(".jar") || name.ends_with(".JAR")) jars.push_back(folder + name);
      }
      std::ranges::sort(jars);
    }
    if (jars.empty()) jars.push_back(path);
    expanded.append_range(jars);
  }
  paths = std::move(expanded);
}

std::optional<std::vector<uint8_t>> read_beneath(const std::string& path, const std::string& folder) {
  std::error_code error;
  const fs::path file = fs::canonical(path, error);
  const fs::path root = fs::canonical(folder, error);
  if (file.empty() || root.empty() || std::ranges::mismatch(root, file).in1 != root.end()) return std::nullopt;
  auto bytes = read_host_file(file);
  if (!bytes) return std::nullopt;
  return *std::move(bytes);
}

FileResult<> bring_in(FileSystem& files, const std::string& path) {
  auto source = process::volume_at(TRY(real_host_path(path)), Links::follow);
  const std::string place = files.absolute(path);
  if (!files.is_mounted(place)) TRY(files.add_tree(place, std::move(source)));
  add_manifest_class_path(files, place, read_beneath);
  return {};
}

FileResult<> mount(FileSystem& files, const std::string& folder) {
  return files.mount(files.absolute(folder), process::volume_at(TRY(real_host_path(folder)), Links::keep));
}

// A source under another name may start with "#!". Gives the path of a copy that javac can read.
FileResult<std::string> source_of_script(FileSystem& files, const std::string& script) {
  const SharedBytes bytes = TRY(files.read_file(script));
  const std::string_view text = bytes.text();
  const std::string_view source = text.starts_with("#!") ? text.substr(std::min(text.find('\n'), text.size())) : text;
  std::string path = fmt::format("/inputs/{}.java", last_name(script));
  TRY(files.add_file(path, {source.begin(), source.end()}));
  return path;
}

// Turns a file's error into "cannot mount data: No such file or directory".
auto worded(auto message, std::string_view path) {
  return [=](const FileError& error) { return message({printable(path), printable(describe(error.code))}).plain(); };
}

}  // namespace

std::expected<void, std::string> bring_in_inputs(FileSystem& files, CommandLine& line) {
  const std::string here = fs::current_path();
  TRY(files.set_working_folder(here).transform_error(worded(msg::cli_cannot_work_in, here)));
  for (const std::string& folder : line.mounts)
    TRY(mount(files, folder).transform_error(worded(msg::cli_cannot_mount, folder)));

  expand_wildcards(line.options.class_path);
  std::vector<std::string> entries = line.options.class_path;
  entries.append_range(module_path_of(line.options));
  for (const std::string& entry : entries) {
    // As in java, an empty entry is the working folder and one that is absent is skipped.
    auto brought = bring_in(files, entry.empty() ? "." : entry);
    if (!brought && brought.error().code != Errno::no_entry)
      TRY(brought.transform_error(worded(msg::cli_cannot_read, entry)));
  }

  const std::string& jar = line.options.jar;
  if (!jar.empty() && !bring_in(files, jar)) return std::unexpected(msg::cli_no_jar({printable(jar)}).plain());

  expand_wildcards(line.files);
  for (const std::string& path : line.files)
    TRY(bring_in(files, path).transform_error(worded(msg::cli_cannot_read, path)));
  for (const std::string& path : line.data_files)
    TRY(bring_in(files, path).transform_error(worded(msg::cli_cannot_read, path)));
  if (!line.runs_one_source || line.files.front().ends_with(".java")) return {};
  const std::string script = line.files.front();
  line.files.front() = TRY(source_of_script(files, script).transform_error(worded(msg::cli_cannot_read, script)));
  line.runs_one_source = false;
  return {};
}

}  // namespace glassjar
