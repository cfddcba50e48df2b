#pragma once

#include "jit/build/operation_types.h"
#include "jit/build/walker.h"

// Each of these builds the walker's present instruction, of one family.
namespace glassjar::jit {

void build_arithmetic(Walker& at, const ArithmeticTypes& types);
void build_branch(Walker& at, const ArithmeticTypes& types);
void build_switch(Walker& at);
void build_field_access(Walker& at);
void build_array_access(Walker& at);
void build_monitor(Walker& at);
void build_object_operation(Walker& at);
void build_call(Walker& at);

// The second operand of arithmetic or of a branch.
Node* right_operand(Walker& at, const ArithmeticTypes& types);

}  // namespace glassjar::jit
