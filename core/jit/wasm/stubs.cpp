#include "jit/wasm/stubs.h"

#include "jit/runtime/crossings.h"

namespace glassjar::jit {

wasm::Signature compiled_signature(const Signature& signature) {
  wasm::Signature compiled;
  for (const Type type : signature.parameters) compiled.takes(type);
  return compiled.takes(Type::i32).takes(Type::i32).gives(signature.result).gives(Type::i32);
}

void Stubs::begin(wasm::Module& module) {
  module_ = &module;
  of_module_.clear();
}

void Stubs::call_helper(wasm::Function& out, const void* helper, uint32_t parameter_count, Type result) const {
  wasm::Signature signature;
  for (uint32_t each = 0; each < parameter_count; ++each) signature.takes(Type::i32);
  out.i32(address_of(helper)).call_indirect(module_->signature_index(signature.gives(result)));
}

template <typename Maker>
uint32_t Stubs::in_table(Cache& cache, const Signature& signature, const char* name, Maker make) {
  const auto [entry, is_new] = cache.try_emplace(compiled_signature(signature).encode());
  if (is_new) module_->define(module_->declare(), make(), name, entry->second = units_.take_place());
  return entry->second;
}

template <typename Maker>
uint32_t Stubs::in_module(const wasm::Signature& signature, const char* name, Maker make) {
  const auto [entry, is_new] = of_module_.try_emplace(signature.encode());
  if (!is_new) return entry->second;
  wasm::Function out(signature);
  make(out);
  module_->define(entry->second = module_->declare(), std::move(out), name);
  return entry->second;
}

void Stubs::spill(wasm::Function& out, std::span<const Type> parameters) const {
  const Slot* slot = context_.spilled.data();
  for (uint32_t number = 0; number < parameters.size(); ++number) {
    out.i32(0).get({number}).access(wasm::store_of(parameters[number]), address_of(slot));
    slot += slots_of(parameters[number]);
  }
}

// The fuel is on wasm's stack.
void Stubs::return_result(wasm::Function& out, Type result) const {
  if (result == Type::none) return;
  const wasm::Local fuel = out.add_local(Type::i32);
  out.set(fuel).i32(0).access(wasm::load_of(result), address_of(&context_.result)).get(fuel);
}

wasm::Function Stubs::crossing(const Signature& signature, int32_t (*helper)(Crossings*, uint32_t, int32_t)) const {
  wasm::Function out(compiled_signature(signature));
  const auto frame = static_cast<uint32_t>(signature.parameters.size());
  spill(out, signature.parameters);
  out.i32(address_of(context_.crossings)).get({frame}).get({frame + 1});
  call_helper(out, reinterpret_cast<const void*>(helper), 3);
  return_result(out, signature.result);
  return out;
}

uint32_t Stubs::interpreter_for(const Signature& signature) {
  return in_table(interpreters_, signature, "(to the interpreter)",
                  [&] { return crossing(signature, &Crossings::call_interpreter); });
}

uint32_t Stubs::recorder_for(const Signature& signature) {
  return in_table(recorders_, signature, "(to the tracer)", [&] { return crossing(signature, &Crossings::record); });
}

uint32_t Stubs::adapter_for(const Signature& signature) {
  return in_table(adapters_, signature, "(from the interpreter)", [&] {
    constexpr wasm::Local kSlots{0}, kFrame{1}, kFuel{2}, kPlace{3};
    wasm::Function out(
        wasm::Signature().takes(Type::i32).takes(Type::i32).takes(Type::i32).takes(Type::i32).gives(Type::i32));
    if (signature.result != Type::none) out.i32(0);
    uint32_t slot = 0;
    for (const Type type : signature.parameters) {
      out.get(kSlots).access(wasm::load_of(type), slot * sizeof(Slot));
      slot += slots_of(type);
    }
    out.get(kFrame)
        .get(kFuel)
        .get(kPlace)
        .call_indirect(module_->signature_index(compiled_signature(signature)))
        .set(kFuel);
    if (signature.result != Type::none) out.access(wasm::store_of(signature.result), address_of(&context_.result));
    out.get(kFuel);
    return out;
  });
}

uint32_t Stubs::leaving(std::span<const Type> values, Type result) {
  Signature signature;
  signature.parameters.assign_range(values);
  signature.parameters.push_back(Type::i32);
  signature.result = result;
  return in_module(compiled_signature(signature), "(leave)", [&](wasm::Function& out) {
    const auto exit = static_cast<uint32_t>(values.size());
    spill(out, values);
    out.i32(address_of(context_.crossings)).get({exit}).get({exit + 1}).get({exit + 2});
    call_helper(out, reinterpret_cast<const void*>(&Crossings::leave), 4);
    return_result(out, result);
  });
}

uint32_t Stubs::ending_abruptly(Type result) {
  return in_module(wasm::Signature().takes(Type::i32).gives(result).gives(Type::i32), "(end abruptly)",
                   [&](wasm::Function& out) {
                     out.i32(address_of(context_.crossings)).get({0});
                     call_helper(out, reinterpret_cast<const void*>(&Crossings::end_abruptly), 2);
                     return_result(out, result);
                   });
}

}  // namespace glassjar::jit
