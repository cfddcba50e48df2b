#pragma once

#include <string>
#include <vector>

#include "explain/explanation.h"
#include "explain/names.h"

// Method handles and call sites, whether an invokedynamic instruction or the program itself makes them.
namespace glassjar {

// Whether a direct handle makes a call whose receiver could select another body.
bool selects_by_receiver(const Names& names, const traced::Handle& direct);
// What follows its kind in a label: a value, or a field.
Message detail_of(const traced::Handle& handle);
HandleNode handle_tree(const Catalog& catalog, const traced::Handle& handle);

// The JSON trace has the same names for them in every language.
enum class Roles : uint8_t { as_named, in_words };
// The whole tree in one line: "guardWithTest {test: invokeStatic Main.isSmall(int), ...}".
std::string handle_line(const Catalog& catalog, const traced::Handle& handle, Roles roles);
// The call site nearest the root of the tree; null if there is none.
const traced::Handle* call_site_in(const traced::Handle& handle);

// The link of an invokedynamic instruction or a dynamic constant; null if it failed.
const traced::Link* link_of(const Catalog& catalog, traced::Id site);
// For a call that invokes a handle or constructs a call site: prepare, link and invoke, as far as the program took them
// by hand.
Explanation explain_handle_call(const CallScene& scene);
Explanation explain_retarget(const Names& names, const traced::Retarget& retarget);

}  // namespace glassjar
