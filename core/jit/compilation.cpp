#include "jit/compilation.h"

#include <algorithm>

#include "classfile/modified_utf8.h"

namespace glassjar::jit {
namespace {

void add_once(std::vector<ClassId>& ids, ClassId id) {
  if (!std::ranges::contains(ids, id)) ids.push_back(id);
}

}  // namespace

void Compilation::depend_on(const Class& klass) {
  const bool is_permanent = klass.loader->is_builtin && !klass.element().is_hidden;
  if (!is_permanent) add_once(unit.assumptions.classes, klass.id);
}

void Compilation::depend_on_initialization(const Class& klass) {
  depend_on(klass);
  if (!klass.is_initialized()) add_once(unit.assumptions.initializing, klass.id);
}

Cell Compilation::cell_of(Ref object) {
  Cell& cell = cells[object.offset];
  if (!cell) cell = unit.assumptions.objects.emplace_back(runtime.heap.cells().add(object, Cells::Hold::weak));
  return cell;
}

std::string name_of(const Root& root) {
  const std::string method = name_of(*root.code->method);
  return root.loop_head ? fmt::format("{} (loop at {})", method, root.code->positions[*root.loop_head].bci) : method;
}

void Compilation::log_line(std::string_view line) const {
  write_log(runtime, fmt::format("[jit] {}: {}\n", name_of(root), line));
}

void write_log(Runtime& runtime, std::string_view text) {
  runtime.host.write(Stream::err, {reinterpret_cast<const uint8_t*>(text.data()), text.size()});
}

std::string name_of(const Method& method) {
  return modified_to_utf8(fmt::format("{}.{}", method.owner->java_name(), method.name));
}

}  // namespace glassjar::jit
