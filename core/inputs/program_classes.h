#pragma once

#include <expected>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "inputs/inputs.h"
#include "inputs/main_finder.h"

namespace glassjar {

// The classes among the inputs, where each came from, and which of them to start.
class ProgramClasses {
 public:
  // A loose class hides one in a jar, as it comes first on the class path.
  void add_loose(const ClassFile& file, std::string source);
  void add_from_jar(const ClassFile& file, std::string jar);
  void add_manifest_main(std::string class_name, std::string jar);

  // From internal name to the file it came from.
  using Sources = std::map<std::string, std::string, std::less<>>;
  [[nodiscard]] const Sources& loose() const { return loose_; }
  [[nodiscard]] bool empty() const { return loose_.empty() && in_jars_.empty() && manifest_mains_.empty(); }

  [[nodiscard]] std::vector<MainCandidate> main_candidates() const;
  [[nodiscard]] std::expected<MainCandidate, std::string> choose_main() const;

 private:
  [[nodiscard]] std::string why_no_main() const;

  MainFinder finder_;
  Sources loose_, in_jars_;
  std::vector<MainCandidate> manifest_mains_;
};

// "a, b and c", or "a, b, c and 12 more".
std::string name_some(const std::vector<std::string>& names);

}  // namespace glassjar
