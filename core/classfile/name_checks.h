#pragma once

#include <string_view>

#include "classfile/class_input.h"

// JVMS 4.2 and 4.3, by the rules of the file's version. A trusted file passes unread.
namespace glassjar {

Parsed<> check_class_name(const ClassInput& input, std::string_view name);
Parsed<> check_field_name(const ClassInput& input, std::string_view name);
Parsed<> check_method_name(const ClassInput& input, std::string_view name);
Parsed<> check_field_descriptor(const ClassInput& input, std::string_view name, std::string_view descriptor);
Parsed<> check_method_descriptor(const ClassInput& input, std::string_view name, std::string_view descriptor);

// `kind` is "Field" or "Method".
std::unexpected<FormatError> illegal_descriptor(const ClassInput& input, std::string_view kind, std::string_view name,
                                                std::string_view descriptor);

}  // namespace glassjar
