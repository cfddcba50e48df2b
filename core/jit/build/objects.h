#pragma once

#include "jit/build/builder.h"
#include "runtime/objects/object.h"

// Classes, type tests and allocation.
namespace glassjar::jit {

// What the verifier has proved of a value that is declared so. It proves nothing of interfaces.
Bound declared_bound(const Class& type);
Bound declared_bound(Builder& out, const Class& declarer, std::string_view descriptor);

// Null unless the node is a constant.
Object constant_object(Builder& out, const Node* value);
// Null if it is not known, or the value may be null.
const Class* exact_class(Builder& out, Node* value);

// Null reads as class 0, and as an empty array.
Node* class_id(Builder& out, Node* object);
Node* length_of(Builder& out, Node* array);
Node* class_row_word(Builder& out, Node* object, size_t offset);
Node* mirror_of_class_of(Builder& out, Node* object);

Condition has_class(Builder& out, Node* object, const Class& klass);
Condition is_instance(Builder& out, Node* object, const Class& type);
void check_cast(Builder& out, Node* object, const Class& type);
// Like Writer::equal, and sees through getClass().
Condition are_equal(Builder& out, Node* left, Node* right);

Node* new_object(Builder& out, const Class& klass);
Node* new_array(Builder& out, const Class& klass, Node* length);
void check_has_no_finalizer(Builder& out, Node* object);

}  // namespace glassjar::jit
