#include "program/program_classes.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "messages/inputs.h"
#include "messages/lists.h"
#include "text/printable.h"

namespace glassjar {
namespace {

using Origin = MainCandidate::Origin;
using Verdict = MainFinder::Verdict;

std::string java_name(std::string_view internal_name) { return modified_to_utf8(dotted(internal_name)); }

}  // namespace

std::vector<Message> name_some(const std::vector<std::string>& names) {
  constexpr size_t kMostNamed = 8;
  std::vector<Message> items;
  for (const std::string& name : names | std::views::take(kMostNamed)) items.push_back(as_message(name));
  if (names.size() > kMostNamed) items.push_back(msg::list_more({.count = names.size() - kMostNamed}));
  return items;
}

std::unexpected<Flaw> clash_with(std::string_view name, std::string_view first) {
  return flaw(msg::inputs_class_clash, code(java_name(name)), printable(first));
}

void ProgramClasses::add_loose(const ClassFile& file, std::string source) {
  finder_.add(file, /*replace=*/true);
  loose_.insert_or_assign(std::string(file.name), std::move(source));
  note_mentions(file);
}

const ProgramClasses::InJar& ProgramClasses::list_in_jar(const std::string& name, InJar place) {
  return in_jars_.try_emplace(name, std::move(place)).first->second;
}

void ProgramClasses::add_from_jar(const ClassFile& file) {
  finder_.add(file, /*replace=*/false);
  note_mentions(file);
}

void ProgramClasses::note_mentions(const ClassFile& file) {
  for (uint16_t index = 1; index < file.pool.size(); ++index) {
    if (file.pool.tag(index) != ConstantTag::class_name) continue;
    const std::string_view name = file.pool.text(index);
    if (!name.starts_with("java/") && !mentioned_.contains(name)) mentioned_.emplace(name);
  }
}

void ProgramClasses::add_manifest_main(std::string class_name, std::string jar, bool is_library) {
  std::ranges::replace(class_name, '.', '/');
  const std::string name = utf8_to_modified(class_name);
  manifest_mains_.try_emplace(name, is_library ? Rank::in_library_manifest : Rank::in_manifest,
                              MainCandidate{java_name(name), std::move(jar), Origin::manifest});
}

bool ProgramClasses::has_package(const std::string& prefix) const {
  const auto holds = [&](const auto& classes) {
    const auto next = classes.lower_bound(prefix);
    return next != classes.end() && next->first.starts_with(prefix);
  };
  return holds(loose_) || holds(in_jars_);
}

ClassNames ProgramClasses::names() const {
  ClassNames names;
  for (const auto& [name, source] : loose_) names.loose.insert(java_name(name));
  for (const auto& [name, place] : in_jars_) names.in_jars.insert(java_name(name));
  for (const std::string& name : mentioned_) names.mentioned.insert(java_name(name));
  return names;
}

bool ProgramClasses::has_likely_main() const {
  const std::vector<Ranked> mains = ranked_mains();
  return !mains.empty() && mains.front().rank <= Rank::in_manifest;
}

// A main that is inherited, or lies in a library, is seldom the one that is meant.
std::vector<ProgramClasses::Ranked> ProgramClasses::ranked_mains() const {
  std::vector<Ranked> mains;
  for (const auto& [name, main] : manifest_mains_) {
    mains.push_back({loose_.contains(name) ? Rank::loose_and_in_manifest : main.rank, main.candidate});
  }
  const auto consider = [&](const std::string& name, const std::string& file, Origin origin, Rank own, Rank inherited) {
    const Verdict verdict = finder_.judge(name);
    const bool inherits = verdict == Verdict::inherits_main;
    if ((verdict != Verdict::declares_main && !inherits) || manifest_mains_.contains(name)) return;
    mains.push_back({inherits ? inherited : own, {java_name(name), file, origin, inherits}});
  };
  for (const auto& [name, source] : loose_)
    consider(name, source, Origin::class_file, Rank::loose, Rank::loose_inherited);
  for (const auto& [name, place] : in_jars_) {
    if (!loose_.contains(name)) consider(name, place.jar, Origin::jar, Rank::in_jar, Rank::in_jar_inherited);
  }
  std::ranges::stable_sort(mains, {}, &Ranked::rank);
  return mains;
}

std::vector<MainCandidate> ProgramClasses::main_candidates() const {
  return ranked_mains() | std::views::transform(&Ranked::candidate) | std::ranges::to<std::vector>();
}

std::expected<MainCandidate, std::string> ProgramClasses::choose_main() const {
  const std::vector<Ranked> mains = ranked_mains();
  if (mains.empty()) return std::unexpected(why_no_main());
  std::vector<std::string> likeliest;
  for (const Ranked& main : mains) {
    if (main.rank == mains.front().rank) likeliest.push_back(main.candidate.class_name);
  }
  if (likeliest.size() == 1) return mains.front().candidate;
  return std::unexpected(msg::inputs_several_mains({.classes = name_some(likeliest)}).plain());
}

std::string ProgramClasses::why_no_main() const {
  const auto flaw_of = [&](const std::string& name, const std::string& file) -> std::optional<std::string> {
    switch (finder_.judge(name)) {
      case Verdict::no_instance:
        return msg::inputs_main_needs_instance({.name = code(java_name(name)), .file = printable(file)}).plain();
      case Verdict::unusable_main:
        return msg::inputs_main_unusable({.name = code(java_name(name)), .file = printable(file)}).plain();
      default: return std::nullopt;
    }
  };
  std::vector<std::string> places;
  for (const auto& [name, source] : loose_) {
    if (auto found = flaw_of(name, source)) return *found;
    places.push_back(java_name(name));
  }
  std::set<std::string> jars;
  for (const auto& [name, place] : in_jars_) {
    if (auto found = flaw_of(name, place.jar)) return *found;
    jars.insert(place.jar);
  }
  places.append_range(jars);
  return msg::inputs_no_main({.places = name_some(places)}).plain();
}

}  // namespace glassjar
