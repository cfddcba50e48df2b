#include "verify/type_system.h"

#include <fmt/format.h>

#include <array>

#include "classfile/descriptor.h"

namespace glassjar {
namespace {

// A reference type as so many dimensions of a class. An array of primitives counts as an Object, so that int[][]
// is one dimension of Object.
struct Nesting {
  uint32_t dimensions;
  std::string_view element;
  bool ends_in_primitives;
};

Nesting nesting_of(std::string_view name) {
  const uint32_t dimensions = array_dimensions(name);
  if (dimensions == 0) return {0, name, false};
  if (name[dimensions] != 'L') return {dimensions - 1, kObjectName, true};
  return {dimensions, class_name_of(name.substr(dimensions)), false};
}

bool is_array_interface(std::string_view name) {
  return name == "java/lang/Cloneable" || name == "java/io/Serializable";
}

}  // namespace

TypeSystem::TypeSystem(const ClassFile& file, ClassHierarchy& hierarchy, ClassVerdict& verdict)
    : file_(file), hierarchy_(hierarchy), verdict_(verdict), current_class_(named(file.name)) {}

SlotType TypeSystem::named(std::string_view name) {
  auto& [known, type] = recent_names_[reinterpret_cast<uintptr_t>(name.data()) % kCacheSize];
  if (known.data() != name.data() || known.size() != name.size() || name.empty()) {
    known = name;
    type = number(name);
  }
  return type;
}

SlotType TypeSystem::number(std::string_view name) {
  const auto [entry, is_new] = numbers_.try_emplace(name, static_cast<uint32_t>(names_.size()));
  if (is_new) names_.push_back(name);
  return {SlotType::reference, entry->second};
}

SlotType TypeSystem::named_by_copy(std::string name) {
  return number(numbers_.contains(name) ? name : made_names_.emplace_back(std::move(name)));
}

SlotType TypeSystem::described(std::string_view descriptor) {
  switch (descriptor.front()) {
    case 'L':
    case '[': return named(class_name_of(descriptor));
    case 'F': return SlotType::float_value;
    case 'J': return SlotType::long_value;
    case 'D': return SlotType::double_value;
    default: return SlotType::integer;
  }
}

SlotType TypeSystem::array_of(std::string_view element_name) {
  if (element_name.starts_with('[')) return named_by_copy(fmt::format("[{}", element_name));
  return with_dimensions(element_name, 1);
}

SlotType TypeSystem::with_dimensions(std::string_view element_name, uint32_t dimensions) {
  if (dimensions == 0) return named_by_copy(std::string(element_name));
  return named_by_copy(fmt::format("{}L{};", std::string(dimensions, '['), element_name));
}

std::string_view TypeSystem::name_of(SlotType type) const {
  return type.kind == SlotType::reference ? names_[type.detail] : std::string_view{};
}

std::string TypeSystem::spell(SlotType type) const {
  static constexpr std::array<std::string_view, SlotType::reference> kKinds{
      "top",           "integer",           "float",         "long", "double", "the upper half of a long or double",
      "returnAddress", "uninitializedThis", "uninitialized", "null"};
  if (type.kind == SlotType::reference) return fmt::format("'{}'", name_of(type));
  if (type.kind == SlotType::uninitialised) return fmt::format("uninitialized {}", uint32_t{type.detail});
  return std::string(kKinds[type.kind]);
}

template <typename Question>
auto TypeSystem::ask(const Question& question) {
  const auto answer = verdict_.has_failed() ? std::nullopt : question();
  if (!answer) verdict_.abandon();
  return answer.value_or(typename decltype(answer)::value_type{});
}

ClassHierarchy::Facts TypeSystem::facts(std::string_view name) {
  return ask([&] { return hierarchy_.facts(name); });
}

bool TypeSystem::is_proper_subtype(SlotType from, SlotType to) {
  if (to.kind != SlotType::reference || !from.is_initialised_reference()) return false;
  if (from.kind == SlotType::null) return true;
  auto& cached = assignable_pairs_[((size_t{from.detail} << 4U) + to.detail) % kCacheSize];
  if (cached == std::pair(from, to)) return true;
  if (!is_reference_assignable(from, to)) return false;
  cached = {from, to};
  return true;
}

bool TypeSystem::is_reference_assignable(SlotType from, SlotType to) {
  const Nesting source = nesting_of(name_of(from));
  const Nesting target = nesting_of(name_of(to));
  if (target.ends_in_primitives || source.dimensions < target.dimensions) return false;
  // Inference lets an array of primitives go wherever an Object can, which includes any interface.
  if (source.dimensions > target.dimensions || (source.ends_in_primitives && !verdict_.infers_types())) {
    return takes_arrays(target.element);
  }
  return is_class_assignable(source.element, target.element);
}

// Any object passes for an interface: invokeinterface checks its receiver when it runs.
bool TypeSystem::is_class_assignable(std::string_view from, std::string_view to) {
  if (from == to || to == kObjectName || facts(to).is_interface) return true;
  return ask([&] { return hierarchy_.is_subclass(from, to); });
}

bool TypeSystem::takes_arrays(std::string_view class_name) {
  if (class_name == kObjectName) return true;
  return (verdict_.infers_types() || facts(class_name).is_interface) && is_array_interface(class_name);
}

SlotType TypeSystem::merge(SlotType known, SlotType arriving) {
  if (!known.is_initialised_reference() || !arriving.is_initialised_reference()) return SlotType::top;
  if (known.kind == SlotType::null) return arriving;
  if (arriving.kind == SlotType::null) return known;
  const Nesting first = nesting_of(name_of(known));
  const Nesting second = nesting_of(name_of(arriving));
  if (first.dimensions == second.dimensions) {
    return with_dimensions(merge_classes(first.element, second.element), first.dimensions);
  }
  const Nesting& flatter = first.dimensions < second.dimensions ? first : second;
  return with_dimensions(is_array_interface(flatter.element) ? flatter.element : kObjectName, flatter.dimensions);
}

std::string_view TypeSystem::merge_classes(std::string_view known, std::string_view arriving) {
  if (known == kObjectName || arriving == kObjectName) return kObjectName;
  if (facts(known).is_interface || facts(arriving).is_interface) return kObjectName;
  const std::string_view common = ask([&] { return hierarchy_.common_superclass(known, arriving); });
  return common.empty() ? kObjectName : common;
}

bool TypeSystem::is_superclass(std::string_view name) {
  // Another loader may give a superclass's name to a different class, so the walk could come round again.
  ankerl::unordered_dense::set<std::string_view> seen;
  for (std::string_view ancestor = file_.super_name; !ancestor.empty() && seen.insert(ancestor).second;) {
    if (ancestor == name) return true;
    ancestor = facts(ancestor).super_name;
  }
  return false;
}

bool TypeSystem::allows_protected_access(const MemberReference& member, SlotType receiver) {
  if (receiver == current_class_ || receiver.kind == SlotType::null || member.class_name.starts_with('[')) return true;
  if (!ask([&] { return hierarchy_.is_protected_elsewhere(member.class_name, member.name, member.descriptor); })) {
    return true;
  }
  // An array's clone is public, though it is named as Object's.
  if (is_array(receiver) && member.class_name == kObjectName && member.name == "clone") return true;
  if (name_of(receiver) == kObjectName && !verdict_.infers_types()) return false;
  return is_assignable(receiver, current_class_);
}

}  // namespace glassjar
