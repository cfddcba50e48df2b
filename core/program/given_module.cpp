#include "program/given_module.h"

#include "file_system/path.h"
#include "program/module_name.h"

namespace glassjar {

void GivenModule::consider(const std::string& path) {
  const std::string_view name = last_name(path);
  if (name == "module-info.java") {
    sources_.insert(path);
  } else if (name == kDescriptor) {
    descriptors_.insert(path);
  } else {
    resources_.insert(path);
  }
}

std::optional<InputFile> GivenModule::source() const {
  if (sources_.size() != 1) return std::nullopt;
  const Outcome<SharedBytes> bytes = store_.read_source(*sources_.begin());
  if (!bytes) return std::nullopt;
  const std::string name = store_.shown(*sources_.begin());
  return InputFile{name.substr(name.starts_with('/') ? 1 : 0), *bytes};
}

void GivenModule::use_given_descriptor() {
  if (descriptors_.size() != 1) return;
  descriptor_ = store_.read(*descriptors_.begin(), Limited::class_file).value_or(SharedBytes());
}

std::string GivenModule::lay_out(std::span<const std::string> roots) {
  std::string name = module_name({descriptor_.data(), descriptor_.size()});
  if (name.empty() || !store_.write(join_path(Inputs::kClassFolder, kDescriptor), descriptor_)) return {};
  FileSystem& files = store_.files();
  for (const std::string& root : roots) {
    const std::string prefix = join_path(root, "");
    for (auto path = resources_.lower_bound(prefix); path != resources_.end() && path->starts_with(prefix); ++path) {
      const std::string link = join_path(Inputs::kClassFolder, path->substr(prefix.size()));
      // The first of its name stays.
      if (files.add_folder(parent_path(link))) std::ignore = files.make_symbolic_link(link, *path);
    }
  }
  return name;
}

}  // namespace glassjar
