#pragma once

#include <cstdint>

#include "classfile/class_input.h"

namespace glassjar {

// JVMS 4.7: the attributes that end a class file.
Parsed<> read_class_attributes(ClassInput& input, uint32_t bootstrap_methods_used);

}  // namespace glassjar
