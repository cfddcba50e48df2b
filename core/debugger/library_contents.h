#pragma once

#include <string>
#include <vector>

#include "debugger/heap_records.h"
#include "runtime/objects/object.h"

// What the library's collections and string builders hold, read from their fields. An object may be half built or in
// the middle of a change, so nothing here trusts one field to agree with another.
namespace glassjar {

struct Contents {
  uint32_t size = 0;
  std::vector<Object> elements;  // a map has each key before its value
};

// `list`, `set`, `map` or `text` for a class that is known here or extends one, and otherwise `instance`.
debug::HeapClass::Kind contents_kind(const Class& klass);
// At most `most` elements, or half as many entries. Nothing if it wraps a collection that is not known here.
std::optional<Contents> contents_of(Object collection, uint32_t most);
// As a literal of Java's.
std::string builder_text(Object builder);

}  // namespace glassjar
