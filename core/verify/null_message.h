#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "classfile/class_file.h"

namespace glassjar {

// The message of a NullPointerException raised by the instruction at `bci` of a valid method, in modified UTF-8: what
// it could not do, and which expression was null (JEP 358). Empty when that instruction cannot raise one, as when the
// program constructs the exception itself.
std::optional<std::string> explain_null_pointer(const ClassFile& file, const MethodInfo& method, uint32_t bci);

}  // namespace glassjar
