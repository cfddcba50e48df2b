#pragma once

#include "jit/build/walker.h"

// JVMS 2.10, for the handlers that the interpreter has seen entered. The others are left to it.
namespace glassjar::jit {

void build_throw(Walker& at);

// Whether an exception from the present instruction could meet such a handler.
bool expects_exceptions(const Walker& at);
// Ends the way, in a handler of this frame or of one that it is inlined in, or out of the function.
void dispatch_exception(Walker& at, Node* exception);

}  // namespace glassjar::jit
