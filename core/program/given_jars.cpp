#include "program/given_jars.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/try.h"
#include "classfile/modified_utf8.h"
#include "file_system/path.h"
#include "program/file_names.h"
#include "program/given_class.h"
#include "program/manifest.h"

namespace glassjar {
namespace {

using Entry = ZipArchive::Entry;

// Where Spring Boot's jars, and wars, keep the program's own classes and resources.
std::string_view nested_class_folder(std::string_view name) {
  for (const std::string_view folder : {"BOOT-INF/classes/", "WEB-INF/classes/"}) {
    if (name.starts_with(folder)) return folder;
  }
  return {};
}

// The class that the launcher in the jar would start: Spring Boot's, or that of Eclipse's "runnable JAR".
std::string launched_class(ZipArchive& jar) {
  std::string name = manifest_attribute(jar, "Start-Class");
  return name.empty() ? manifest_attribute(jar, "Rsrc-Main-Class") : name;
}

// "zoo/Dog.class", wherever in the jar its class loader looks for it.
std::string_view file_name_of(const Entry& entry) {
  return std::string_view(entry.name).substr(nested_class_folder(entry.name).size());
}

std::string internal_name_of(const Entry& entry) {
  const std::string_view file = file_name_of(entry);
  return utf8_to_modified(file.substr(0, file.rfind('.')));
}

bool is_class(const Entry& entry) { return is_program_class(entry.name) && !is_hidden(entry.name); }

std::vector<Entry> classes_in(const ZipArchive& jar) {
  return jar.entries() | std::views::filter(is_class) | std::ranges::to<std::vector>();
}

Outcome<std::unique_ptr<const ClassFile>> read_class(ZipArchive& jar, const Entry& entry) {
  TRY(check_size(Limited::class_file, entry.size));
  return jar.read(entry).and_then(read_given_class);
}

// The main class, or else the first, speaks for the classes that are not read.
std::span<const Entry> sample_of(const std::vector<Entry>& classes, std::string main_class) {
  std::ranges::replace(main_class, '.', '/');
  const auto main = std::ranges::find(classes, main_class + ".class", file_name_of);
  return {main == classes.end() ? classes.begin() : main, 1};
}

}  // namespace

bool is_laid_out_as_jar(ZipArchive& archive) {
  const auto first = std::ranges::find_if(archive.entries(), is_class);
  const auto file = read_class(archive, *first);
  // A proper jar may have a stray class, but its manifest's main class is in its place.
  std::string main_class = manifest_attribute(archive, "Main-Class");
  std::ranges::replace(main_class, '.', '/');
  const auto is_in_place = [&](const Entry& entry) {
    return file_name_of(entry) == main_class + ".class" || file_name_of(entry) == class_file_name((*file)->name);
  };
  return !file || std::ranges::any_of(archive.entries(), is_in_place);
}

Outcome<> GivenJars::add(const std::string& path, ZipArchive& jar, Role role) {
  if (std::ranges::contains(jars_, path)) return {};
  if (!path.contains(':')) return add_as({path, store_.shown(path)}, jar, role);
  const std::string copy = store_.spare_path(last_name(path));
  TRY(store_.write(copy, TRY(store_.read(path, Limited::archive))));
  return add_as({copy, store_.shown(path)}, jar, role);
}

Outcome<> GivenJars::add_as(Jar jar, ZipArchive& archive, Role role) {
  const std::vector<Entry> classes = classes_in(archive);
  TRY(store_.reserve_classes(classes));
  std::string main_class = launched_class(archive);
  const auto is_nested = [](const Entry& entry) { return !nested_class_folder(entry.name).empty(); };
  const bool has_nested = !main_class.empty() || std::ranges::any_of(archive.entries(), is_nested);
  if (main_class.empty()) main_class = manifest_attribute(archive, "Main-Class");

  // Listed first, so that the program's own classes come before those of its libraries.
  const size_t place = class_path_.size();
  const Outcome<> listed = list_classes(jar, classes, role);
  if (has_nested && role != Role::nested_library) TRY(unpack_nested(jar, archive));
  class_path_.insert(class_path_.begin() + static_cast<ptrdiff_t>(place), jar.path);
  jars_.push_back(jar.path);
  if (!main_class.empty() && role != Role::nested_library) {
    classes_.add_manifest_main(main_class, jar.shown, role == Role::library);
    std::ranges::replace(main_class, '/', '.');
    by_main_class_.try_emplace(main_class, jar.path);
  }

  const uint64_t size =
      std::transform_reduce(classes.begin(), classes.end(), uint64_t{0}, std::plus(), std::mem_fn(&Entry::size));
  if (size <= bytes_to_read_at_once_) {
    bytes_to_read_at_once_ -= size;
    TRY(read_classes(archive, classes));
  } else {
    unread_.push_back(jar.path);
    TRY(read_classes(archive, sample_of(classes, main_class)));
  }
  return listed;
}

// The jar stays on the class path, and its first hidden class speaks for the rest.
Outcome<> GivenJars::list_classes(const Jar& jar, const std::vector<Entry>& classes, Role role) {
  Outcome<> outcome;
  for (const Entry& entry : classes) {
    const std::string name = internal_name_of(entry);
    const ProgramClasses::InJar& first = classes_.list_in_jar(name, {jar.shown, entry.checksum});
    const bool is_hidden_by_another = first.checksum != entry.checksum && first.jar != jar.shown;
    if (outcome && is_hidden_by_another && role != Role::nested_library && !name.ends_with("package-info")) {
      outcome = clash_with(name, first.jar);
    }
  }
  return outcome;
}

// Likewise its first bad class.
Outcome<> GivenJars::read_classes(ZipArchive& archive, std::span<const Entry> classes) {
  Outcome<> outcome;
  for (const Entry& entry : classes) {
    const auto file = read_class(archive, entry);
    if (file && class_file_name((*file)->name) == file_name_of(entry)) classes_.add_from_jar(**file);
    if (file || !outcome) continue;
    outcome = std::unexpected<Flaw>([of_class = file.error(), name = entry.name](const std::string& jar) {
      return of_class(name_in_archive(name, jar));
    });
  }
  return outcome;
}

void GivenJars::read_remaining_classes() {
  for (const std::string& path : std::exchange(unread_, {})) {
    // A bad class has no main to offer, and the VM says what is wrong with it if it is ever loaded.
    if (auto archive = store_.reopen_archive(path)) std::ignore = read_classes(*archive, classes_in(*archive));
  }
}

Outcome<> GivenJars::unpack_nested(const Jar& jar, ZipArchive& archive) {
  std::vector<Entry> entries = archive.entries();
  std::erase_if(entries, [](const Entry& entry) {
    return is_hidden(entry.name) || (nested_class_folder(entry.name).empty() && !is_jar_name(entry.name));
  });
  TRY(store_.reserve_unpacking(entries));
  // The folder of classes goes on the class path before the libraries.
  std::ranges::stable_partition(entries, [](const Entry& entry) { return !nested_class_folder(entry.name).empty(); });
  const std::string folder = store_.spare_path(last_name(jar.path));
  if (!entries.empty() && !nested_class_folder(entries.front().name).empty()) {
    class_path_.push_back(normal_path(join_path(folder, nested_class_folder(entries.front().name))));
  }
  for (const Entry& entry : entries) {
    const std::string shown = name_in_archive(entry.name, jar.shown);
    const auto take = [&](const std::string& path) -> Outcome<> {
      if (is_class(entry)) unpacked_classes_.push_back({std::string(file_name_of(entry)), path});
      if (!nested_class_folder(entry.name).empty()) return {};
      ZipArchive library = TRY(store_.open_archive(path));
      return add_as({path, jar.shown}, library, Role::nested_library);
    };
    store_.report(shown, store_.unpack(archive, entry, folder).and_then(take));
  }
  return {};
}

std::string GivenJars::with_main(std::string_view class_name) const {
  const auto found = by_main_class_.find(class_name);
  return found == by_main_class_.end() ? "" : found->second;
}

std::vector<InputFile> GivenJars::files() const {
  std::vector<InputFile> found;
  const auto add = [&](std::string name, const std::string& path) {
    if (auto bytes = store_.files().read_file(path)) found.push_back({std::move(name), std::move(*bytes)});
  };
  for (const auto& [name, path] : unpacked_classes_) add(name, path);
  for (const std::string& entry : class_path_) add(entry.substr(1), entry);  // a folder has no bytes to read
  return found;
}

}  // namespace glassjar
