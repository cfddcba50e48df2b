// What a delivery of files does to a workspace.
#include <algorithm>
#include <map>
#include <set>

#include "ui/model/inspection.h"
#include "ui/model/workspace.h"

namespace glassjar::ui {
namespace {

// Finds the entry that a delivered file is a new version of. "Dog.java" on its own stands for "project/src/Dog.java",
// if that is the only one.
class KnownPaths {
 public:
  explicit KnownPaths(const std::vector<Workspace::Entry>& entries) {
    for (size_t index = 0; index < entries.size(); ++index) {
      const std::string& path = entries[index].file.path;
      const auto [name, is_first] = indices_.try_emplace(path.substr(path.rfind('/') + 1), index);
      if (!is_first) name->second.reset();
    }
    for (size_t index = 0; index < entries.size(); ++index) indices_[entries[index].file.path] = index;
  }

  [[nodiscard]] std::optional<size_t> find(const std::string& path) const {
    const auto found = indices_.find(path);
    return found == indices_.end() ? std::nullopt : found->second;
  }

 private:
  std::map<std::string, std::optional<size_t>> indices_;
};

std::string common_folder(const std::vector<InputFile>& files) {
  std::string folder = files.front().path.substr(0, files.front().path.find('/') + 1);
  const bool shared = std::ranges::all_of(files, [&](const InputFile& file) { return file.path.starts_with(folder); });
  return shared ? folder : "";
}

}  // namespace

Workspace::Intake Workspace::add(std::vector<InputFile> files) {
  const Inspection delivery({.files = files});
  Intake intake;
  std::set<std::string> flawed;
  for (const InputProblem& problem : delivery.inputs().problems()) {
    intake.problems.push_back(problem.message);
    flawed.insert(problem.file);
  }
  // An archive with one bad entry is still of use.
  std::erase_if(files, [&](const InputFile& file) {
    return flawed.contains(file.path) && !Inspection({.files = {file}}).holds_code();
  });
  if (files.empty()) return intake;

  const std::vector<std::string> mains = delivery.files_with_main();
  const Role role = !mains.empty() ? Role::program : delivery.holds_code() ? Role::library : Role::data;
  intake.role = role;
  intake.has_sources = !delivery.inputs().sources().empty();
  intake.why_no_main = delivery.inputs().choose_main().error_or("");

  const auto is_known = [known = KnownPaths(entries_)](const std::string& path) {
    return known.find(path).has_value();
  };
  if (role == Role::program && std::ranges::none_of(mains, std::cref(is_known))) {
    std::erase_if(entries_, [](const Entry& entry) {
      return entry.role == Role::program || (entry.role == Role::library && entry.used);
    });
    folder_ = common_folder(files);
  }

  const KnownPaths known(entries_);
  std::vector<Entry> added;
  for (InputFile& file : files) {
    if (const auto index = known.find(file.path)) {
      entries_[*index].file.bytes = std::move(file.bytes);
    } else {
      added.push_back({std::move(file), role});
    }
  }
  // Of two classes with one name, the first counts.
  entries_.insert_range(entries_.begin(), added | std::views::as_rvalue);
  if (role != Role::data) forget_build();
  return intake;
}

}  // namespace glassjar::ui
