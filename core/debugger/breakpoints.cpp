#include "debugger/breakpoints.h"

#include <fmt/format.h>

#include "classfile/modified_utf8.h"
#include "debugger/visits.h"

namespace glassjar {
namespace {

bool is_source_of(const std::string& file, const Class& klass) {
  if (!klass.file->source_file) return false;
  const std::string name = modified_to_utf8(*klass.file->source_file);
  if (file == name) return true;
  const std::string package = modified_to_utf8(klass.package());
  return ("/" + file).ends_with(package.empty() ? "/" + name : fmt::format("/{}/{}", package, name));
}

}  // namespace

std::vector<uint32_t> breakpoints_in(const Method& method, const debug::Breakpoints& breakpoints) {
  std::vector<uint32_t> bcis;
  for (const auto& [file, line] : breakpoints.lines) {
    for (const LineNumber& stretch : method.info->code->lines) {
      if (stretch.line == line && is_source_of(file, *method.owner)) bcis.push_back(stretch.start);
    }
  }
  for (const debug::InstructionName& at : breakpoints.instructions) {
    if (at == name_of_instruction(method, at.bci)) bcis.push_back(at.bci);
  }
  return bcis;
}

}  // namespace glassjar
