#pragma once

#include "jit/build/builder.h"

// Fields and array elements.
namespace glassjar::jit {

// Among the class's own fields and those that it inherits.
const Field* field_at(const Class& klass, uint32_t offset, bool is_static);
// `holder` is not null. For a static field it is the mirror.
Node* load_field(Builder& out, const Field& field, Node* holder);
void store_field(Builder& out, const Field& field, Node* holder, Node* value);

void check_range(Builder& out, Node* index, Node* length);
// `type` is the first character of the elements' descriptor, with B for booleans too.
Access element_of(char type, Node* array, Node* index);
Condition can_hold(Builder& out, Node* array, Node* value);

}  // namespace glassjar::jit
