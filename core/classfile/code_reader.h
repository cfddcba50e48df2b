#pragma once

#include "classfile/attribute_list.h"

namespace glassjar {

// JVMS 4.7.3. The instructions themselves are the verifier's concern.
Parsed<> read_code(ClassInput& input, const Attribute& attribute, MethodInfo& method);

}  // namespace glassjar
