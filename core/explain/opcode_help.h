#pragma once

#include "classfile/opcodes.h"
#include "text/message.h"

namespace glassjar {

// What the instruction does, in a line for a newcomer.
Message help_for(Opcode opcode);

}  // namespace glassjar
