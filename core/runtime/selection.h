#pragma once

#include <vector>

#include "runtime/runtime.h"

// Run time: which body a call runs.
namespace glassjar {

// The classes that a lookup went through, in order, for the trace.
using SearchPath = std::vector<const Class*>;

// JVMS 5.4.5.
bool can_override(const Method& method, const Method& overridden);

// JVMS 5.4.3.3: the methods of that name and descriptor in the superinterfaces that no subinterface redeclares.
std::vector<Method*> maximally_specific_methods(const Class& klass, std::string_view name, std::string_view descriptor,
                                                SearchPath* path = nullptr);

// JVMS 5.4.6: the body that invokevirtual and invokeinterface run for `resolved` on an instance of `receiver`.
Result<Method*> select_method(const Class& receiver, Method& resolved, SearchPath* path = nullptr);

// JVMS 6.5, invokespecial: the body for a call in `caller` that named the class `referenced`.
Result<Method*> select_special(const Class& caller, const Class& referenced, Method& resolved, SearchPath* path = nullptr);

// Method tables and the interface cache only remember what `select_method` said. Null until it has been asked.
[[gnu::always_inline]] inline InterfaceSelection& interface_selection(Runtime& runtime, ClassId receiver, const Method& resolved) {
  const size_t hash = (reinterpret_cast<uintptr_t>(&resolved) / 8) + (size_t{receiver} * 61);
  return runtime.interface_selections[hash % runtime.interface_selections.size()];
}

[[gnu::always_inline]] inline Method* remembered_selection(Runtime& runtime, ClassId receiver, const Method& resolved) {
  if (resolved.table_slot != Method::kNoTableSlot) return runtime.classes[receiver].method_table[resolved.table_slot];
  const InterfaceSelection& entry = interface_selection(runtime, receiver, resolved);
  return entry.receiver == receiver && entry.resolved == &resolved ? entry.selected : nullptr;
}

// `select_method`, remembered.
Result<Method*> dispatch(Runtime& runtime, const Class& receiver, Method& resolved);

}  // namespace glassjar
