#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"

// The little that overload resolution needs from Signature attributes (JVMS 4.7.9.1), which nothing has checked.
namespace glassjar {

// Whether a type's signature starts with a type variable, or an array of one.
bool is_type_variable(std::string_view signature);

// For each parameter, whether an argument can fit its erasure and still not fit it, as with List<String> or a class's
// T.
std::vector<bool> stricter_than_erasure(const MethodInfo& method);

// "List<Animal>", for a variable's signature. Empty if that cannot be read.
std::string declared_type(std::string_view signature);

// "(T, List<? extends Number>)", as the source declared them: not erased, and without what javac adds to a constructor.
// Empty if the method has no signature that can be read.
std::string declared_parameters(const MethodInfo& method);

}  // namespace glassjar
