#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassjar {

// A file of the packed library that the host has yet to supply. Its name is relative to the library's folder.
struct MissingPiece {
  std::string name;
  uint64_t size = 0;  // as stored, for a progress bar; 0 when unknown
};

// The JDK's run-time image and the other files of its home, packed at build time into pieces that arrive on demand.
// It holds no state of a run, so VMs may share one.
class ClassLibrary {
 public:
  template <typename T>
  using Fetched = std::expected<T, MissingPiece>;

  ClassLibrary();
  ~ClassLibrary();

  // Fails, with the cause, when the bytes are not that piece.
  std::expected<void, std::string> supply(std::string_view piece_name, std::span<const uint8_t> bytes);

  [[nodiscard]] bool has_manifest() const { return state_ != nullptr; }
  // Once it has: the next piece that reading a class ("java/util/BitSet") would ask for, if any.
  std::optional<MissingPiece> piece_lacking_for(std::string_view class_name);

  // Succeeds once the manifest and the start pack are here. Nothing below may be called before then.
  Fetched<void> open();

  // For a snapshot: reads the image's index, and lets go of the JDK's pieces. The library stays open.
  Fetched<void> keep_only_index();

  // The module that holds a package ("java/lang"); empty when none does.
  [[nodiscard]] std::string_view module_of(std::string_view package) const;
  // A class or resource ("java/lang/Object.class"), or nothing when the module has none of that name.
  // Glassjar's support classes (core/java) are found in java.base.
  Fetched<std::optional<std::vector<uint8_t>>> resource(std::string_view module, std::string_view name);

  struct HomeFile {
    std::string path;  // "lib/modules", "lib/tzdb.dat", "conf/logging.properties", "release"
    uint64_t size;
  };
  [[nodiscard]] std::span<const HomeFile> home_files() const;
  // Fills `into` from `offset` of a home file. The range must lie inside it.
  Fetched<void> read(std::string_view home_path, uint64_t offset, std::span<uint8_t> into);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace glassjar
