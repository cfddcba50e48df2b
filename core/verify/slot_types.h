#pragma once

#include "classfile/class_file.h"
#include "verify/frame.h"

namespace glassjar {

// What each slot of a valid method holds just before the reachable instruction at `bci`: `top`, one of the four kinds
// of number, `upper_half`, `return_address` or `reference`.
TypeFrame slot_types_at(const ConstantPool& pool, const MethodInfo& method, uint32_t bci);

}  // namespace glassjar
