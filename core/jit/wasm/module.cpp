#include "jit/wasm/module.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace glassjar::wasm {
namespace {

enum Section : uint8_t { kCustom = 0, kTypes, kImports, kFunctions, kElements = 9, kCode };
constexpr uint8_t kFunctionType = 0x60, kFunctionReference = 0x70, kTableImport = 1, kMemoryImport = 2;
constexpr uint8_t kNoResult = 0x40;

struct TypeCodes {
  uint8_t type;
  Op load, store;
};

TypeCodes codes_of(Type type) {
  switch (type) {
    case Type::i64: return {0x7E, Op::i64_load, Op::i64_store};
    case Type::f32: return {0x7D, Op::f32_load, Op::f32_store};
    case Type::f64: return {0x7C, Op::f64_load, Op::f64_store};
    case Type::v128: return {0x7B, Op::v128_load, Op::v128_store};
    default: return {0x7F, Op::i32_load, Op::i32_store};
  }
}

// LEB128.
template <typename Buffer>
void put(Buffer& out, uint32_t value) {
  for (; value >= 0x80; value >>= 7) out.push_back(static_cast<uint8_t>(value | 0x80));
  out.push_back(static_cast<uint8_t>(value));
}

void put_signed(Bytes& out, int64_t value) {
  for (; value < -0x40 || value >= 0x40; value >>= 7) out.push_back(static_cast<uint8_t>(value | 0x80));
  out.push_back(static_cast<uint8_t>(value & 0x7F));
}

template <typename Range>
void put_sized(Bytes& out, const Range& items) {
  put(out, items.size());
  for (const auto item : items) out.push_back(static_cast<uint8_t>(item));
}

void put_section(Bytes& out, Section section, const Bytes& body) {
  out.push_back(section);
  put(out, body.size());
  out.insert(out.end(), body.begin(), body.end());
}

Bytes name_section(const Bytes& list) {
  constexpr uint8_t kFunctionNames = 1;
  Bytes out;
  put_sized(out, std::string_view("name"));
  out.push_back(kFunctionNames);
  put_sized(out, list);
  return out;
}

Bytes imports() {
  Bytes out{2};
  put_sized(out, std::string_view("vm"));
  put_sized(out, std::string_view("memory"));
  out.insert(out.end(), {kMemoryImport, 0, 0});
  put_sized(out, std::string_view("vm"));
  put_sized(out, std::string_view("table"));
  out.insert(out.end(), {kTableImport, kFunctionReference, 0, 0});
  return out;
}

}  // namespace

Op load_of(Type type) { return codes_of(type).load; }
Op store_of(Type type) { return codes_of(type).store; }

Signature& Signature::takes(Type type) {
  parameters_.push_back(static_cast<char>(codes_of(type).type));
  return *this;
}

Signature& Signature::gives(Type type) {
  if (type != Type::none) results_.push_back(static_cast<char>(codes_of(type).type));
  return *this;
}

std::string Signature::encode() const {
  std::string encoded(1, kFunctionType);
  for (const std::string* types : {&parameters_, &results_}) {
    put(encoded, types->size());
    encoded += *types;
  }
  return encoded;
}

Local Function::add_local(Type type) {
  locals_.push_back(type);
  return {local_count() - 1};
}

Function& Function::op(Op op) {
  const auto prefix = static_cast<uint8_t>(std::to_underlying(op) >> 8);
  code_.push_back(prefix != 0 ? prefix : static_cast<uint8_t>(op));
  if (prefix != 0) put(code_, static_cast<uint8_t>(op));
  return *this;
}

Function& Function::op(Op op, uint32_t immediate) {
  put(this->op(op).code_, immediate);
  return *this;
}

