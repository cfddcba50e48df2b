#pragma once

#include <cstdint>
#include <string_view>

#include "classfile/class_input.h"

// Each checks the access flags of a declaration (JVMS 4.1, 4.5, 4.6) and returns those that have a meaning there.
namespace glassjar {

Parsed<AccessFlags> checked_class_flags(const ClassInput& input, uint16_t bits);
Parsed<AccessFlags> checked_inner_class_flags(const ClassInput& input, uint16_t bits);
Parsed<AccessFlags> checked_field_flags(const ClassInput& input, uint16_t bits);
Parsed<AccessFlags> checked_method_flags(const ClassInput& input, uint16_t bits, std::string_view name);

}  // namespace glassjar
