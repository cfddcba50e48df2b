#pragma once

#include "jit/build/builder.h"

// Methods that run without a frame: the natives that are leaves, and those of the library that are spelled out.
namespace glassjar::jit {

using Arguments = std::span<Node* const>;

bool is_leaf(const Context& context, const InterpretedCode& body);
bool needs_no_frame(Builder& out, const InterpretedCode& body, Arguments arguments);
// Null for no result.
Node* call_leaf(Builder& out, const InterpretedCode& body, Arguments arguments);
// The C++ function itself.
Node* call_native(Builder& out, const InterpretedCode& body, Arguments arguments);

void copy_array(Builder& out, const InterpretedCode& body, Arguments arguments);
// Unsafe's reads, writes and compare-and-sets. None for its other methods.
std::optional<Node*> access_unsafely(Builder& out, const InterpretedCode& body, Arguments arguments);

}  // namespace glassjar::jit
