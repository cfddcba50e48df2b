#include "jit/wasm_module.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace glassjar::wasm {
namespace {

enum Section : uint8_t { kCustom = 0, kTypes, kImports, kFunctions, kElements = 9, kCode };
constexpr uint8_t kFunctionType = 0x60, kFunctionReference = 0x70, kTableImport = 1, kMemoryImport = 2;
constexpr size_t kPaddedSize = 5;

// LEB128.
void put(Bytes& out, uint64_t value) {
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

Bytes name_section(const std::vector<std::string>& names) {
  constexpr uint8_t kFunctionNames = 1;
  Bytes list;
  put(list, names.size());
  for (size_t index = 0; index < names.size(); ++index) {
    put(list, index);
    put_sized(list, names[index]);
  }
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

Local Function::add_local(Type type) {
  locals_.push_back(type);
  return {local_count() - 1};
}

Function& Function::op(Op op) {
  if (std::to_underlying(op) > 0xFF) code_.push_back(static_cast<uint8_t>(std::to_underlying(op) >> 8));
  code_.push_back(static_cast<uint8_t>(op));
  return *this;
}

Function& Function::op(Op op, uint32_t immediate) {
  put(this->op(op).code_, immediate);
  return *this;
}

Function& Function::constant(Type type, uint64_t bits) {
  if (type == Type::i32) {
    put_signed(op(Op::i32_const).code_, static_cast<int32_t>(bits));
  } else if (type == Type::i64) {
    put_signed(op(Op::i64_const).code_, static_cast<int64_t>(bits));
  } else {
    op(type == Type::f32 ? Op::f32_const : Op::f64_const);
    for (int shift = 0; shift < (is_wide(type) ? 64 : 32); shift += 8)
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

Label Function::open(Op kind, Type result) {
  op(kind).code_.push_back(std::to_underlying(result));
  return {++depth_};
}

Label Function::open_unlikely() {
  unlikely_branches_.push_back(static_cast<uint32_t>(code_.size()));
  return open(Op::if_);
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

size_t Function::placeholder() {
  op(Op::i32_const).code_.resize(code_.size() + kPaddedSize);
  return code_.size() - kPaddedSize;
}

void Function::fill(size_t placeholder, uint32_t value) {
  for (size_t part = 0; part < kPaddedSize; ++part) {
    code_[placeholder + part] = static_cast<uint8_t>(((static_cast<int32_t>(value) >> (7 * part)) & 0x7F) |
                                                     (part + 1 < kPaddedSize ? 0x80 : 0));
  }
}

uint32_t Module::signature_index(const Signature& signature) {
  const auto index = static_cast<uint32_t>(std::ranges::find(signatures_, signature) - signatures_.begin());
  if (index == signatures_.size()) signatures_.push_back(signature);
  return index;
}

void Module::add(Function function, std::string name) {
  functions_.push_back(std::move(function));
  names_.push_back(std::move(name));
}

Bytes Module::encode(uint32_t first_table_index) {
  Bytes declarations, elements{1, 0}, hints, code;
  elements.push_back(static_cast<uint8_t>(Op::i32_const));
  put_signed(elements, first_table_index);
  elements.push_back(static_cast<uint8_t>(Op::end));
  put_sized(hints, std::string_view("metadata.code.branch_hint"));
  for (Bytes* section : {&declarations, &elements, &hints, &code}) put(*section, functions_.size());

  for (uint32_t index = 0; index < functions_.size(); ++index) {
    const Function& function = functions_[index];
    put(declarations, signature_index(function.signature_));
    put(elements, index);
    Bytes locals;
    put(locals, function.locals_.size());
    for (const Type type : function.locals_) locals.insert(locals.end(), {1, std::to_underlying(type)});
    put(code, locals.size() + function.code_.size() + 1);
    code.append_range(locals);
    code.append_range(function.code_);
    code.push_back(static_cast<uint8_t>(Op::end));

    put(hints, index);
    put(hints, function.unlikely_branches_.size());
    for (const uint32_t offset : function.unlikely_branches_) {
      put(hints, locals.size() + offset);
      hints.insert(hints.end(), {1, 0});
    }
  }

  Bytes types;
  put(types, signatures_.size());
  for (const Signature& signature : signatures_) {
    types.push_back(kFunctionType);
    put_sized(types, signature.parameters);
    put_sized(types, signature.results);
  }
  Bytes out{0, 'a', 's', 'm', 1, 0, 0, 0};
  put_section(out, kTypes, types);
  put_section(out, kImports, imports());
  put_section(out, kFunctions, declarations);
  put_section(out, kElements, elements);
  put_section(out, kCustom, hints);
  put_section(out, kCode, code);
  put_section(out, kCustom, name_section(names_));
  return out;
}

}  // namespace glassjar::wasm
