#pragma once

#include <cstdint>
#include <vector>

#include "verify/method_under_check.h"

namespace glassjar {

struct DeclaredFrame {
  uint32_t bci;
  TypeFrame frame;
};

// JVMS 4.7.4: the frames that a StackMapTable declares, written out in full, in the order of the code.
std::vector<DeclaredFrame> read_stack_map(const MethodUnderCheck& subject);

}  // namespace glassjar
