#pragma once

#include <cstdint>

#include "classfile/class_file.h"
#include "explain/explanation.h"

namespace glassjar {

// What an instruction does, where there is no call to tell of. Safe on unverified code.
Explanation explain_instruction(const ClassFile& file, const MethodInfo& method, uint32_t bci);

}  // namespace glassjar
