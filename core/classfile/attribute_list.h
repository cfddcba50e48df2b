#pragma once

#include <cstdint>
#include <string_view>

#include "classfile/class_input.h"

namespace glassjar {

enum class AttributeOwner : uint8_t { class_file, static_field, instance_field, method, code, record_component };

enum class AttributeKind : uint8_t {
  unknown,
  code,
  line_numbers,
  local_variables,
  local_variable_types,
  stack_map_table,
  signature,
  exceptions,
  constant_value,
  annotations,
  type_annotations,
  parameter_annotations,
  invisible_annotations,
  invisible_type_annotations,
  invisible_parameter_annotations,
  annotation_default,
  method_parameters,
  synthetic,
  deprecated,
  source_file,
  source_debug_extension,
  inner_classes,
  enclosing_method,
  bootstrap_methods,
  nest_host,
  nest_members,
  record,
  permitted_subclasses,
};

struct Attribute {
  AttributeKind kind;
  std::string_view name;
  size_t start;
  uint32_t length;
};

// JVMS 4.7: the attributes of one declaration. One that means nothing there, or not yet in that version, is `unknown`.
class AttributeList {
 public:
  AttributeList(ClassInput& input, AttributeOwner owner) : input_(input), owner_(owner), left_(input.u2()) {}

  [[nodiscard]] bool has_next() const { return left_ > 0; }
  [[nodiscard]] bool has_seen(AttributeKind kind) const;

  // Reads a header. Refuses a repeated attribute, and a wrong length where it is fixed.
  Parsed<Attribute> next();
  // Reads an attribute that any declaration may have, and skips any other.
  Parsed<> read_metadata(const Attribute& attribute, Metadata& metadata);

 private:
  [[nodiscard]] Parsed<> refuse_repeat(const Attribute& attribute) const;
  [[nodiscard]] Parsed<> check_fixed_length(const Attribute& attribute) const;

  ClassInput& input_;
  AttributeOwner owner_;
  uint16_t left_;
  uint32_t seen_ = 0;
};

// Whether exactly the attribute's declared length has been read.
inline bool is_at_end_of(const ClassInput& input, const Attribute& attribute) {
  return input.position() - attribute.start == attribute.length;
}

}  // namespace glassjar
