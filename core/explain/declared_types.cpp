#include "explain/declared_types.h"

#include <optional>

#include "classfile/descriptor.h"
#include "explain/generic_signature.h"
#include "trace/spelling.h"

namespace glassjar {
namespace {

using enum Opcode;
using Kind = DeclaredType::Kind;

// Past this many, the arguments are taken to be unknown.
constexpr size_t kMaxReadings = 1024;

// The type that an instruction gives its value.
struct Produced {
  std::string type;  // empty when the bytecode does not say
  std::string origin;
  bool from_target = false;  // it may have taken its type from where it is used
};

Produced named(std::string_view what, std::string_view type) {
  return {std::string(type), fmt::format("{}, of type {}", what, code(short_type_name(type)))};
}

Produced local_variable(const CallScene& scene, const Bytecode& load) {
  const MethodInfo& method = *scene.caller.info;
  uint32_t slot = method.flags.is_static() ? 0 : 1;
  if (load.local() < slot) return named(code("this"), descriptor_of_class(scene.caller_class.name));
  for (const LocalVariable& variable : method.code->variables) {
    if (variable.slot == load.local() && variable.start <= load.bci && load.bci - variable.start < variable.length) {
      return named("the variable " + code(variable.name), variable.descriptor);
    }
  }
  for (const std::string_view parameter : split_method_descriptor(method.descriptor).parameters) {
    if (slot == load.local()) return named("a parameter", parameter);
    slot += slot_count(parameter);
  }
  return {"", "a local variable, whose type is recorded only by " + code("javac -g")};
}

// Erasure hides the real type of a field or a result that is declared with a type variable.
Produced field(const CallScene& scene, const MemberReference& member) {
  const std::string what = "the field " + code(member.name);
  const FieldInfo* info = find_field(scene.find(member.class_name), member.name).second;
  const bool hidden = info == nullptr || is_type_variable(info->metadata.signature.value_or(""));
  return hidden && is_reference_descriptor(member.descriptor) ? Produced{"", what} : named(what, member.descriptor);
}

Produced result(const CallScene& scene, const MemberReference& member) {
  const std::string what =
      "the result of " + code(short_method_name(member.class_name, member.name, member.descriptor));
  const std::string_view type = result_descriptor(member.descriptor);
  if (!is_reference_descriptor(type) || unboxed(type) != 0) return named(what, type);
  const KnownClass* owner = scene.find(member.class_name);
  for (const KnownClass* supertype : owner != nullptr ? owner->supertypes() : std::vector<const KnownClass*>()) {
    for (const KnownMethod& method : methods_named(*supertype, member.name)) {
      if (method.info->descriptor != member.descriptor || method.is_bridge()) continue;
      const std::string_view signature = method.info->metadata.signature.value_or("");
      if (is_type_variable(signature.substr(signature.find(')') + 1))) return {"", what, signature.starts_with('<')};
      return member.name == "clone" ? Produced{"", what} : named(what, type);
    }
  }
  return {"", what, true};
}

Produced constant(const CallScene& scene, uint16_t index) {
  switch (scene.pool().tag(index)) {
    case ConstantTag::string: return named("a constant", "Ljava/lang/String;");
    case ConstantTag::class_name: return named("a constant", "Ljava/lang/Class;");
    default: return {"", "a constant"};
  }
}

Produced produced_by(const CallScene& scene, const Operation* operation) {
  if (operation == nullptr) return {"", "one of several branches", true};
  const Bytecode& bytecode = operation->bytecode;
  const Opcode opcode = bytecode.opcode;
  const ConstantPool& pool = scene.pool();
  const auto named_class = [&] { return descriptor_of_class(pool.text(bytecode.pool_index())); };
  if (is_between(opcode, iconst_m1, sipush)) return {"", "a constant"};
  if (is_between(opcode, ldc, ldc2_w)) return constant(scene, bytecode.pool_index());
  if (is_between(opcode, iload, aload)) return local_variable(scene, bytecode);
  if (is_between(opcode, iaload, saload)) return {"", "an array's element"};
  if (is_between(opcode, i2b, i2s)) {
    return named("a conversion",
                 std::string_view("BCS").substr(std::to_underlying(opcode) - std::to_underlying(i2b), 1));
  }
  if (is_between(opcode, iadd, d2f))
    return named("a calculation", stack_effect(opcode).substr(stack_effect(opcode).size() - 1));
  if (is_between(opcode, invokevirtual, invokeinterface)) return result(scene, pool.member(bytecode.pool_index()));
  switch (opcode) {
    case getfield:
    case getstatic: return field(scene, pool.member(bytecode.pool_index()));
    case invokedynamic: {
      const std::string_view type = result_descriptor(pool.dynamic(bytecode.pool_index()).descriptor);
      if (type == "Ljava/lang/String;") return named("a concatenation", type);
      return {"", "a lambda, a method reference or another " + code("invokedynamic"), true};
    }
    case new_:
    case multianewarray: return named("a new object", named_class());
    case newarray: return named("a new array", newarray_descriptor(bytecode.operand));
    case anewarray: return named("a new array", "[" + named_class());
    case checkcast: {
      // javac adds a cast of its own after a value whose type was erased.
      Produced input = produced_by(scene, operation->inputs[0]);
      return input.type.empty() ? input : named("a cast", named_class());
    }
    default: return {};
  }
}

// The primitive type that `operation` boxes or unboxes, or 0.
char boxed_by(const CallScene& scene, const Operation* operation, Opcode opcode) {
  if (operation == nullptr || operation->bytecode.opcode != opcode) return 0;
  const MemberReference member = scene.pool().member(operation->bytecode.pool_index());
  const std::string box = descriptor_of_class(member.class_name);
  const char primitive = unboxed(box);
  const bool converts = opcode == invokestatic
                            ? member.name == "valueOf" && member.descriptor == fmt::format("({}){}", primitive, box)
                            : member.name.ends_with("Value") && member.descriptor == fmt::format("(){}", primitive);
  return converts ? primitive : '\0';
}

bool is_widening(const Operation* operation) {
  if (operation == nullptr || !is_between(operation->bytecode.opcode, i2l, d2f)) return false;
  const std::string_view effect = stack_effect(operation->bytecode.opcode);
  return widens(effect.front(), effect.back());
}

void add(Evidence& evidence, Kind kind, std::string descriptor) {
  DeclaredType type{kind, std::move(descriptor)};
  if (!std::ranges::contains(evidence.possible, type)) evidence.possible.push_back(std::move(type));
}

Evidence for_primitive(const CallScene& scene, const Operation* operand, char parameter) {
  std::string_view conversion;
  char widest = parameter;
  for (; is_widening(operand); operand = operand->inputs[0]) {
    widest = stack_effect(operand->bytecode.opcode).front();
    conversion = ", widened";
  }
  const Produced produced = produced_by(scene, operand);
  const bool known = produced.type.size() == 1 && widens(produced.type[0], parameter);
  Evidence evidence{.origin = produced.origin + std::string(produced.origin.empty() ? "" : conversion)};
  add(evidence, Kind::exact, std::string(1, known ? produced.type[0] : widest));
  for (const char type : kPrimitiveTypes) {
    if (!widens(type, parameter)) continue;
    if (!known || widens(produced.type[0], type)) add(evidence, Kind::exact, std::string(1, type));
    if (operand == nullptr) add(evidence, Kind::exact, box_of(type));
  }
  // javac also writes i2s to widen a byte.
  if (operand != nullptr && operand->bytecode.opcode == i2s) {
    for (DeclaredType& type : for_primitive(scene, operand->inputs[0], 'B').possible)
      add(evidence, type.kind, std::move(type.descriptor));
  }
  if (const char primitive = boxed_by(scene, operand, invokevirtual)) {
    add(evidence, Kind::exact, box_of(primitive));
    if (produced_by(scene, operand->inputs[0]).from_target) add(evidence, Kind::from_target, box_of(primitive));
    evidence.origin = fmt::format("unboxed from {}{}", code(short_type_name(box_of(primitive))), conversion);
  }
  return evidence;
}

// The types that `type` can be cast up to; nothing when its supertypes are not known.
std::optional<std::vector<std::string>> supertypes_of(const CallScene& scene, const std::string& type) {
  std::vector<std::string> types;
  if (type.starts_with('[')) {
    auto elements = type.size() > 2 ? supertypes_of(scene, type.substr(1)) : std::vector{type.substr(1)};
    if (!elements) return std::nullopt;
    for (const std::string& element : *elements) types.push_back("[" + element);
    types.insert(types.end(), {"Ljava/lang/Cloneable;", "Ljava/io/Serializable;", std::string(kObjectType)});
    return types;
  }
  const KnownClass* known = scene.find(class_name_of(type));
  if (known == nullptr) return std::nullopt;
  for (const KnownClass* supertype : known->supertypes()) types.push_back(descriptor_of_class(supertype->name));
  return types;
}

Evidence for_reference(const CallScene& scene, const Operation* operand, std::string_view parameter) {
  const Produced produced = produced_by(scene, operand);
  Evidence evidence{.origin = produced.origin};
  if (operand != nullptr && operand->bytecode.opcode == aconst_null) {
    add(evidence, Kind::null, "");
    evidence.origin = code("null");
  }
  const bool known = produced.type.size() > 1 && is_subtype(scene, produced.type, parameter) != Answer::no;
  if (known) add(evidence, Kind::exact, produced.type);
  if (const auto supertypes = known ? supertypes_of(scene, produced.type) : std::nullopt) {
    for (const std::string& type : *supertypes) {
      if (is_subtype(scene, type, parameter) != Answer::no) add(evidence, Kind::exact, type);
    }
  } else {
    add(evidence, Kind::some_subtype, std::string(parameter));
  }
  if (produced.from_target) add(evidence, Kind::from_target, std::string(parameter));
  const char boxed = boxed_by(scene, operand, invokestatic);
  if (boxed != 0) evidence.origin = "boxed from " + code(short_type_name(std::string(1, boxed)));
  for (const char type : kPrimitiveTypes) {
    if ((type == boxed || operand == nullptr) && is_subtype(scene, box_of(type), parameter) == Answer::yes) {
      add(evidence, Kind::exact, std::string(1, type));
    }
  }
  return evidence;
}

using Passed = std::vector<std::pair<const Operation*, std::string_view>>;

// Every combination of the arguments' possible types. False when there are too many.
bool add_readings(const CallScene& scene, const Passed& arguments, bool packed, std::vector<Reading>& into) {
  std::vector<Reading> readings{{.packed = packed}};
  for (const auto& [operand, parameter] : arguments) {
    const Evidence evidence = evidence_for(scene, operand, parameter);
    const size_t count = readings.size();
    if (count * evidence.possible.size() > kMaxReadings) return false;
    for (size_t i = count; i < count * evidence.possible.size(); ++i) readings.push_back(readings[i % count]);
    for (size_t i = 0; i < readings.size(); ++i) readings[i].arguments.push_back(evidence.possible[i / count]);
  }
  into.insert(into.end(), readings.begin(), readings.end());
  return true;
}

}  // namespace

std::pair<const KnownClass*, const FieldInfo*> find_field(const KnownClass* owner, std::string_view name) {
  if (owner == nullptr) return {};
  for (const KnownClass* type : owner->supertypes()) {
    const auto& fields = type->file().fields;
    if (const auto found = std::ranges::find(fields, name, &FieldInfo::name); found != fields.end()) {
      return {type, &*found};
    }
  }
  return {};
}

Evidence evidence_for(const CallScene& scene, const Operation* operand, std::string_view parameter) {
  return is_reference_descriptor(parameter) ? for_reference(scene, operand, parameter)
                                            : for_primitive(scene, operand, parameter[0]);
}

std::vector<Reading> readings_of(const CallScene& scene) {
  const std::vector<const Operation*> operands = scene.argument_operands();
  const std::vector<std::string_view> parameters = split_method_descriptor(scene.descriptor).parameters;
  if (operands.size() != parameters.size()) return {};
  Passed passed;
  for (size_t i = 0; i < operands.size(); ++i) passed.emplace_back(operands[i], parameters[i]);
  std::vector<Reading> readings;
  if (!add_readings(scene, passed, false, readings)) return {};

  const Operation* array =
      scene.resolved && scene.resolved.is_varargs() && !operands.empty() ? operands.back() : nullptr;
  if (array != nullptr && is_between(array->bytecode.opcode, newarray, anewarray) &&
      parameters.back().starts_with('[')) {
    passed.pop_back();
    for (const Operation* element : array->elements) passed.emplace_back(element, parameters.back().substr(1));
    if (!add_readings(scene, passed, true, readings)) return {};
  }
  return readings;
}

}  // namespace glassjar
