#pragma once

#include "classfile/class_input.h"

namespace glassjar {

// JVMS 4.5.
Parsed<> read_fields(ClassInput& input);
// JVMS 4.6.
Parsed<> read_methods(ClassInput& input);

}  // namespace glassjar
