#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "explain/operands.h"
#include "trace/records/catalog.h"

namespace glassjar {

// A class of the trace, with its supertypes at hand.
struct KnownClass {
  traced::Id id;
  const traced::Class& traced;
  std::string name;  // as class files have it: "zoo/Dog"
  const KnownClass* super = nullptr;
  std::vector<const KnownClass*> interfaces;
  std::vector<const KnownClass*> direct_subtypes;

  // Read when first asked for. An array's has no members.
  [[nodiscard]] const ClassFile& file() const;
  [[nodiscard]] std::string label() const;
  // Itself and its superclasses, then its interfaces.
  [[nodiscard]] std::vector<const KnownClass*> supertypes() const;
  [[nodiscard]] bool is_subtype_of(const KnownClass& other) const;
  [[nodiscard]] bool is_subtype_of(std::string_view other_name) const;

  mutable std::shared_ptr<const ClassFile> file_once_read;
};

// A method's declaration.
struct KnownMethod {
  const KnownClass* owner = nullptr;
  const MethodInfo* info = nullptr;

  explicit operator bool() const { return info != nullptr; }
  bool operator==(const KnownMethod&) const = default;

  [[nodiscard]] std::string label() const;            // "Dog.feed(int)"
  [[nodiscard]] std::string signature() const;        // "feed(int)"
  [[nodiscard]] std::string full_name() const;        // "zoo.Dog.feed(I)V"
  [[nodiscard]] std::string_view parameters() const;  // "(I)"
  [[nodiscard]] bool is_varargs() const;
  [[nodiscard]] bool is_bridge() const { return info->flags.has(AccessFlags::kBridge); }
  // The descriptor of the method that a bridge calls.
  [[nodiscard]] std::string_view bridged_descriptor() const;
};

// The methods called `name` that `owner` itself declares.
std::vector<KnownMethod> methods_named(const KnownClass& owner, std::string_view name);
// Empty if `owner` does not declare it. The name and the descriptor are as the trace has them.
KnownMethod method_in(const KnownClass& owner, std::string_view name, std::string_view descriptor);

// The catalog's classes as a graph, which follows the catalog as it grows.
class ClassIndex {
 public:
  explicit ClassIndex(const Catalog& catalog) : catalog_(catalog) {}

  // Null for none.
  const KnownClass* at(traced::Id id);
  // Among the first `known` classes, preferring one from the loader of `user`. Null if there is none.
  const KnownClass* find(std::string_view name, const KnownClass& user, traced::Id known);
  // Empty for none, and for a method that no class file declares.
  KnownMethod method(traced::Id id);
  // Of a method that has code.
  const Expressions& expressions(const KnownMethod& method);
  // The catalog must not forget a class that this has yet to see.
  void catch_up();
  void forget(std::span<const traced::Id> classes);

 private:
  const Catalog& catalog_;
  ById<KnownClass> classes_;
  std::multimap<std::string_view, const KnownClass*> by_name_;
  std::map<const MethodInfo*, Expressions> expressions_;
};

}  // namespace glassjar
