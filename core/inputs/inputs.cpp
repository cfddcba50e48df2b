#include "inputs/inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "classfile/try.h"
#include "files/file_system.h"
#include "files/path.h"
#include "inputs/given_class.h"
#include "inputs/manifest.h"
#include "inputs/program_classes.h"
#include "inputs/zip_archive.h"

namespace glassjar {
namespace {

// For what cannot be used where it lies.
constexpr std::string_view kSpareFolder = "/inputs";

// A failure is the end of a sentence about the file.
using Outcome = std::expected<void, std::string>;

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() > extension.size() && same_but_for_case(path.substr(path.size() - extension.size()), extension);
}

// Such as .git, and the "._Main.class" and __MACOSX that macOS adds to archives.
bool is_hidden(std::string_view path) {
  return std::ranges::any_of(split_path(path), [](std::string_view name) {
    return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX";
  });
}

// Descriptions of modules, and the other versions in a multi-release jar, are not classes of the program.
bool is_program_class(std::string_view path) {
  return has_extension(path, ".class") && last_name(path) != "module-info.class" && !path.contains("META-INF/");
}

bool is_code(const ZipArchive::Entry& entry) {
  return has_extension(entry.name, ".class") || has_extension(entry.name, ".java") || has_extension(entry.name, ".jar");
}

std::string class_file_name(std::string_view internal_name) { return modified_to_utf8(internal_name) + ".class"; }

std::string too_large() {
  return fmt::format("is too large: the inputs may hold {} MB in {} files", FileSystem::kMaxBytes >> 20,
                     FileSystem::kMaxFiles);
}

template <typename T>
std::expected<T, std::string> in_words(FileResult<T> result) {
  return std::move(result).transform_error([](const FileError& error) {
    const bool is_past_limit = error.code == Errno::no_space || error.code == Errno::too_large;
    return is_past_limit ? too_large() : fmt::format("cannot be used: {}", describe(error.code));
  });
}

// Judged from the table of contents, before any time is spent on unpacking.
Outcome check_fits(const std::vector<ZipArchive::Entry>& entries, uint64_t room) {
  for (const ZipArchive::Entry& entry : entries) {
    if (entry.size > room) return std::unexpected(too_large());
    room -= entry.size;
  }
  return {};
}

}  // namespace

struct Inputs::State {
  FileSystem& files;
  ProgramClasses classes;
  std::vector<std::string> jars, resource_folders, data_files;
  std::vector<InputFile> sources;
  std::vector<InputProblem> problems;
  std::set<std::pair<uint64_t, uint64_t>> walked_folders;

  // As the person would write it.
  [[nodiscard]] std::string shown(std::string_view path) const {
    const std::string prefix = join_path(files.working_folder(), "");
    return std::string(path.starts_with(prefix) ? path.substr(prefix.size()) : path);
  }

  void report(const std::string& file, const Outcome& outcome) {
    if (!outcome) problems.push_back({file, fmt::format("{} {}.", file, outcome.error())});
  }

  void add_resource_folder(std::string_view folder) {
    if (!folder.contains(':') && !std::ranges::contains(resource_folders, folder))
      resource_folders.emplace_back(folder);
  }

  // A zip is unpacked only when it was `named` itself: one deep in a folder is more likely a backup or data.
  Outcome take(const std::string& path, bool named) {
    const FileStatus status = TRY(in_words(files.status(path)));
    if (status.kind == FileKind::folder) return take_folder(path, status);
    if (status.kind != FileKind::file) return {};
    if (has_extension(path, ".class")) return is_program_class(path) ? take_class(path) : Outcome();
    if (has_extension(path, ".java")) return take_source(path);
    if (has_extension(path, ".jar") || (named && has_extension(path, ".zip"))) return take_archive(path);
    if (looks_like_class(path)) return take_class(path);
    data_files.push_back(shown(path));
    return {};
  }

