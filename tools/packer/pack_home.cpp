#include "pack_home.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <ranges>
#include <set>

#include "jdk_image/image_index.h"
#include "layout_writer.h"

namespace glassjar {
namespace {

namespace fs = std::filesystem;

// About 100 KB to download.
constexpr size_t kChunkSize = 384 << 10;
// Its classes are found without the image's index. For nearly all other modules, the JDK's own loaders read that
// anyway.
constexpr std::string_view kBaseModule = "java.base";

std::string_view module_of(std::string_view path) { return path.substr(1, path.find('/', 1) - 1); }

// "java/lang" for "/java.base/java/lang/Object.class", and nothing for other resources and for module-info.
std::string_view package_of(std::string_view path) {
  const size_t start = path.find('/', 1) + 1;
  const size_t end = path.rfind('/');
  return path.ends_with(".class") && start < end ? path.substr(start, end - start) : std::string_view();
}

// javac reads these as files for most programs, whichever of them the samples need.
bool is_read_by_javac(std::string_view path) {
  const std::string_view package = package_of(path);
  return module_of(path) == "modules" || module_of(path) == "packages" || path.ends_with("/module-info.class") ||
         path.contains("/META-INF/services/") || package == "java/lang/annotation" ||
         ((package == "java/lang" || package == "java/util/function") && !path.contains('$'));
}

// Small classes that one program's source needs and another's does not: javac's messages, and the tables behind the
// switches of its parser, trees and passes.
bool is_likely_in_javac(std::string_view path) {
  const std::string_view package = package_of(path);
  const bool is_core = package.ends_with("/javac/tree") || package.ends_with("/javac/comp") ||
                       package.ends_with("/javac/code") || package.ends_with("/javac/parser");
  return path.contains("/javac/resources/CompilerProperties$") || (is_core && path.ends_with("$1.class"));
}

class HomePacker {
 public:
  HomePacker(fs::path home, const fs::path& out) : home_(std::move(home)), writer_(out) {
    const ImageIndex index({image_.begin(), image_.begin() + static_cast<ptrdiff_t>(index_size_)});
    for (uint32_t slot = 0; slot < index.resource_count(); ++slot) resources_.push_back(index.resource(slot));
    if (std::ranges::any_of(resources_, &ImageIndex::Resource::compressed)) {
      throw std::runtime_error("this JDK's lib/modules is compressed; use a full JDK");
    }
    std::ranges::sort(resources_, {}, &ImageIndex::Resource::offset);
    blank_native_programs();
  }

  Manifest pack(const fs::path& logs) {
    for (const auto& resource : loaded_classes(logs / "Starting.log")) add_with_name(resource);
    writer_.close_piece("start");

    add_file("release");
    for (const auto& resource : loaded_classes(logs / "Everyday.log")) add_with_name(resource);
    writer_.close_piece("everyday");

    writer_.add(image_path_, 0, std::span(image_).first(index_size_));
    // A few bytes at the end belong to no resource.
    const uint32_t end = resources_.back().offset + resources_.back().size;
    writer_.add(image_path_, end, std::span(image_).subspan(end));
    writer_.close_piece("index");

    // Programs use javac's share of java.base too, and should not have to download javac for it.
    std::vector<ImageIndex::Resource> for_javac = loaded_classes(logs / "Compiling.log");
    for_javac.append_range(loaded_classes(logs / "Rejecting.log"));
    for_javac.append_range(classes_read(logs / "ReadingEveryday.err"));
    for_javac.append_range(classes_read(logs / "ReadingMistaken.err"));
    std::ranges::copy_if(resources_, std::back_inserter(for_javac), is_read_by_javac, &ImageIndex::Resource::path);
    std::ranges::copy_if(resources_, std::back_inserter(for_javac), is_likely_in_javac, &ImageIndex::Resource::path);
    for (const auto& resource : for_javac) {
      if (module_of(resource.path) == kBaseModule) add_with_name(resource);
    }
    writer_.close_piece("common");
    for (const auto& resource : for_javac) add(resource);
    writer_.close_piece("javac");

    add_chunks_of_image();
    add_other_files();
    return {.home = writer_.finish(), .packages = packages()};
  }

 private:
  // The image holds jpackage's launchers. Glassjar cannot run them, and conda writes the JDK's folder into them.
  void blank_native_programs() {
    constexpr std::array<uint8_t, 4> kElfMagic = {0x7f, 'E', 'L', 'F'};
    for (const auto& resource : resources_) {
      const std::span bytes = std::span(image_).subspan(resource.offset, resource.size);
      if (bytes.size() > kElfMagic.size() && std::ranges::equal(bytes.first<4>(), kElfMagic))
        std::ranges::fill(bytes, 0);
    }
  }

