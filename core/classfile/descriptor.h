#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Field and method descriptors (JVMS 4.3). Apart from the validity checks, everything here expects a valid one.
namespace glassjar {

struct MethodDescriptor {
  std::vector<std::string_view> parameters;
  std::string_view result;
};

MethodDescriptor split_method_descriptor(std::string_view descriptor);

// The field descriptor that `text` starts with.
constexpr std::string_view first_descriptor(std::string_view text) {
  size_t last = 0;
  while (text[last] == '[') ++last;
  return text.substr(0, (text[last] == 'L' ? text.find(';', last) : last) + 1);
}

// Calls `visit` with each parameter's descriptor, and returns the result's.
template <typename Visitor>
constexpr std::string_view for_each_parameter(std::string_view method_descriptor, const Visitor& visit) {
  std::string_view rest = method_descriptor.substr(1);
  while (rest.front() != ')') {
    const std::string_view parameter = first_descriptor(rest);
    visit(parameter);
    rest.remove_prefix(parameter.size());
  }
  return rest.substr(1);
}

// 2 for a long or a double, 0 for void, otherwise 1.
constexpr uint32_t slot_count(std::string_view field_descriptor) {
  const char kind = field_descriptor.front();
  if (kind == 'V') return 0;
  return kind == 'J' || kind == 'D' ? 2 : 1;
}

constexpr bool is_reference_descriptor(std::string_view descriptor) {
  return descriptor.front() == 'L' || descriptor.front() == '[';
}

// What a class constant would hold for this reference type: "java/lang/String" or "[I".
constexpr std::string_view class_name_of(std::string_view reference_descriptor) {
  if (reference_descriptor.front() == '[') return reference_descriptor;
  return reference_descriptor.substr(1, reference_descriptor.size() - 2);
}

// Without the receiver.
uint32_t parameter_slots(std::string_view method_descriptor);
std::string_view result_descriptor(std::string_view method_descriptor);
// Of a descriptor or a class name; 0 when it is no array.
uint32_t array_dimensions(std::string_view name);

// "java.lang.String" for "java/lang/String".
std::string dotted(std::string_view internal_name);
// "java/lang" for "java/lang/String"; empty in the unnamed package.
std::string_view package_of(std::string_view internal_name);
// "java.lang.String[]" or "int".
std::string java_type_name(std::string_view field_descriptor);
// "int, java.lang.String".
std::string java_parameter_list(std::string_view method_descriptor);

// Before version 49, names had to be Java identifiers.
enum class NameRules : uint8_t { unqualified, identifiers };

inline constexpr uint32_t kMaxArrayDimensions = 255;

// An internal name or an array's descriptor.
bool is_valid_class_name(std::string_view name, NameRules rules = NameRules::unqualified);
bool is_valid_field_name(std::string_view name, NameRules rules = NameRules::unqualified);
bool is_valid_method_name(std::string_view name, NameRules rules = NameRules::unqualified);
bool is_valid_field_descriptor(std::string_view descriptor, NameRules rules = NameRules::unqualified);
bool is_valid_method_descriptor(std::string_view descriptor, NameRules rules = NameRules::unqualified);

enum class DescriptorFault : uint8_t { none, malformed, bad_class_name, too_many_dimensions };

DescriptorFault field_descriptor_fault(std::string_view descriptor, NameRules rules);
DescriptorFault method_descriptor_fault(std::string_view descriptor, NameRules rules);

}  // namespace glassjar
