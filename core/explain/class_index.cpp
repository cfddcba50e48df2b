#include "explain/class_index.h"

#include <algorithm>
#include <set>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "trace/records/spelling.h"

namespace glassjar {

const ClassFile& KnownClass::file() const {
  if (!file_once_read) {
    auto read = read_class_file(traced.bytes, {.trusted = true});
    file_once_read = read ? *std::move(read) : std::make_unique<const ClassFile>();
  }
  return *file_once_read;
}

std::string KnownClass::label() const { return short_class_name(traced.name); }

std::vector<const KnownClass*> KnownClass::supertypes() const {
  std::vector<const KnownClass*> types;
  for (const KnownClass* type = this; type != nullptr; type = type->super) types.push_back(type);
  for (size_t i = 0; i < types.size(); ++i) {
    for (const KnownClass* interface : types[i]->interfaces) {
      if (!std::ranges::contains(types, interface)) types.push_back(interface);
    }
  }
  return types;
}

bool KnownClass::is_subtype_of(const KnownClass& other) const { return std::ranges::contains(supertypes(), &other); }

bool KnownClass::is_subtype_of(std::string_view other_name) const {
  return std::ranges::any_of(supertypes(), [&](const KnownClass* type) { return type->name == other_name; });
}

std::string KnownMethod::label() const {
  return short_method_name(owner->name, info->name, info->descriptor, is_varargs());
}

std::string KnownMethod::signature() const {
  return (info->name == "<init>" ? owner->label() : printable(info->name)) +
         short_parameters(info->descriptor, is_varargs());
}

std::string KnownMethod::full_name() const {
  return fmt::format("{}.{}{}", owner->traced.name, modified_to_utf8(info->name), modified_to_utf8(info->descriptor));
}

std::string_view KnownMethod::parameters() const {
  return info->descriptor.substr(0, info->descriptor.size() - result_descriptor(info->descriptor).size());
}

bool KnownMethod::is_varargs() const {
  if (!info->flags.has(AccessFlags::kVarargs)) return false;
  const auto types = split_method_descriptor(info->descriptor).parameters;
  return !types.empty() && types.back().starts_with('[');
}

std::string_view KnownMethod::bridged_descriptor() const {
  const ByteSpan code = info->code ? info->code->bytecode : ByteSpan();
  const ConstantPool& pool = owner->file().pool;
  for (uint32_t bci = 0; bci < code.size();) {
    // The class may not have been verified yet.
    const auto bytecode = decode_bytecode_checked(code, bci);
    if (!bytecode) break;
    const ConstantTag tag = is_invoke(bytecode->opcode) ? pool.tag(bytecode->pool_index()) : ConstantTag::unusable;
    if (tag == ConstantTag::method_ref || tag == ConstantTag::interface_method_ref) {
      return pool.member(bytecode->pool_index()).descriptor;
    }
    bci = bytecode->next_bci;
  }
  return info->descriptor;
}

std::vector<KnownMethod> methods_named(const KnownClass& owner, std::string_view name) {
  std::vector<KnownMethod> methods;
  for (const MethodInfo& method : owner.file().methods) {
    if (method.name == name) methods.push_back({&owner, &method});
  }
  return methods;
}

KnownMethod method_in(const KnownClass& owner, std::string_view name, std::string_view descriptor) {
  const std::string wanted = utf8_to_modified(descriptor);
  for (const KnownMethod& method : methods_named(owner, utf8_to_modified(name))) {
    if (method.info->descriptor == wanted) return method;
  }
  return {};
}

void ClassIndex::catch_up() {
  while (classes_.count() < catalog_.class_count()) {
    const traced::Id id = classes_.count();
    const traced::Class& defined = catalog_.class_at(id);
    KnownClass& known = classes_.add({id, defined, utf8_to_modified(defined.name)});
    std::ranges::replace(known.name, '.', '/');
    by_name_.emplace(known.name, &known);
    const auto inherit = [&](traced::Id supertype) {
      classes_.at(supertype).direct_subtypes.push_back(&known);
      return &classes_.at(supertype);
    };
    if (defined.super != traced::kNone) known.super = inherit(defined.super);
    for (const traced::Id interface : defined.interfaces) known.interfaces.push_back(inherit(interface));
  }
}

void ClassIndex::forget(std::span<const traced::Id> classes) {
  const std::set<traced::Id> gone(classes.begin(), classes.end());
  const auto has_gone = [&](const KnownClass* known) { return gone.contains(known->id); };
  for (const auto& [id, known] : classes_.remaining()) std::erase_if(known->direct_subtypes, has_gone);
  std::erase_if(by_name_, [&](const auto& entry) { return has_gone(entry.second); });
  expressions_.clear();
  for (const traced::Id id : classes) classes_.forget(id);
}

const KnownClass* ClassIndex::at(traced::Id id) {
  catch_up();
  return id == traced::kNone ? nullptr : &classes_.at(id);
}

const KnownClass* ClassIndex::find(std::string_view name, const KnownClass& user, traced::Id known) {
  catch_up();
  const KnownClass* found = nullptr;
  for (auto [entry, end] = by_name_.equal_range(name); entry != end && entry->second->id < known; ++entry) {
    if (found == nullptr || entry->second->traced.loader == user.traced.loader) found = entry->second;
  }
  return found;
}

KnownMethod ClassIndex::method(traced::Id id) {
  if (id == traced::kNone) return {};
  const traced::Method& wanted = catalog_.method(id);
  return method_in(*at(wanted.owner), wanted.name, wanted.descriptor);
}

const Expressions& ClassIndex::expressions(const KnownMethod& method) {
  return expressions_.try_emplace(method.info, method.owner->file().pool, method.info->code.value()).first->second;
}

}  // namespace glassjar
