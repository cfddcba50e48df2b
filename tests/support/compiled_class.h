#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>

#include "classfile/class_file.h"
#include "support/test_files.h"

namespace glassjar {

// "verify/Nulls" for the class Nulls among the fixtures of tests/verify.
inline std::unique_ptr<const ClassFile> read_fixture(const std::string& name) {
  return read_class_file(read_bytes(fixture_path(name + ".class"))).value();
}

inline const MethodInfo& method_named(const ClassFile& file, std::string_view name) {
  const auto method = std::ranges::find(file.methods, name, &MethodInfo::name);
  if (method == file.methods.end()) throw std::out_of_range("no method " + std::string(name));
  return *method;
}

}  // namespace glassjar
