#include "ui/model/workspace.h"

#include <algorithm>

#include "ui/model/inspection.h"

namespace glassjar::ui {

void Workspace::remove(size_t index) {
  const bool is_data = entries_[index].role == Role::data;
  entries_.erase(entries_.begin() + static_cast<ptrdiff_t>(index));
  if (!is_data) forget_build();
}

void Workspace::set_compiled(std::vector<InputFile> classes, SourceAccount account) {
  build_ = std::make_shared<Build>(build_->sources, true, std::move(classes), std::move(account));
}

void Workspace::mark_used() {
  for (Entry& entry : entries_) entry.used = true;
}

bool Workspace::has_program() const { return std::ranges::contains(entries_, Role::program, &Entry::role); }

worker::Program Workspace::program() const {
  worker::Program program{.compiled = build_->classes, .folder = folder_};
  for (const Entry& entry : entries_) {
    InputFile& file = program.files.emplace_back(entry.file);
    if (!file.path.starts_with(folder_)) file.path.insert(0, folder_);
  }
  return program;
}

Workspace::Mains Workspace::mains() const {
  const Inspection all(program());
  Mains mains{.obvious = all.inputs().choose_main().transform([](const auto& main) { return main.class_name; })};
  for (const MainCandidate& candidate : all.inputs().main_candidates()) mains.classes.push_back(candidate.class_name);
  return mains;
}

void Workspace::forget_build() {
  auto build = std::make_shared<Build>();
  build_ = build;
  const Inspection all(program());
  for (const InputFile& source : all.inputs().sources()) build->sources.emplace_back(source);
}

}  // namespace glassjar::ui
