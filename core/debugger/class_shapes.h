#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "debugger/heap_records.h"
#include "runtime/runtime.h"

// What a snapshot says of classes and declarations.
namespace glassjar {

// But for the `value` kind, which only an instance can tell.
debug::HeapClass shape_of(const Class& klass);
debug::Declaration declaration_of(const Field& field);
// From the LocalVariableTypeTable; empty if that has no entry for it.
std::string_view generic_type_of(const Method& method, const LocalVariable& variable);
// "Dog.feed(int)"
std::string short_method_name(const Method& method);

}  // namespace glassjar
