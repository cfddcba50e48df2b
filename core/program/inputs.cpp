#include "program/inputs.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <utility>

#include "base/try.h"
#include "classfile/modified_utf8.h"
#include "file_system/path.h"
#include "messages/inputs.h"
#include "program/file_names.h"
#include "program/gathering.h"
#include "program/given_class.h"
#include "program/given_jars.h"
#include "program/given_module.h"
#include "program/input_store.h"
#include "program/program_classes.h"

namespace glassjar {
namespace {

using Kind = FoundFile::Kind;

// "zoo/Dog.java", the end of the path of the source that the class was compiled from.
std::string source_path_of(const ClassFile& file) {
  const std::string_view package = file.name.substr(0, file.name.rfind('/') + 1);
  return modified_to_utf8(std::string(package) + std::string(file.source_file.value_or("")));
}

// Entries of a class path, each once.
struct Folders {
  void add(const std::string& folder) {
    if (!folder.contains(':') && known.insert(folder).second) in_order.push_back(folder);
  }

  std::vector<std::string> in_order;
  std::set<std::string> known;
};

}  // namespace

struct Inputs::State {
  State(FileSystem& files, TextDecoder decoder)
      : store(files, std::move(decoder)), jars(store, classes), module(store) {
    handed_folders.add(store.home());
  }

  InputStore store;
  ProgramClasses classes;
  GivenJars jars;
  GivenModule module;
  std::vector<InputFile> sources;
  std::map<std::string, std::string> source_paths;  // from each path reversed, so that it is found by its end
  std::multimap<size_t, size_t> sources_by_hash;
  std::vector<std::string> data_files;
  // For their resources: the program's own come before those of its jars, and stray files after.
  Folders package_roots, handed_folders;

  // Resources are looked for beside a class or its source, where that lies in its package's folder.
  void add_package_root(const std::string& path, const std::string& ending) {
    if (path.ends_with("/" + ending)) package_roots.add(normal_path(path.substr(0, path.size() - ending.size())));
  }

  Gathering new_gathering() {
    return {store, [this](const FoundFile& file, ZipArchive& jar) {
              using enum GivenJars::Role;
              return jars.add(file.path, jar, is_among_libraries(file.inside) ? library : program);
            }};
  }

  void take(Gathering& gathering) {
    gathering.link_projects_from_home();
    for (const std::string& root : gathering.roots()) handed_folders.add(root);
    std::vector<FoundFile> files = gathering.files();
    const auto is_test = [](const FoundFile& file) { return is_among_tests(file.inside); };
    if (std::ranges::any_of(files, [&](const FoundFile& file) { return file.kind != Kind::data && !is_test(file); })) {
      std::erase_if(files, is_test);
    }
    // What a person edits comes before the copies that a build made of it.
    std::ranges::stable_sort(files, {}, [](const FoundFile& file) {
      return std::pair(file.kind == Kind::class_file, !resource_root(file.inside).ends_with("src/main/resources"));
    });
    for (const FoundFile& file : files) store.report(store.shown(file.path), take(file));
  }

  Outcome<> take(const FoundFile& file) {
    if (file.kind == Kind::class_file) return take_class(file.path);
    if (file.kind == Kind::source) return take_source(file);
    module.consider(file.path);
    data_files.push_back(store.shown(file.path));
    if (const std::string_view root = resource_root(file.inside); !root.empty()) {
      add_package_root(file.path, file.inside.substr(root.size() + 1));
    }
    return {};
  }

  Outcome<> take_source(const FoundFile& file) {
    SharedBytes bytes = TRY(store.read_source(file.path));
    if (!file.inside.empty() && needs_absent_test_library(bytes.text())) return {};
    std::string name = store.shown(file.path);
    if (name.starts_with('/')) name.erase(0, 1);
    const bool is_new = source_paths.try_emplace({file.path.rbegin(), file.path.rend()}, file.path).second;
    if (!is_new) {
      if (const auto known = std::ranges::find(sources, name, &InputFile::path); known != sources.end()) {
        known->bytes = std::move(bytes);
        return {};
      }
    }
    if (bytes.text().contains('{') && is_copy(bytes)) return {};
    sources_by_hash.emplace(std::hash<std::string_view>()(bytes.text()), sources.size());
    sources.push_back({std::move(name), std::move(bytes)});
    return {};
  }

  // An IDE keeps tests anywhere, and their library outside the project.
  [[nodiscard]] bool needs_absent_test_library(std::string_view source) const {
    return std::ranges::any_of(std::array{"org.junit.", "org.testng.", "junit.framework."}, [&](std::string package) {
      if (!source.contains("\nimport " + package) && !source.starts_with("import " + package) &&
          !source.contains("import static " + package)) {
        return false;
      }
      std::ranges::replace(package, '.', '/');
      return !classes.has_package(package);
    });
  }

  // Such as "Main (1).java" beside "Main.java".
  [[nodiscard]] bool is_copy(const SharedBytes& bytes) const {
    const auto [first, last] = sources_by_hash.equal_range(std::hash<std::string_view>()(bytes.text()));
    return std::any_of(first, last, [&](const auto& known) { return sources[known.second].bytes == bytes; });
  }

  // Null unless the class's source is among the inputs, in its package's folder.
  [[nodiscard]] const std::string* find_source(const ClassFile& file) const {
    const std::string ending = "/" + source_path_of(file);
    const std::string reversed(ending.rbegin(), ending.rend());
    const auto found = source_paths.lower_bound(reversed);
    return found != source_paths.end() && found->first.starts_with(reversed) ? &found->second : nullptr;
  }

