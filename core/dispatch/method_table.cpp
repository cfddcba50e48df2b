#include "dispatch/method_table.h"

#include "dispatch/selection.h"

namespace glassjar {
namespace {

// Two methods may share a slot when every receiver selects the same body for both.
bool can_share_slot(const Method& method, const Method& declaration) {
  if (method.flags.is_package_private() != declaration.flags.is_package_private()) return false;
  return !method.flags.is_package_private() || method.owner->in_same_package_as(*declaration.owner);
}

// The latest of the inherited slots' declarations that has the method's name and descriptor, or null.
const Method* inherited_declaration(const Method& method) {
  for (const Class* ancestor = method.owner->super; ancestor != nullptr; ancestor = ancestor->super) {
    const Method* found = ancestor->declared_method(method.name, method.descriptor);
    if (found != nullptr && found->table_slot != Method::kNoTableSlot)
      return ancestor->table_declarations[found->table_slot];
  }
  return nullptr;
}

}  // namespace

void assign_table_slots(Class& klass) {
  if (klass.super != nullptr) klass.table_declarations = klass.super->table_declarations;
  for (Method& method : klass.methods) {
    if (klass.is_interface() || method.flags.is_static() || method.flags.is_private() || method.name[0] == '<')
      continue;
    const Method* nearest = inherited_declaration(method);
    if (nearest != nullptr && can_share_slot(method, *nearest)) {
      method.table_slot = nearest->table_slot;
    } else {
      method.table_slot = static_cast<uint32_t>(klass.table_declarations.size());
      klass.table_declarations.push_back(&method);
    }
  }
  klass.method_table.resize(klass.table_declarations.size());
}

std::vector<const Method*> table_of(const Class& klass) {
  std::vector<const Method*> table;
  for (const Method* declaration : klass.table_declarations) table.push_back(find_override(klass, *declaration).method);
  return table;
}

Result<Method*> dispatch(Runtime& runtime, const Class& receiver, Method& resolved) {
  if (resolved.table_slot == Method::kNoTableSlot) return TRY(select_method(receiver, resolved)).method;
  Method*& selected = runtime.classes[receiver.id].method_table[resolved.table_slot];
  if (selected == nullptr) selected = TRY(select_method(receiver, resolved)).method;
  return selected;
}

}  // namespace glassjar
