#pragma once

#include <string>
#include <string_view>

#include "text/printable.h"
#include "trace/records/catalog.h"
#include "trace/records/records.h"

namespace glassjar {

// For people, in Java's spelling. All of these are printable.

// "zoo.Zoo$Dog" and "zoo/Zoo$Dog" give "Dog"; "[I" gives "int[]".
std::string short_class_name(std::string_view name);
// "Ljava/lang/String;" gives "String".
std::string short_type_name(std::string_view descriptor);
// "(I[Ljava/lang/String;)V" gives "(int, String[])", or with `varargs` "(int, String...)".
std::string short_parameters(std::string_view descriptor, bool varargs = false);
// "Dog.feed(int)", and for a constructor "new Dog(String)".
std::string short_method_name(std::string_view owner, std::string_view name, std::string_view descriptor,
                              bool varargs = false);
std::string short_class_name(const Catalog& catalog, traced::Id class_id);
std::string short_method_name(const Catalog& catalog, traced::Id method);
// The method that a site's instruction names.
std::string short_reference(const traced::Site& site);

// For programs, as the JSON trace has them: "zoo.Dog.feed(I)V".
std::string full_method_name(const Catalog& catalog, traced::Id method);
std::string full_reference(const traced::Site& site);

// "static", "dynamic", "bootstrap" or "handle".
std::string_view name_of(traced::Binding binding);
std::string_view name_of(traced::Via via);
// "new", "static-call"...
std::string_view name_of(traced::Trigger trigger);

// "runs", "awaits-lock"...
std::string_view name_of(traced::ThreadChange::Kind kind);

}  // namespace glassjar
