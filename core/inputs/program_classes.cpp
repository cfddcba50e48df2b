#include "inputs/program_classes.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"

namespace glassjar {
namespace {

using Origin = MainCandidate::Origin;
using Verdict = MainFinder::Verdict;

std::string java_name(std::string_view internal_name) { return modified_to_utf8(dotted(internal_name)); }

// Lower is likelier to be meant. A main that is inherited, or lies unnamed in a library, seldom is.
int rank(const MainCandidate& candidate) {
  return (candidate.origin == Origin::jar ? 2 : 0) + (candidate.inherited ? 1 : 0);
}

}  // namespace

std::string name_some(const std::vector<std::string>& names) {
  constexpr size_t kMostNamed = 8;
  const size_t named = std::min(names.size(), kMostNamed);
  std::string text;
  for (size_t index = 0; index < named; ++index) {
    if (index > 0) text += index + 1 == names.size() ? " and " : ", ";
    text += names[index];
  }
  return named == names.size() ? text : fmt::format("{} and {} more", text, names.size() - named);
}

void ProgramClasses::add_loose(const ClassFile& file, std::string source) {
  finder_.add(file, /*replace=*/true);
  loose_.insert_or_assign(std::string(file.name), std::move(source));
  in_jars_.erase(std::string(file.name));
}

void ProgramClasses::add_from_jar(const ClassFile& file, std::string jar) {
  finder_.add(file, /*replace=*/false);
  if (!loose_.contains(file.name)) in_jars_.emplace(file.name, std::move(jar));
}

void ProgramClasses::add_manifest_main(std::string class_name, std::string jar) {
  std::ranges::replace(class_name, '/', '.');
  if (std::ranges::contains(manifest_mains_, class_name, &MainCandidate::class_name)) return;
  manifest_mains_.push_back({std::move(class_name), std::move(jar), Origin::manifest});
}

std::vector<MainCandidate> ProgramClasses::main_candidates() const {
  std::vector<MainCandidate> candidates = manifest_mains_;
  for (const auto& [sources, origin] : {std::pair(&loose_, Origin::class_file), std::pair(&in_jars_, Origin::jar)}) {
    for (const auto& [name, source] : *sources) {
      const Verdict verdict = finder_.judge(name);
      if (verdict != Verdict::declares_main && verdict != Verdict::inherits_main) continue;
      if (std::ranges::contains(manifest_mains_, java_name(name), &MainCandidate::class_name)) continue;
      candidates.push_back({java_name(name), source, origin, verdict == Verdict::inherits_main});
    }
  }
  std::ranges::stable_sort(candidates, {}, rank);
  return candidates;
}

std::expected<MainCandidate, std::string> ProgramClasses::choose_main() const {
  const std::vector<MainCandidate> candidates = main_candidates();
  if (candidates.empty()) return std::unexpected(why_no_main());
  std::vector<std::string> likeliest;
  for (const MainCandidate& candidate : candidates) {
    if (rank(candidate) == rank(candidates.front())) likeliest.push_back(candidate.class_name);
  }
  if (likeliest.size() == 1) return candidates.front();
  return std::unexpected(fmt::format("Several classes have a main method: {}.", name_some(likeliest)));
}

std::string ProgramClasses::why_no_main() const {
  std::vector<std::string> names;
  for (const Sources* sources : {&loose_, &in_jars_}) {
    for (const auto& [name, source] : *sources) {
      const Verdict verdict = finder_.judge(name);
      if (verdict == Verdict::no_instance) {
        return fmt::format(
            "The main method of {} ({}) is not static, so the class must be concrete, not inner, and have a "
            "constructor without parameters that is not private.",
            java_name(name), source);
      }
      if (verdict == Verdict::unusable_main) {
        return fmt::format(
            "The main method of {} ({}) must return void, take a String[] or nothing, and not be private.",
            java_name(name), source);
      }
      const std::string place = sources == &loose_ ? java_name(name) : source;
      if (sources == &loose_ || !std::ranges::contains(names, place)) names.push_back(place);
    }
  }
  return fmt::format("There is no main method in {}. A program starts at public static void main(String[] args).",
                     name_some(names));
}

}  // namespace glassjar