  Outcome take_folder(const std::string& path, const FileStatus& status) {
    if (!walked_folders.emplace(status.device, status.inode).second) return {};  // links can lead in a circle
    for (const std::string& name : TRY(in_words(files.list(path)))) {
      const std::string child = join_path(path, name);
      if (!is_hidden(name)) report(shown(child), take(child, /*named=*/false));
    }
    return {};
  }

  bool looks_like_class(const std::string& path) {
    const FileResult<int> descriptor = files.open(path, {.read = true});
    if (!descriptor) return false;
    std::array<uint8_t, 4> start{};
    const bool was_read = files.descriptors().find(*descriptor).value()->read_at(0, start).has_value();
    return files.descriptors().close(*descriptor) && was_read && starts_as_class_file(start);
  }

  Outcome take_source(const std::string& path) {
    std::string name = shown(path);
    if (name.starts_with('/')) name.erase(0, 1);
    std::erase_if(sources, [&](const InputFile& source) { return source.path == name; });
    sources.push_back({std::move(name), TRY(in_words(files.read_file(path)))});
    return {};
  }

  Outcome take_class(const std::string& path) {
    const auto file = TRY(read_given_class(TRY(in_words(files.read_file(path)))));
    // Resources are looked for beside the class, where it lies in its package's folder.
    const std::string name = class_file_name(file->name);
    if (path.ends_with("/" + name)) add_resource_folder(normal_path(path.substr(0, path.size() - name.size())));

    const auto known = classes.loose().find(file->name);
    if (known == classes.loose().end() || known->second == shown(path)) return lay_out(*file, shown(path));
    if (TRY(in_words(files.read_file(join_path(kClassFolder, name)))) == file->bytes) return {};
    return std::unexpected(
        fmt::format("is left out: it holds the class {}, and {} holds a different class of that name",
                    modified_to_utf8(dotted(file->name)), known->second));
  }

  Outcome lay_out(const ClassFile& file, std::string source) {
    TRY(in_words(files.add_file(join_path(kClassFolder, class_file_name(file.name)), file.bytes)));
    classes.add_loose(file, std::move(source));
    return {};
  }

  Outcome take_archive(const std::string& path) {
    ZipArchive archive = TRY(ZipArchive::open(TRY(in_words(files.read_file(path)))));
    if (has_extension(path, ".jar") || archive.find(kManifestName) != nullptr) return take_jar(path, archive);
    if (std::ranges::any_of(archive.entries(), is_code)) return unpack(path, archive);
    data_files.push_back(shown(path));
    return {};
  }

  Outcome take_jar(const std::string& path, ZipArchive& jar) {
    std::vector<ZipArchive::Entry> entries = jar.entries();
    std::erase_if(entries, [](const auto& entry) { return !is_program_class(entry.name) || is_hidden(entry.name); });
    TRY(check_fits(entries, FileSystem::kMaxBytes));
    TRY(add_to_class_path(path));
    if (std::string main_class = manifest_attribute(jar, "Main-Class"); !main_class.empty()) {
      classes.add_manifest_main(std::move(main_class), shown(path));
    }
    // The jar stays on the class path, and its first bad class speaks for the rest.
    Outcome outcome;
    for (const ZipArchive::Entry& entry : entries) {
      const auto file = jar.read(entry).and_then(read_given_class);
      if (file && class_file_name((*file)->name) == entry.name) classes.add_from_jar(**file, shown(path));
      if (!file && outcome) outcome = std::unexpected(fmt::format("holds {}, which {}", entry.name, file.error()));
    }
    return outcome;
  }

  Outcome add_to_class_path(std::string jar) {
    if (jar.contains(':')) {  // which would end its entry on the class path
      std::string copy = fmt::format("{}/{}.jar", kSpareFolder, jars.size());
      TRY(in_words(files.add_file(copy, TRY(in_words(files.read_file(jar))))));
      jar = std::move(copy);
    }
    if (!std::ranges::contains(jars, jar)) jars.push_back(std::move(jar));
    return {};
  }