Function& Function::constant(Type type, uint64_t bits) {
  if (type == Type::i32 || type == Type::ref) {
    put_signed(op(Op::i32_const).code_, static_cast<int32_t>(bits));
  } else if (type == Type::i64) {
    put_signed(op(Op::i64_const).code_, static_cast<int64_t>(bits));
  } else {
    op(type == Type::f32 ? Op::f32_const : Op::f64_const);
    for (int shift = 0; shift < (jit::is_wide(type) ? 64 : 32); shift += 8)
      code_.push_back(static_cast<uint8_t>(bits >> shift));
  }
  return *this;
}

Function& Function::access(Op op, uint32_t offset) {
  put(this->op(op, 0).code_, offset);  // 0 promises no alignment
  return *this;
}

Function& Function::call_indirect(uint32_t signature_index) {
  op(Op::call_indirect, signature_index).code_.push_back(0);
  return *this;
}

void Function::note(Hint hint) {
  if (hint != Hint::none) hints_.emplace_back(code_.size(), hint);
}

Label Function::open(Op kind, Hint hint) {
  note(hint);
  op(kind).code_.push_back(kNoResult);
  return {++depth_};
}

Function& Function::branch_if(Label label, Hint hint) {
  note(hint);
  return op(Op::br_if, depth_ - label.depth);
}

Function& Function::close() {
  --depth_;
  return op(Op::end);
}

Function& Function::branch_table(std::span<const Label> labels, Label otherwise) {
  op(Op::br_table, static_cast<uint32_t>(labels.size()));
  for (const Label label : labels) put(code_, depth_ - label.depth);
  put(code_, depth_ - otherwise.depth);
  return *this;
}

uint32_t Module::signature_index(const Signature& signature) {
  const auto found = signatures_.insert(signature.encode()).first;
  return static_cast<uint32_t>(found - signatures_.begin());
}

uint32_t Module::declare() {
  definitions_.emplace_back();
  return static_cast<uint32_t>(definitions_.size() - 1);
}

void Module::define(uint32_t index, Function function, std::string name, std::optional<uint32_t> place) {
  definitions_[index] = {std::move(function), std::move(name), place};
}

Bytes Module::encode() {
  Bytes declarations, elements, hints, code, names;
  put(elements, std::ranges::count_if(definitions_, [](const Definition& each) { return each.place.has_value(); }));
  put_sized(hints, std::string_view("metadata.code.branch_hint"));
  for (Bytes* section : {&declarations, &hints, &code, &names}) put(*section, definitions_.size());

  for (uint32_t index = 0; index < definitions_.size(); ++index) {
    const auto& [function, name, place] = definitions_[index];
    put(declarations, signature_index(function.signature_));
    put(names, index);
    put_sized(names, name);
    if (place) {
      elements.insert(elements.end(), {0, static_cast<uint8_t>(Op::i32_const)});
      put_signed(elements, *place);
      elements.insert(elements.end(), {static_cast<uint8_t>(Op::end), 1});
      put(elements, index);
    }

    Bytes locals;
    put(locals, function.locals_.size());
    for (const Type type : function.locals_) locals.insert(locals.end(), {1, codes_of(type).type});
    put(code, locals.size() + function.code_.size() + 1);
    code.append_range(locals);
    code.append_range(function.code_);
    code.push_back(static_cast<uint8_t>(Op::end));

    put(hints, index);
    put(hints, function.hints_.size());
    for (const auto& [offset, hint] : function.hints_) {
      put(hints, locals.size() + offset);
      hints.insert(hints.end(), {1, std::to_underlying(hint)});
    }
  }

  Bytes types;
  put(types, signatures_.size());
  for (const std::string& signature : signatures_) types.append_range(signature);
  Bytes out{0, 'a', 's', 'm', 1, 0, 0, 0};
  put_section(out, kTypes, types);
  put_section(out, kImports, imports());
  put_section(out, kFunctions, declarations);
  put_section(out, kElements, elements);
  put_section(out, kCustom, hints);
  put_section(out, kCode, code);
  put_section(out, kCustom, name_section(names));
  return out;
}

}  // namespace glassjar::wasm
