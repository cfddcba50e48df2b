#include "program/gathering.h"

#include <algorithm>
#include <array>

#include "base/try.h"
#include "file_system/path.h"
#include "program/file_names.h"
#include "program/given_class.h"
#include "program/given_jars.h"
#include "program/manifest.h"

namespace glassjar {
namespace {

using Entry = ZipArchive::Entry;
using Kind = FoundFile::Kind;

bool holds(const ZipArchive& archive, bool (*is_wanted)(std::string_view)) {
  return std::ranges::any_of(archive.entries(),
                             [&](const Entry& entry) { return is_wanted(entry.name) && !is_hidden(entry.name); });
}

// The folder that all of them are in; empty when there is none.
std::string_view only_folder(const std::vector<Entry>& entries) {
  const std::string_view first = entries.front().name;
  const std::string_view prefix = first.substr(0, first.find('/') + 1);
  const bool is_shared = std::ranges::all_of(entries, [&](const Entry& each) { return each.name.starts_with(prefix); });
  return is_shared && !is_hidden(prefix) && prefix != "./" && prefix != "../" ? prefix : "";
}

}  // namespace

Outcome<> Gathering::add(const std::string& path, const std::string& inside) {
  const FileStatus status = TRY(store_.status(path));
  if (status.kind == FileKind::folder) return add_folder(path, inside, status);
  if (status.kind != FileKind::file) return {};

  // In a folder, a zip is more likely a backup or data, and a class under another extension a build's leftover.
  const bool is_named = inside.empty();
  const std::string_view name = is_named ? last_name(path) : inside;
  Kind kind = Kind::data;
  if (is_by_product(inside) || (is_jar_name(name) && is_among_tests(inside))) {
    kind = Kind::data;
  } else if (is_jar_name(name) || (is_named && has_extension(name, ".zip"))) {
    return add_archive(path, inside);
  } else if (is_source_name(name)) {
    kind = Kind::source;
  } else if (is_class_name(name) ? is_program_class(name) : is_named && looks_like_class(path)) {
    kind = Kind::class_file;
  }
  files_.push_back({path, inside, kind});
  return {};
}

Outcome<> Gathering::add_folder(const std::string& path, const std::string& inside, const FileStatus& status) {
  if (!walked_folders_.emplace(status.device, status.inode).second) return {};  // links can lead in a circle
  if (inside.empty()) roots_.push_back(path);
  for (const std::string& name : TRY(store_.list(path))) {
    if (is_hidden(name)) continue;
    const std::string child = join_path(path, name);
    store_.report(store_.shown(child), add(child, inside.empty() ? name : join_path(inside, name)));
  }
  return {};
}

Outcome<> Gathering::add_archive(const std::string& path, const std::string& inside) {
  ZipArchive archive = TRY(store_.open_archive(path));
  const bool has_sources = holds(archive, is_source_name);
  const bool has_classes = holds(archive, is_program_class);
  const bool claims_to_be_jar = is_jar_name(path) || (archive.find(kManifestName) != nullptr && !has_sources);
  // People also pack a folder of their project and call it a jar.
  const bool is_packed_folder = inside.empty() && (has_classes ? !is_laid_out_as_jar(archive) : has_sources);
  if (claims_to_be_jar && !is_packed_folder) return take_jar_({path, inside, Kind::data}, archive);
  if (has_sources || has_classes || holds(archive, is_jar_name)) return unpack(path, archive);
  files_.push_back({path, inside, Kind::data});
  return {};
}

// Into the working folder, where relative paths find the data, unless that would hide or replace something.
Outcome<> Gathering::unpack(const std::string& path, ZipArchive& zip) {
  std::vector<Entry> entries = zip.entries();
  std::erase_if(entries, [](const Entry& entry) { return is_litter(entry.name); });
  TRY(store_.reserve_unpacking(entries));
  FileSystem& files = store_.files();
  const bool is_in_the_way = std::ranges::any_of(entries, [&](const Entry& entry) {
    const std::string place = join_path(store_.home(), entry.name);
    return files.is_mounted(place) || files.status(place, Links::keep);
  });
  const std::string folder = is_in_the_way ? store_.spare_path(last_name(path)) : store_.home();
  roots_.push_back(folder);
  for (const Entry& entry : entries) {
    const auto add_unpacked = [&](const std::string& file) {
      return is_hidden(entry.name) ? Outcome<>() : add(file, entry.name);
    };
    store_.report(name_in_archive(entry.name, store_.shown(path)),
                  store_.unpack(zip, entry, folder).and_then(add_unpacked));
  }
  if (const std::string_view project = only_folder(entries); !project.empty()) {
    projects_.push_back(normal_path(join_path(folder, project)));
  }
  return {};
}

void Gathering::link_projects_from_home() {
  FileSystem& files = store_.files();
  for (const std::string& project : projects_) {
    for (const std::string& name : files.list(project).value_or(std::vector<std::string>())) {
      const std::string link = join_path(store_.home(), name);
      if (files.is_mounted(link) || is_class_name(name) || is_source_name(name) || is_jar_name(name)) continue;
      std::ignore = files.make_symbolic_link(link, join_path(project, name));  // what has that name already stays
    }
  }
}

bool Gathering::looks_like_class(const std::string& path) const {
  FileSystem& files = store_.files();
  const FileResult<int> descriptor = files.open(path, {.read = true});
  if (!descriptor) return false;
  std::array<uint8_t, 4> start{};
  const bool was_read = files.descriptors().find(*descriptor).value()->read_at(0, start).has_value();
  return files.descriptors().close(*descriptor) && was_read && starts_as_class_file(start);
}

}  // namespace glassjar
