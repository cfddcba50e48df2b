#include "ui/features/workspace/workspace.h"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <tuple>

#include "program/file_names.h"
#include "program/zip_archive.h"
#include "ui/features/workspace/class_needs.h"
#include "ui/features/workspace/inspection.h"

namespace glassjar::ui {
namespace {

bool has_names_in_other_encoding(const Document::File& file) {
  bool has_one = false;
  const auto note = [&](std::string_view name) {
    has_one |= !utf8::is_valid(name);
    return std::optional<std::string>();
  };
  return has_extension(file.path, ".zip") && ZipArchive::open(file.bytes, input_limits::kArchiveEntries, {"", note}) &&
         has_one;
}

}  // namespace

void overlay(std::vector<InputFile>& files, InputFile file) {
  const auto known = std::ranges::find(files, file.path, &InputFile::path);
  if (known == files.end()) {
    files.push_back(std::move(file));
  } else {
    *known = std::move(file);
  }
}

Workspace::Workspace(Document document) : document_(std::move(document)) {
  document_.input.clear();
  document_.input_ends = false;
  document_.selected.reset();
  document_.after.reset();
  const Inspection all(program());
  sources_ = all.inputs().sources();
  // What was typed stays in the editor, even where a project's rules pass it over.
  for (const File& file : files()) {
    if (file.is_typed) overlay(sources_, {placed(file.path), file.bytes});
  }
  if (sources_.empty()) plan_together();
  const auto is_utf8 = [](const InputFile& source) { return utf8::is_valid(source.bytes.text()); };
  has_other_encoding_ = !document_.encoding.empty() || !std::ranges::all_of(sources_, is_utf8) ||
                        std::ranges::any_of(files(), has_names_in_other_encoding);
  if (document_.replaced_classes.empty()) return;
  const ClassNames given = all.inputs().class_names();
  std::erase_if(document_.replaced_classes,
                [&](const std::string& name) { return !given.loose.contains(name) && !given.in_jars.contains(name); });
}

void Workspace::write_source(const std::string& path, std::string_view text) {
  // One that came out of an archive is overlaid by a file of its own.
  if (!file_at(path)) document_.files.push_back({path, has_program() ? Role::program : Role::library});
  File& file = document_.files[*file_at(path)];
  file.bytes = {text.begin(), text.end()};
  file.is_typed = true;
  document_.time_zone.clear();  // it is no longer its sender's program
  if (declares_main(text)) file.role = Role::program;
  overlay(sources_, {path, file.bytes});
  if (!document_.replaced_classes.empty()) {
    for (const std::string& name : classes_declared(text)) document_.replaced_classes.erase(name);
  }
  plan_together();
}

void Workspace::remove(size_t file) {
  if (files()[file].role != Role::data) plan_together();
  document_.files.erase(document_.files.begin() + static_cast<ptrdiff_t>(file));
  *this = Workspace(std::move(document_));
}

bool Workspace::is_in_archive(const std::string& source_path) const {
  Program archives = program();
  std::erase_if(archives.files, [](const InputFile& file) { return is_source_name(file.path); });
  return std::ranges::contains(Inspection(std::move(archives)).inputs().sources(), source_path, &InputFile::path);
}

std::vector<std::pair<std::string, std::string>> Workspace::rename_typed_sources() {
  std::vector<std::pair<std::string, std::string>> renamed;
  if (!document_.compilations.empty()) return renamed;
  for (File& file : document_.files) {
    if (!file.is_typed) continue;
    const std::string path = placed(file.path);
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    const auto paths =
        classes_in(file.bytes.text()) |
        std::views::transform([&](std::string_view name) { return fmt::format("{}{}.java", folder, name); }) |
        std::ranges::to<std::vector>();
    if (paths.empty() || std::ranges::contains(paths, path) || source(paths.front()) != nullptr) continue;
    if (file_at(paths.front()) || is_in_archive(path)) continue;  // which it would no longer overlay
    file.path = std::ranges::find(sources_, path, &InputFile::path)->path = paths.front();
    renamed.emplace_back(path, paths.front());
  }
  return renamed;
}

bool Workspace::can_compile_alone(const std::string& path) const {
  const auto is_another = [&](const InputFile& built) { return built.path != path; };
  return source(path) != nullptr && document_.built.size() < kMaxCompilations &&
         std::ranges::any_of(document_.built | std::views::join, is_another);
}

void Workspace::plan_alone(const std::string& path) {
  Compilations& plan = document_.compilations = document_.built;
  // Of several compilations of one file in a row, only the last leaves a trace.
  if (plan.size() > 1 && plan.back().front().path == path) plan.pop_back();
  plan.push_back({*source(path)});
}

void Workspace::set_built(const Compilations& compilations) {
  // On the way through a plan that has been built before, nothing is forgotten.
  const bool is_on_the_way = compilations != plan() && std::ranges::starts_with(document_.built, compilations);
  if (!is_on_the_way) document_.built = compilations;
}

void Workspace::set_text(Field field, std::string text) {
  (field == Field::arguments  ? document_.arguments
   : field == Field::packages ? document_.packages
                              : document_.options) = std::move(text);
}

bool Workspace::take_settings(const Document& from) {
  const auto settings_of = [](auto& each) {
    return std::tie(each.arguments, each.packages, each.options, each.traces_libraries, each.schedule);
  };
  if (settings_of(document_) == settings_of(from)) return false;
  settings_of(document_) = settings_of(from);
  return true;
}

void Workspace::set_encoding(std::string name) {
  document_.encoding = std::move(name);
  plan_together();
  *this = Workspace(std::move(document_));
}

void Workspace::set_main_class(std::string name) {
  document_.main_class = std::move(name);
  if (has_program() || document_.main_class.empty()) return;
  // javac has found a main method where a look at the source did not.
  for (File& file : document_.files) {
    if (is_source_name(file.path)) file.role = Role::program;
  }
}

std::optional<size_t> Workspace::file_at(const std::string& path) const {
  const auto found = std::ranges::find(files(), path, [&](const File& file) { return placed(file.path); });
  return found == files().end() ? std::nullopt : std::optional<size_t>(found - files().begin());
}

bool Workspace::has_program() const { return std::ranges::contains(files(), Role::program, &File::role); }

// It is saved with the work, so it is in no language.
std::string Workspace::title() const {
  constexpr size_t kNamed = 2;
  if (!document_.folder.empty()) return document_.folder.substr(0, document_.folder.size() - 1);
  const auto names = files() | std::views::take(kNamed) | std::views::transform(&File::path);
  return fmt::format("{}{}", fmt::join(names, ", "), files().size() > kNamed ? ", …" : "");
}

std::string Workspace::placed(const std::string& path) const {
  return path.starts_with(document_.folder) ? path : document_.folder + path;
}

const InputFile* Workspace::source(const std::string& path) const {
  const auto found = std::ranges::find(sources_, path, &InputFile::path);
  return found == sources_.end() ? nullptr : &*found;
}

Compilations Workspace::plan() const {
  if (sources_.empty()) return {};
  return document_.compilations.empty() ? Compilations{sources_} : document_.compilations;
}

Program Workspace::program() const {
  Program program{.folder = document_.folder, .encoding = document_.encoding};
  for (const File& file : files()) program.files.push_back({placed(file.path), file.bytes});
  return program;
}

}  // namespace glassjar::ui
