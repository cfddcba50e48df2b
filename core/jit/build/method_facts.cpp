#include "jit/build/method_facts.h"

#include <algorithm>

#include "runtime/runtime.h"

namespace glassjar::jit {
namespace {

std::vector<const Field*> find_reassigned_finals(const Class& klass) {
  std::vector<const Field*> fields;
  for (const Method& method : klass.methods) {
    const ByteSpan bytes = method.info->code ? method.info->code->bytecode : ByteSpan{};
    for (uint32_t bci = 0; bci < bytes.size();) {
      const Bytecode source = decode_bytecode(bytes, bci);
      bci = source.next_bci;
      const bool is_late = source.opcode == Opcode::putstatic
                               ? method.name != "<clinit>"
                               : source.opcode == Opcode::putfield && !method.is_constructor();
      if (!is_late) continue;
      // The reference may name a subclass, so the name alone decides.
      const std::string_view name = klass.pool().member(source.pool_index()).name;
      for (const Field& field : klass.fields) {
        if (field.flags.is_final() && field.name == name) fields.push_back(&field);
      }
    }
  }
  return fields;
}

}  // namespace

MethodFacts::MethodFacts(const InterpretedCode& code)
    : owner(code.method->owner->id),
      flow(code),
      is_glue((code.method->owner->is_hidden && !code.method->owner->in_program) ||
              code.method->has_vm_annotation("Ljdk/internal/vm/annotation/ForceInline;") ||
              code.method->has_vm_annotation("Ljava/lang/invoke/LambdaForm$Compiled;")),
      is_never_inlined(code.method->has_vm_annotation("Ljdk/internal/vm/annotation/DontInline;")) {}

MethodFacts& Knowledge::of(const InterpretedCode& code) {
  std::unique_ptr<MethodFacts>& facts = methods_[&code];
  if (!facts) facts = std::make_unique<MethodFacts>(code);
  return *facts;
}

bool Knowledge::is_set_outside_initializer(const Field& field) {
  constexpr uint16_t kFirstStrictVersion = 53;
  const Class& owner = *field.owner;
  if (owner.file->major_version >= kFirstStrictVersion) return false;
  const auto [entry, is_new] = reassigned_finals_.try_emplace(owner.id);
  if (is_new) entry->second = find_reassigned_finals(owner);
  return std::ranges::contains(entry->second, &field);
}

void Knowledge::forget_unloaded() {
  const auto& classes = runtime_.classes.all_classes();
  std::erase_if(methods_, [&](const auto& entry) { return !classes[entry.second->owner]; });
  std::erase_if(reassigned_finals_, [&](const auto& entry) { return !classes[entry.first]; });
}

}  // namespace glassjar::jit
