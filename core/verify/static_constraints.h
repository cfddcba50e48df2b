#pragma once

#include "verify/method_under_check.h"

// JVMS 4.9.1: what must hold of the code whichever path is taken.
namespace glassjar {

// Every instruction decodes.
void check_encoding(const MethodUnderCheck& subject);
// Handlers start and end at instructions, and catch only Throwables.
void check_handler_table(const MethodUnderCheck& subject);
// An instruction names constants, locals and targets that exist and suit it.
void check_operands(const MethodUnderCheck& subject, const Bytecode& instruction);

}  // namespace glassjar
