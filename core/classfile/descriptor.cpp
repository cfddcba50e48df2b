#include "classfile/descriptor.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "classfile/modified_utf8.h"

namespace glassjar {
namespace {

std::string_view primitive_name(char kind) {
  switch (kind) {
    case 'B': return "byte";
    case 'C': return "char";
    case 'D': return "double";
    case 'F': return "float";
    case 'I': return "int";
    case 'J': return "long";
    case 'S': return "short";
    case 'Z': return "boolean";
    default: return "void";
  }
}

// Beyond ASCII every character passes, since only the class library knows which of them are letters.
bool is_identifier_character(char16_t unit, bool is_first) {
  const bool is_letter = (unit >= u'a' && unit <= u'z') || (unit >= u'A' && unit <= u'Z');
  if (is_letter || unit == u'_' || unit == u'$' || unit >= 0x80) return true;
  return !is_first && (unit == 0 || (unit >= u'0' && unit <= u'9'));
}

bool is_identifier_path(std::string_view name) {
  const auto are_fit = [](const auto& units) {
    bool is_first = true;
    return std::ranges::all_of(units, [&](char16_t unit) {
      return is_identifier_character(unit, std::exchange(is_first, false)) || unit == u'/';
    });
  };
  if (name.empty() || name.contains("//")) return false;
  return is_plain_ascii(name) ? are_fit(name) : are_fit(decode_modified_utf8(name));
}

// JVMS 4.2.1: unqualified names with slashes between them.
bool is_internal_name(std::string_view name, NameRules rules) {
  if (rules == NameRules::identifiers) return is_identifier_path(name);
  // Without a branch for each letter, since a class has thousands.
  static constexpr auto kSigns = [] {
    std::array<uint8_t, UINT8_MAX + 1> signs{};
    signs['/'] = 1;
    signs['.'] = signs[';'] = signs['['] = 2;
    return signs;
  }();
  uint32_t previous = kSigns['/'], faults = 0;
  for (const char letter : name) {
    const uint32_t sign = kSigns[static_cast<uint8_t>(letter)];
    faults |= sign & (previous | kSigns['.']);
    previous = sign;
  }
  return (faults | previous) == 0;
}

// Removes one field descriptor from the front of `text`.
DescriptorFault skip_field_descriptor(std::string_view& text, NameRules rules) {
  using enum DescriptorFault;
  const uint32_t dimensions = array_dimensions(text);
  if (dimensions > kMaxArrayDimensions) return too_many_dimensions;
  if (dimensions == text.size()) return malformed;
  const char kind = text[dimensions];
  text.remove_prefix(dimensions + 1);
  if (kind != 'L') return std::string_view("BCDFIJSZ").contains(kind) ? none : malformed;
  const size_t end = text.find(';');
  if (end == std::string_view::npos) return malformed;
  if (!is_internal_name(text.substr(0, end), rules))
    return rules == NameRules::unqualified ? bad_class_name : malformed;
  text.remove_prefix(end + 1);
  return none;
}

}  // namespace

MethodDescriptor split_method_descriptor(std::string_view descriptor) {
  MethodDescriptor parts;
  parts.result = for_each_parameter(descriptor, [&](std::string_view type) { parts.parameters.push_back(type); });
  return parts;
}

uint32_t parameter_slots(std::string_view method_descriptor) {
  uint32_t slots = 0;
  for_each_parameter(method_descriptor, [&](std::string_view type) { slots += slot_count(type); });
  return slots;
}

// A class name may hold a parenthesis, so the parameters have to be walked.
std::string_view result_descriptor(std::string_view method_descriptor) {
  return for_each_parameter(method_descriptor, [](std::string_view) {});
}

uint32_t array_dimensions(std::string_view name) {
  return static_cast<uint32_t>(std::min(name.find_first_not_of('['), name.size()));
}

std::string dotted(std::string_view internal_name) {
  std::string name(internal_name);
  std::ranges::replace(name, '/', '.');
  return name;
}

std::string_view package_of(std::string_view internal_name) {
  const size_t slash = internal_name.rfind('/');
  return internal_name.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string java_type_name(std::string_view field_descriptor) {
  const uint32_t dimensions = array_dimensions(field_descriptor);
  const std::string_view element = field_descriptor.substr(dimensions);
  std::string name = element.front() == 'L' ? dotted(class_name_of(element)) : std::string(primitive_name(element[0]));
  for (uint32_t i = 0; i < dimensions; ++i) name += "[]";
  return name;
}

std::string java_parameter_list(std::string_view method_descriptor) {
  const MethodDescriptor split = split_method_descriptor(method_descriptor);
  return fmt::to_string(fmt::join(split.parameters | std::views::transform(java_type_name), ", "));
}

bool is_valid_class_name(std::string_view name, NameRules rules) {
  return name.starts_with('[') ? is_valid_field_descriptor(name, rules) : is_internal_name(name, rules);
}

bool is_valid_field_name(std::string_view name, NameRules rules) {
  return !name.contains('/') && is_internal_name(name, rules);
}

bool is_valid_method_name(std::string_view name, NameRules rules) {
  if (name.starts_with('<')) return name == "<init>" || name == "<clinit>";
  return !name.contains('<') && !name.contains('>') && is_valid_field_name(name, rules);
}

bool is_valid_field_descriptor(std::string_view descriptor, NameRules rules) {
  return field_descriptor_fault(descriptor, rules) == DescriptorFault::none;
}

bool is_valid_method_descriptor(std::string_view descriptor, NameRules rules) {
  return method_descriptor_fault(descriptor, rules) == DescriptorFault::none;
}

DescriptorFault field_descriptor_fault(std::string_view descriptor, NameRules rules) {
  const DescriptorFault fault = skip_field_descriptor(descriptor, rules);
  return fault == DescriptorFault::none && !descriptor.empty() ? DescriptorFault::malformed : fault;
}

DescriptorFault method_descriptor_fault(std::string_view descriptor, NameRules rules) {
  if (!descriptor.starts_with('(')) return DescriptorFault::malformed;
  descriptor.remove_prefix(1);
  while (!descriptor.starts_with(')')) {
    const DescriptorFault fault = skip_field_descriptor(descriptor, rules);
    if (fault != DescriptorFault::none) return fault;
  }
  descriptor.remove_prefix(1);
  return descriptor == "V" ? DescriptorFault::none : field_descriptor_fault(descriptor, rules);
}

}  // namespace glassjar
