#include "jdk_image/class_library.h"

#include <ankerl/unordered_dense.h>
#include <fmt/format.h>

#include "base/try.h"
#include "jdk_image/archive.h"
#include "jdk_image/image_index.h"
#include "jdk_image/manifest.h"

namespace glassjar {
namespace {

ClassLibrary::Fetched<std::vector<uint8_t>> read_range(Archive& archive, std::string_view path, uint64_t offset,
                                                       size_t size) {
  std::vector<uint8_t> bytes(size);
  TRY(archive.read(path, offset, bytes));
  return bytes;
}

}  // namespace

// Exists once the manifest has arrived.
struct ClassLibrary::State {
  explicit State(Manifest manifest)
      : home(std::move(manifest.home)), support(std::move(manifest.support)), packages(std::move(manifest.packages)) {
    for (const auto& [path, extents] : home.layout().files) {
      if (!path.starts_with('/')) home_files.push_back({path, *home.file_size(path)});
    }
    for (const auto& [module, names] : packages) {
      for (const std::string& package : names) module_by_package.emplace(package, module);
    }
  }

  Fetched<void> load_index() {
    if (index) return {};
    const auto header = TRY(read_range(home, ImageIndex::kImagePath, 0, ImageIndex::kHeaderSize));
    index.emplace(TRY(read_range(home, ImageIndex::kImagePath, 0, ImageIndex::size_from_header(header))));
    return {};
  }

  // Nothing when the path's module has no directories.
  Fetched<const Directory*> directory_for(std::string_view module, std::string_view path) {
    const auto& files = home.layout().files;
    const auto after = files.upper_bound(fmt::format("{}{}", Directory::kNamePrefix, path));
    if (after == files.begin()) return nullptr;
    const std::string& name = std::prev(after)->first;
    if (!name.starts_with(fmt::format("{}/{}/", Directory::kNamePrefix, module))) return nullptr;
    if (!directories.contains(name)) {
      directories.emplace(name, Directory::parse(TRY(read_range(home, name, 0, *home.file_size(name)))));
    }
    return &directories.at(name);
  }

  // Asks for the index only where no directory will do.
  Fetched<std::optional<Directory::Place>> locate(std::string_view module, std::string_view path) {
    const Fetched<void> indexed = load_index();
    if (indexed) {
      return index->find(path).transform([](const auto& found) { return Directory::Place{found.offset, found.size}; });
    }
    const Directory* directory = TRY(directory_for(module, path));
    if (directory == nullptr) return std::unexpected(indexed.error());
    const auto found = directory->places.find(path);
    return found == directory->places.end() ? std::nullopt : std::optional(found->second);
  }

  Archive home;
  Archive support;
  decltype(Manifest::packages) packages;
  ankerl::unordered_dense::map<std::string_view, std::string_view> module_by_package;
  std::vector<HomeFile> home_files;
  std::optional<ImageIndex> index;
  std::map<std::string_view, Directory> directories;
  bool is_open = false;
};

ClassLibrary::ClassLibrary() = default;
ClassLibrary::~ClassLibrary() = default;

std::expected<void, std::string> ClassLibrary::supply(std::string_view piece_name, std::span<const uint8_t> bytes) {
  const auto damaged = [&](std::string_view cause) {
    return fmt::format("the class library's {} is damaged: {}", piece_name, cause);
  };
  if (piece_name == Manifest::kFileName) {
    if (state_) return {};
    const std::string_view json(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    state_ = std::make_unique<State>(TRY(Manifest::parse(json).transform_error(damaged)));
    return {};
  }
  if (state_) {
    for (Archive* archive : {&state_->home, &state_->support}) {
      if (const auto piece = archive->find_piece(piece_name)) {
        return archive->supply(*piece, bytes).transform_error(damaged);
      }
    }
  }
  return std::unexpected(fmt::format("{} is not part of the class library", piece_name));
}

ClassLibrary::Fetched<void> ClassLibrary::open() {
  if (!state_) return std::unexpected(MissingPiece{std::string(Manifest::kFileName)});
  if (state_->is_open) return {};
  TRY(state_->home.require(0));
  TRY(state_->support.require(0));
  state_->is_open = true;
  return {};
}

ClassLibrary::Fetched<void> ClassLibrary::keep_only_index() {
  TRY(state_->load_index());
  state_->home.forget_pieces();
  return {};
}

std::optional<MissingPiece> ClassLibrary::piece_lacking_for(std::string_view class_name) {
  const std::string_view module = module_of(class_name.substr(0, class_name.rfind('/')));
  if (module.empty()) return std::nullopt;
  auto read = resource(module, fmt::format("{}.class", class_name));
  return read ? std::nullopt : std::optional(std::move(read).error());
}

std::string_view ClassLibrary::module_of(std::string_view package) const {
  const auto found = state_->module_by_package.find(package);
  return found == state_->module_by_package.end() ? std::string_view() : found->second;
}

ClassLibrary::Fetched<std::optional<std::vector<uint8_t>>> ClassLibrary::resource(std::string_view module,
                                                                                  std::string_view name) {
  const std::string path = fmt::format("/{}/{}", module, name);
  for (Archive* archive : {&state_->support, &state_->home}) {
    if (const auto size = archive->file_size(path)) return read_range(*archive, path, 0, *size);
  }
  // Each of the program's classes is looked for here first, and that should not cost a download.
  const bool is_class = name.ends_with(".class") && name != "module-info.class";
  if (is_class && module_of(name.substr(0, name.rfind('/'))) != module) return std::nullopt;
  const auto found = TRY(state_->locate(module, path));
  if (!found) return std::nullopt;
  return read_range(state_->home, ImageIndex::kImagePath, found->offset, found->size);
}

std::span<const ClassLibrary::HomeFile> ClassLibrary::home_files() const { return state_->home_files; }

ClassLibrary::Fetched<void> ClassLibrary::read(std::string_view home_path, uint64_t offset, std::span<uint8_t> into) {
  return state_->home.read(home_path, offset, into);
}

}  // namespace glassjar