  Outcome<> take_class(const std::string& path) {
    const auto file = read_given_class(TRY(store.read(path, Limited::class_file)).copy());
    if (!file) return std::unexpected(file.error());
    const ClassFile& given = **file;
    const std::string name = class_file_name(given.name);
    add_package_root(path, name);

    const auto known = classes.loose().find(given.name);
    if (known == classes.loose().end() || known->second == store.shown(path)) return lay_out(given, store.shown(path));
    if (find_source(given) != nullptr) return {};  // which replaces both
    if (store.files().read_file(join_path(kClassFolder, name)) == SharedBytes(given.bytes)) return {};
    return clash_with(given.name, known->second);
  }

  Outcome<> lay_out(const ClassFile& file, std::string source) {
    TRY(store.write(join_path(kClassFolder, class_file_name(file.name)), file.bytes));
    classes.add_loose(file, std::move(source));
    return {};
  }

  const ProgramClasses& searched_classes() {
    if (!classes.has_likely_main()) jars.read_remaining_classes();
    return classes;
  }
};

Inputs::Inputs(FileSystem& files, TextDecoder decoder) : state_(std::make_unique<State>(files, std::move(decoder))) {}
Inputs::~Inputs() = default;

void Inputs::add_all(std::vector<InputFile> files) {
  InputStore& store = state_->store;
  Gathering gathering = state_->new_gathering();
  for (InputFile& file : files) {
    const std::string path = store.files().absolute(file.path);
    Outcome<> outcome = store.write(path, std::move(file.bytes));
    if (outcome && !is_hidden(file.path)) outcome = gathering.add(path, file.path.contains('/') ? file.path : "");
    store.report(file.path, outcome);
  }
  state_->take(gathering);
}

void Inputs::add(InputFile file) {
  std::vector<InputFile> files;
  files.push_back(std::move(file));
  add_all(std::move(files));
}

void Inputs::add_all_existing(const std::vector<std::string>& paths) {
  Gathering gathering = state_->new_gathering();
  for (const std::string& path : paths) {
    state_->store.report(path, gathering.add(state_->store.files().absolute(path), ""));
  }
  state_->take(gathering);
}

void Inputs::add_existing(std::string_view path) { add_all_existing({std::string(path)}); }

void Inputs::add_compiled(InputFile file) {
  if (file.path == GivenModule::kDescriptor) return state_->module.use_compiled(std::move(file.bytes));
  // What is not a class is a resource that an annotation processor wrote.
  if (!is_class_name(file.path)) {
    return state_->store.report(file.path, state_->store.write(join_path(kClassFolder, file.path), file.bytes));
  }
  if (!is_program_class(file.path)) return;
  const auto lay_out = [&](const auto& compiled) {
    if (const std::string* source = state_->find_source(*compiled)) {
      state_->add_package_root(*source, source_path_of(*compiled));
    }
    return state_->lay_out(*compiled, file.path);
  };
  state_->store.report(file.path, read_given_class(file.bytes.copy()).and_then(lay_out));
}

std::vector<std::string> Inputs::code_path() const {
  std::vector<std::string> path;
  if (!state_->classes.loose().empty()) path.emplace_back(kClassFolder);
  path.append_range(state_->jars.class_path());
  return path;
}

std::vector<std::string> Inputs::class_path() const {
  std::vector<std::string> path = code_path();
  path.insert_range(path.end() - std::ssize(state_->jars.class_path()), state_->package_roots.in_order);
  for (const std::string& folder : state_->handed_folders.in_order) {
    if (!state_->package_roots.known.contains(folder)) path.push_back(folder);
  }
  return path;
}

std::vector<InputFile> Inputs::class_path_files() const {
  // Of two class files at one path, the compiler keeps the later.
  std::vector<InputFile> found = state_->jars.files();
  for (const auto& [name, source] : state_->classes.loose()) {
    std::string file = class_file_name(name);
    auto bytes = state_->store.files().read_file(join_path(kClassFolder, file));
    if (bytes) found.push_back({std::move(file), std::move(*bytes)});
  }
  return found;
}

const std::vector<InputFile>& Inputs::sources() const { return state_->sources; }
std::optional<InputFile> Inputs::module_source() const { return state_->module.source(); }

std::string Inputs::lay_out_module() {
  const auto& loose = state_->classes.loose();
  if (loose.empty() || std::ranges::any_of(loose, [](const auto& entry) { return !entry.first.contains('/'); }))
    return {};
  // What a build left behind is older than the sources.
  if (sources().empty()) state_->module.use_given_descriptor();
  return state_->module.lay_out(state_->package_roots.in_order);
}

std::string Inputs::jar_with_main(std::string_view class_name) const { return state_->jars.with_main(class_name); }

ClassNames Inputs::class_names() const { return state_->classes.names(); }
const std::vector<InputProblem>& Inputs::problems() const { return state_->store.problems(); }
std::vector<MainCandidate> Inputs::main_candidates() const { return state_->searched_classes().main_candidates(); }

std::expected<MainCandidate, std::string> Inputs::choose_main() const {
  if (!state_->classes.empty()) return state_->searched_classes().choose_main();
  if (!sources().empty()) {
    const auto paths = sources() | std::views::transform(&InputFile::path) | std::ranges::to<std::vector>();
    return std::unexpected(msg::inputs_no_class_in({.files = name_some(paths)}).plain());
  }
  const std::vector<std::string>& data = state_->data_files;
  if (data.empty()) return std::unexpected(msg::inputs_no_class().plain());
  return std::unexpected(msg::inputs_only_data({.files = name_some(data), .count = data.size()}).plain());
}

}  // namespace glassjar
