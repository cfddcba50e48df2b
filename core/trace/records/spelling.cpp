#include "trace/records/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <ranges>
#include <utility>

#include "classfile/class_file.h"
#include "classfile/descriptor.h"

namespace glassjar {
namespace {

// javac names a member class Outer$Inner. Other names with dollars (Main$1, Main$$Lambda, $Proxy0) are left whole.
std::string_view without_outer_class(std::string_view name) {
  const size_t dollar = name.rfind('$');
  if (dollar == std::string_view::npos || dollar == 0 || dollar + 1 == name.size()) return name;
  const auto first = static_cast<unsigned char>(name[dollar + 1]);
  const bool is_member = name[dollar - 1] != '$' && ((first >= 'A' && first <= 'Z') || first >= 0x80);
  return is_member ? name.substr(dollar + 1) : name;
}

}  // namespace

std::string short_class_name(std::string_view name) {
  if (name.starts_with('[')) return short_type_name(name);
  return printable(without_outer_class(name.substr(name.find_last_of("./") + 1)));
}

std::string short_type_name(std::string_view descriptor) {
  if (descriptor.starts_with('[')) return short_type_name(descriptor.substr(1)) + "[]";
  return descriptor.starts_with('L') ? short_class_name(class_name_of(descriptor)) : java_type_name(descriptor);
}

std::string short_parameters(std::string_view descriptor, bool varargs) {
  const MethodDescriptor split = split_method_descriptor(descriptor);
  std::string text = fmt::to_string(fmt::join(split.parameters | std::views::transform(short_type_name), ", "));
  if (varargs && text.ends_with("[]")) text.replace(text.size() - 2, 2, "...");
  return "(" + text + ")";
}

std::string short_method_name(std::string_view owner, std::string_view name, std::string_view descriptor,
                              bool varargs) {
  const std::string parameters = short_parameters(descriptor, varargs);
  if (name == "<init>") return fmt::format("new {}{}", short_class_name(owner), parameters);
  return fmt::format("{}.{}{}", short_class_name(owner), printable(name), parameters);
}

std::string short_class_name(const Catalog& catalog, traced::Id class_id) {
  return short_class_name(catalog.class_at(class_id).name);
}

std::string short_method_name(const Catalog& catalog, traced::Id method_id) {
  const traced::Method& method = catalog.method(method_id);
  return short_method_name(catalog.class_at(method.owner).name, method.name, method.descriptor,
                           AccessFlags{method.flags}.has(AccessFlags::kVarargs));
}

std::string short_reference(const traced::Site& site) {
  if (!site.symbolic_class.empty()) {
    return short_method_name(site.symbolic_class, site.symbolic_name, site.symbolic_descriptor);
  }
  const bool is_constant = !site.symbolic_descriptor.starts_with('(');
  return printable(site.symbolic_name) + (is_constant ? "" : short_parameters(site.symbolic_descriptor));
}

std::string full_method_name(const Catalog& catalog, traced::Id method_id) {
  const traced::Method& method = catalog.method(method_id);
  return fmt::format("{}.{}{}", catalog.class_at(method.owner).name, method.name, method.descriptor);
}

std::string full_reference(const traced::Site& site) {
  const std::string owner = site.symbolic_class.empty() ? "" : site.symbolic_class + ".";
  return owner + site.symbolic_name + site.symbolic_descriptor;
}

std::string_view name_of(traced::Binding binding) {
  constexpr std::array kNames{"static", "dynamic", "bootstrap", "handle"};
  return kNames.at(std::to_underlying(binding));
}

std::string_view name_of(traced::Via via) {
  constexpr std::array kNames{"library", "lambda", "handle", "reflection", "proxy", "initializer", "launcher"};
  return kNames.at(std::to_underlying(via));
}

std::string_view name_of(traced::Trigger trigger) {
  constexpr std::array kNames{"new", "static-call", "static-read", "static-write", "subclass", "main-class", "request"};
  return kNames.at(std::to_underlying(trigger));
}

std::string_view name_of(traced::ThreadChange::Kind kind) {
  constexpr auto kNames = std::to_array<std::string_view>({"started", "runs", "preempted", "woken", "awaits-lock",
                                                           "awaits-signal", "joins", "awaits-class", "sleeps", "parks",
                                                           "reads", "ended", "holds", "released", "cut-short"});
  return kNames.at(static_cast<size_t>(kind));
}

}  // namespace glassjar
