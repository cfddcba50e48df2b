#pragma once

#include <cstdint>
#include <expected>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "program/flaw.h"
#include "program/inputs.h"
#include "program/main_finder.h"

namespace glassjar {

// The classes among the inputs, where each came from, and which of them to start. Names are internal ones.
class ProgramClasses {
 public:
  struct InJar {
    std::string jar;
    uint32_t checksum;
  };

  // A loose class hides one in a jar, as it comes first on the class path.
  void add_loose(const ClassFile& file, std::string source);
  // Gives the first that was listed under the name.
  const InJar& list_in_jar(const std::string& name, InJar place);
  // What a listed class holds. One that is only listed counts as having no main.
  void add_from_jar(const ClassFile& file);
  void add_manifest_main(std::string class_name, std::string jar, bool is_library);

  // From name to the file it came from.
  using Sources = std::map<std::string, std::string, std::less<>>;
  [[nodiscard]] const Sources& loose() const { return loose_; }
  [[nodiscard]] bool empty() const { return loose_.empty() && in_jars_.empty() && manifest_mains_.empty(); }
  [[nodiscard]] bool has_package(const std::string& prefix) const;
  [[nodiscard]] ClassNames names() const;

  // Whether no class in a jar could be likelier to start than one already known.
  [[nodiscard]] bool has_likely_main() const;
  [[nodiscard]] std::vector<MainCandidate> main_candidates() const;
  [[nodiscard]] std::expected<MainCandidate, std::string> choose_main() const;

 private:
  enum class Rank : uint8_t {
    loose_and_in_manifest,
    loose,
    in_manifest,
    loose_inherited,
    in_library_manifest,
    in_jar,
    in_jar_inherited,
  };
  struct Ranked {
    Rank rank;
    MainCandidate candidate;
  };

  void note_mentions(const ClassFile& file);
  [[nodiscard]] std::vector<Ranked> ranked_mains() const;
  [[nodiscard]] std::string why_no_main() const;

  MainFinder finder_;
  Sources loose_;
  std::map<std::string, InJar, std::less<>> in_jars_;
  std::map<std::string, Ranked> manifest_mains_;
  std::set<std::string, std::less<>> mentioned_;
};

// "a, b and c", or "a, b, c and 12 more".
std::vector<Message> name_some(const std::vector<std::string>& names);
// For a file whose class `name` differs from that in the file `first`.
std::unexpected<Flaw> clash_with(std::string_view name, std::string_view first);

}  // namespace glassjar
