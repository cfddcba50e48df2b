#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "classfile/descriptor.h"
#include "support/packed_library.h"
#include "verify/verifier.h"

namespace glassjar {

// The hierarchy of the JDK's classes and of the one being verified.
class LibraryHierarchy final : public ClassHierarchy {
 public:
  LibraryHierarchy() { open_library(library_); }

  // The names that the last verification asked about.
  std::set<std::string> asked;

  std::expected<void, VerifyFailure> verify(const ClassFile& file) {
    VerifyProgress progress;
    return verify(file, progress);
  }

  std::expected<void, VerifyFailure> verify(const ClassFile& file, VerifyProgress& progress) {
    current_ = &file;
    asked.clear();
    return verify_class(file, *this, progress);
  }

  // Null when the JDK has no such class. Throws when the reader refuses it.
  const ClassFile* library_class(std::string_view name) {
    const auto [entry, is_new] = classes_.try_emplace(std::string(name));
    const std::string_view module = library_.module_of(package_of(name));
    if (is_new && !module.empty()) {
      auto bytes = with_pieces(library_, [&] { return library_.resource(module, entry->first + ".class"); });
      if (bytes) entry->second = read_class_file(*std::move(bytes)).value();
    }
    return entry->second.get();
  }

  std::optional<Facts> facts(std::string_view name) override {
    asked.emplace(name);
    const ClassFile* file = find(name);
    if (file == nullptr) return std::nullopt;
    return Facts{file->flags.is_interface(), file->super_name};
  }

  std::optional<bool> is_subclass(std::string_view name, std::string_view ancestor) override {
    if (!facts(ancestor) || !facts(name)) return std::nullopt;
    return descends(name, ancestor);
  }

  std::optional<std::string_view> common_superclass(std::string_view first, std::string_view second) override {
    if (!facts(first) || !facts(second)) return std::nullopt;
    while (!descends(second, first)) first = find(first)->super_name;
    return first;
  }

  std::optional<bool> is_protected_elsewhere(std::string_view owner, std::string_view name,
                                             std::string_view descriptor) override {
    if (!descends(current_->super_name, owner)) return false;
    for (; !owner.empty(); owner = find(owner)->super_name) {
      const auto flags = flags_of(find(owner)->methods, name, descriptor).or_else([&] {
        return flags_of(find(owner)->fields, name, descriptor);
      });
      if (flags) return flags->is_protected() && package_of(owner) != package_of(current_->name);
    }
    return false;
  }

 private:
  static std::optional<AccessFlags> flags_of(const auto& members, std::string_view name, std::string_view descriptor) {
    for (const auto& member : members) {
      if (member.name == name && member.descriptor == descriptor) return member.flags;
    }
    return std::nullopt;
  }

  const ClassFile* find(std::string_view name) { return name == current_->name ? current_ : library_class(name); }

  bool descends(std::string_view name, std::string_view ancestor) {
    while (!name.empty() && name != ancestor) name = find(name)->super_name;
    return !name.empty();
  }

  ClassLibrary library_;
  std::map<std::string, std::unique_ptr<const ClassFile>> classes_;
  const ClassFile* current_ = nullptr;
};

// One for all the tests, as opening the library takes a while.
inline LibraryHierarchy& jdk_hierarchy() {
  static LibraryHierarchy hierarchy;
  return hierarchy;
}

}  // namespace glassjar
