#pragma once

#include <string>

#include "runtime/objects/value.h"

// Java's values as short text, read without running any Java.
namespace glassjar {

// As a literal of Java's: 1.0E20, 2.0f, '\n'.
std::string describe_value(Primitive primitive);
// A string, a box or a class shows its value, and any other object only its class.
std::string describe_value(Object value);
// Whether it is one of the former, or null.
bool has_literal(Object value);
// "(String, int)String" for a java.lang.invoke.MethodType.
std::string describe_method_type(Object method_type);
// As the trace has it: with dots, and a hidden class without its suffix.
std::string traced_name(const Class& klass);
// Its number, if it has no name.
std::string traced_name(const Thread& thread);
// As a literal of Java's, and cut short if long: the first `count` characters of the array behind a string.
std::string describe_units(std::span<const uint8_t> bytes, bool is_utf16, size_t count);
// At most `count` of a string's UTF-16 units, at a cost that does not grow with its length.
std::u16string first_units(Object string, size_t count);
// The start of a string, without quotes.
std::string printable_start(Object string);

}  // namespace glassjar