  void add(const ImageIndex::Resource& resource) {
    if (!added_.insert(resource.path).second) return;
    writer_.add(image_path_, resource.offset, std::span(image_).subspan(resource.offset, resource.size));
  }

  // The manifest names it, so that its pack is the only download.
  void add_with_name(const ImageIndex::Resource& resource) {
    if (added_.contains(resource.path)) return;
    add(resource);
    writer_.alias(resource.path, resource.size);
  }

  // A line reads "java.lang.Object source: jrt:/java.base".
  [[nodiscard]] std::vector<ImageIndex::Resource> loaded_classes(const fs::path& log) const {
    constexpr std::string_view kSource = " source: jrt:";
    std::set<std::string> loaded;
    std::ifstream lines(log);
    for (std::string line; std::getline(lines, line);) {
      const size_t source = line.find(kSource);
      if (source == std::string::npos) continue;
      std::string name = line.substr(0, source);
      std::ranges::replace(name, '.', '/');
      loaded.insert(fmt::format("{}/{}.class", line.substr(source + kSource.size()), name));
    }
    return resources_at(loaded, log);
  }

  // javac says "[loading /modules/java.base/java/util/List.class]".
  [[nodiscard]] std::vector<ImageIndex::Resource> classes_read(const fs::path& log) const {
    constexpr std::string_view kStart = "[loading /modules";
    std::set<std::string> read;
    std::ifstream lines(log);
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with(kStart)) read.insert(line.substr(kStart.size(), line.rfind(']') - kStart.size()));
    }
    return resources_at(read, log);
  }

  [[nodiscard]] std::vector<ImageIndex::Resource> resources_at(const std::set<std::string>& paths,
                                                               const fs::path& log) const {
    if (paths.empty()) throw std::runtime_error(log.string() + " names no class");
    return resources_ | std::views::filter([&](const auto& resource) { return paths.contains(resource.path); }) |
           std::ranges::to<std::vector>();
  }

  // In the order of their paths, a package's classes are together, so one chunk tends to serve a whole feature.
  void add_chunks_of_image() {
    std::vector rest(std::from_range,
                     resources_ | std::views::filter([&](const auto& each) { return !added_.contains(each.path); }));
    std::ranges::sort(rest, {}, &ImageIndex::Resource::path);
    for (auto first = rest.begin(), end = first; first != rest.end(); first = end) {
      const std::string_view module = module_of(first->path);
      do {
        add(*end++);
      } while (end != rest.end() && module_of(end->path) == module && writer_.open_size() + end->size <= kChunkSize);
      if (module == kBaseModule) {
        const bool opens_module = first == rest.begin() || module_of(first[-1].path) != module;
        add_directory(opens_module ? fmt::format("/{}/", module) : first->path, {first, end});
      }
      writer_.close_piece(module);
    }
  }

  void add_directory(std::string_view least_path, std::span<const ImageIndex::Resource> resources) {
    Directory directory;
    for (const auto& resource : resources) directory.places[resource.path] = {resource.offset, resource.size};
    const std::string json = directory.to_json();
    writer_.add(fmt::format("{}{}", Directory::kNamePrefix, least_path), 0,
                {reinterpret_cast<const uint8_t*>(json.data()), json.size()});
  }

  void add_other_files() {
    std::set<std::string> configuration;
    for (const auto& entry : fs::recursive_directory_iterator(home_ / "conf")) {
      if (entry.is_regular_file()) configuration.insert(entry.path().lexically_relative(home_));
    }
    for (const std::string& path : configuration) add_file(path);
    writer_.close_piece("conf");

    for (const char* path : {"lib/tzdb.dat", "lib/jrt-fs.jar", "lib/ct.sym", "lib/security/blocked.certs",
                             "lib/security/cacerts", "lib/security/public_suffix_list.dat"}) {
      add_file(path);
      writer_.close_piece(fs::path(path).stem().string());
    }
  }

  void add_file(const std::string& path) { writer_.add(path, 0, read_file(home_ / path)); }

  [[nodiscard]] decltype(Manifest::packages) packages() const {
    decltype(Manifest::packages) by_module;
    std::set<std::string_view> seen;
    for (const auto& resource : resources_) {
      const std::string_view package = package_of(resource.path);
      if (package.empty() || !seen.insert(package).second) continue;
      by_module[std::string(module_of(resource.path))].emplace_back(package);
    }
    return by_module;
  }

  const fs::path home_;
  const std::string image_path_{ImageIndex::kImagePath};
  std::vector<uint8_t> image_ = read_file(home_ / image_path_);
  const size_t index_size_ = ImageIndex::size_from_header(image_);
  std::vector<ImageIndex::Resource> resources_;
  std::set<std::string> added_;
  LayoutWriter writer_;
};

}  // namespace

Manifest pack_home(const fs::path& home, const fs::path& logs, const fs::path& out) {
  return HomePacker(home, out).pack(logs);
}

}  // namespace glassjar