  // Into the working folder, where relative paths find the data, unless that would hide or replace something.
  Outcome unpack(const std::string& path, ZipArchive& zip) {
    TRY(check_fits(zip.entries(), files.free_bytes()));
    const bool is_in_the_way = std::ranges::any_of(zip.entries(), [&](const ZipArchive::Entry& entry) {
      return files.is_mounted(entry.name) || files.status(entry.name, Links::keep);
    });
    const std::string folder = is_in_the_way ? join_path(kSpareFolder, last_name(path)) : files.working_folder();
    add_resource_folder(folder);
    for (const ZipArchive::Entry& entry : zip.entries()) {
      report(fmt::format("{} in {}", entry.name, shown(path)), unpack_entry(zip, entry, folder));
    }
    return {};
  }

  Outcome unpack_entry(ZipArchive& zip, const ZipArchive::Entry& entry, const std::string& folder) {
    const std::string path = normal_path(join_path(folder, entry.name));
    if (!is_within(path, folder)) return std::unexpected("is left out: its name leads out of the archive");
    TRY(in_words(files.add_file(path, TRY(zip.read(entry)))));
    return is_hidden(entry.name) ? Outcome() : take(path, /*named=*/false);
  }
};

Inputs::Inputs(FileSystem& files) : state_(std::make_unique<State>(files)) {
  state_->add_resource_folder(files.working_folder());
}

Inputs::~Inputs() = default;

void Inputs::add(InputFile file) {
  const std::string path = state_->files.absolute(file.path);
  Outcome outcome = in_words(state_->files.add_file(path, std::move(file.bytes)));
  if (outcome && !is_hidden(file.path)) outcome = state_->take(path, /*named=*/!file.path.contains('/'));
  state_->report(file.path, outcome);
}

void Inputs::add_existing(std::string_view path) {
  const std::string absolute = state_->files.absolute(path);
  const FileResult<FileStatus> status = state_->files.status(absolute);
  if (status && status->kind == FileKind::folder) state_->add_resource_folder(absolute);
  state_->report(std::string(path), state_->take(absolute, /*named=*/true));
}

void Inputs::add_compiled(InputFile file) {
  if (!is_program_class(file.path)) return;
  const auto lay_out = [&](const auto& compiled) { return state_->lay_out(*compiled, file.path); };
  state_->report(file.path, read_given_class(std::move(file.bytes)).and_then(lay_out));
}

std::vector<std::string> Inputs::class_path() const {
  std::vector<std::string> path;
  if (!state_->classes.loose().empty()) path.emplace_back(kClassFolder);
  path.insert(path.end(), state_->jars.begin(), state_->jars.end());
  path.insert(path.end(), state_->resource_folders.begin(), state_->resource_folders.end());
  return path;
}

std::vector<InputFile> Inputs::class_path_files() const {
  std::vector<InputFile> found;
  const auto add = [&](std::string name, const std::string& path) {
    if (auto bytes = state_->files.read_file(path)) found.push_back({std::move(name), std::move(*bytes)});
  };
  for (const auto& [name, source] : state_->classes.loose()) {
    add(class_file_name(name), join_path(kClassFolder, class_file_name(name)));
  }
  for (const std::string& jar : state_->jars) add(jar.substr(1), jar);
  return found;
}

const std::vector<InputFile>& Inputs::sources() const { return state_->sources; }
const std::vector<InputProblem>& Inputs::problems() const { return state_->problems; }
std::vector<MainCandidate> Inputs::main_candidates() const { return state_->classes.main_candidates(); }

std::expected<MainCandidate, std::string> Inputs::choose_main() const {
  if (!state_->classes.empty()) return state_->classes.choose_main();
  if (state_->data_files.empty()) return std::unexpected("There is no class to run.");
  return std::unexpected(fmt::format("There is no class to run: {} {} not a class file, a jar or Java source.",
                                     name_some(state_->data_files), state_->data_files.size() == 1 ? "is" : "are"));
}

}  // namespace glassjar
