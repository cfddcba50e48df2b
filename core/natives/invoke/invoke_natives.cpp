// MethodHandleNatives: a MemberName is resolved by the same rules as an instruction's reference. Once resolved, it
// carries its method's id or its field's offset.
#include <algorithm>

#include "dispatch/call_linking.h"
#include "dispatch/dynamic_linking.h"
#include "natives/natives.h"
#include "natives/reflect/members.h"
#include "runtime/classes/class_linking.h"
#include "runtime/classes/initialization.h"
#include "runtime/objects/strings.h"
#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

using namespace member_flags;

int32_t kind_bits(ReferenceKind kind) { return int32_t{std::to_underlying(kind)} << kKindShift; }

void bind_field(Object member, const Field& field, bool is_setter) {
  const ReferenceKind getter = field.flags.is_static() ? ReferenceKind::get_static : ReferenceKind::get_field;
  const ReferenceKind setter = field.flags.is_static() ? ReferenceKind::put_static : ReferenceKind::put_field;
  member.set("flags", field.flags.bits | kField | (is_trusted_final(field) ? kTrustedFinal : 0) |
                          kind_bits(is_setter ? setter : getter));
  member.set("clazz", mirror_of(member.runtime(), *field.owner));
  member.set(kVmIdOffset, field.offset);
}

// The kind says how the handle will call: directly, or by selecting for its receiver.
Result<> bind_method(Thread& thread, Object member, Method& method, const Class& referenced, bool is_direct) {
  Runtime& runtime = thread.runtime;
  const Class& name_class = *TRY(initialized_boot_class(thread, "java/lang/invoke/ResolvedMethodName"));
  const Class* holder = method.owner;
  ReferenceKind kind = ReferenceKind::invoke_virtual;
  if (method.flags.is_static()) {
    kind = ReferenceKind::invoke_static;
  } else if (is_direct || method.is_constructor() || (method.cannot_be_overridden() && !method.flags.is_abstract())) {
    kind = ReferenceKind::invoke_special;
  } else if (holder->is_interface() && referenced.is_interface()) {
    kind = ReferenceKind::invoke_interface;
  } else if (holder->is_interface()) {
    holder = &referenced;
  }
  member.set("flags", method.flags.bits | (method.is_constructor() ? kConstructor : kMethod) |
                          (of_annotations(method) & kCallerSensitive) | kind_bits(kind));
  member.set("clazz", mirror_of(runtime, *holder));
  member.set("method", new_resolved_method_name(runtime, name_class, method));
  member.set(kVmIdOffset, runtime.classes.id_of(method));
  return {};
}

// `type` is a Class, a MethodType or a descriptor.
std::string descriptor_of(Object type) {
  const WellKnown& known = type.runtime().known;
  if (&type.klass() == known.string) return text_of(type);
  if (&type.klass() == known.class_class) return type.mirrored().descriptor();
  const auto parameters = type.get<Object>("ptypes");
  std::string descriptor = "(";
  for (int32_t index = 0; index < parameters.length(); ++index) descriptor += descriptor_of(parameters.at(index));
  return descriptor + ")" + descriptor_of(type.get<Object>("rtype"));
}

Result<> resolve(Thread& thread, Object member, Class* caller) {
  if (member.get<Object>("method")) return {};
  const auto flags = member.get<int32_t>("flags");
  const auto kind = static_cast<ReferenceKind>((flags >> kKindShift) & 0xF);
  Class& referenced = member.get<Object>("clazz").mirrored();
  const std::string name = text_of(member.get<Object>("name"));
  const std::string descriptor = descriptor_of(member.get<Object>("type"));
  const SymbolicMember reference{caller, referenced, name, descriptor, referenced.is_interface()};
  TRY(link_class(thread, referenced));
  if ((flags & kField) != 0) {
    // The library checks access to fields itself.
    const Field* field = TRY(resolve_field(thread, {nullptr, referenced, name, descriptor, false}));
    bind_field(member, *field, kind == ReferenceKind::put_field || kind == ReferenceKind::put_static);
    return {};
  }
  if (name == "<clinit>") return raise(kNoSuchMethodError, "method resolution failed");

  Method* method = TRY(resolve_method(thread, reference, kind)).method;
  if (is_handle_primitive(*method)) {
    method = &thread.runtime.classes.specialize(*method, descriptor);
  } else if (method->is_signature_polymorphic()) {
    return raise(kNoSuchMethodError, "method resolution failed");
  } else if (kind == ReferenceKind::invoke_special) {
    method = TRY(select_special(caller != nullptr ? *caller : referenced, referenced, *method)).method;
  }
  return bind_method(thread, member, *method, referenced, kind == ReferenceKind::invoke_special);
}

Result<> init_from_reflection(Thread& thread, Object member, Object reflected) {
  if (reflected.is_a("java/lang/reflect/Field")) {
    bind_field(member, reflected_field(reflected), false);
    return {};
  }
  Method& method = reflected_method(reflected);
  // It has no one descriptor to be resolved with, and the library knows what to do.
  if (method.is_signature_polymorphic()) return {};
  return bind_method(thread, member, method, *method.owner, false);
}

Result<> expand(Runtime& runtime, Object member) {
  if (!member.get<Object>("method")) return raise(kInternalError, "nothing to expand");
  const Method& method = *method_of_member(member);
  if (!member.get<Object>("name")) member.set("name", intern(runtime, method.name));
  if (!member.get<Object>("type")) member.set("type", new_string(runtime, method.descriptor));
  return {};
}

void set_target(Thread& thread, Object site, Object target) {
  site.set("target", target);
  ++thread.runtime.retarget_count;
  // A constant site is only being constructed.
  Tracer* tracer = thread.runtime.state<ActiveTracer>().tracer;
  if (tracer != nullptr && !site.is_a("java/lang/invoke/ConstantCallSite")) tracer->retargeted(thread, site);
}

}  // namespace

void add_invoke_natives(NativeTable& natives) {
  natives.add_no_op("java/lang/invoke/MethodHandleNatives.registerNatives()V");
  natives.add("java/lang/invoke/MethodHandleNatives.init(Ljava/lang/invoke/MemberName;Ljava/lang/Object;)V",
              [](Thread& thread, NonNull member, NonNull reflected) {
                return init_from_reflection(thread, member, reflected);
              });
  natives.add("java/lang/invoke/MethodHandleNatives.expand(Ljava/lang/invoke/MemberName;)V",
              [](Runtime& runtime, NonNull member) { return expand(runtime, member); });
  natives.add(
      "java/lang/invoke/MethodHandleNatives.resolve(Ljava/lang/invoke/MemberName;Ljava/lang/Class;IZ)Ljava/lang/invoke/"
      "MemberName;",
      [](Thread& thread, NonNull member, Object caller, int32_t, bool is_speculative) -> Result<Object> {
        Result<> resolved = resolve(thread, member, caller ? &caller.mirrored() : nullptr);
        if (!resolved && is_speculative && resolved.error().is_exception()) return Object{};
        TRY(resolved);
        return member;
      });
  const auto field_offset = [](NonNull member) { return int64_t{member.get<uint32_t>(kVmIdOffset)}; };
  natives.add_leaf("java/lang/invoke/MethodHandleNatives.objectFieldOffset(Ljava/lang/invoke/MemberName;)J", kOnlyReads,
                   field_offset);
  natives.add_leaf("java/lang/invoke/MethodHandleNatives.staticFieldOffset(Ljava/lang/invoke/MemberName;)J", kOnlyReads,
                   field_offset);
  natives.add_leaf(
      "java/lang/invoke/MethodHandleNatives.staticFieldBase(Ljava/lang/invoke/MemberName;)Ljava/lang/Object;",
      kOnlyReads, [](NonNull member) { return member.get<Object>("clazz"); });
  const auto retarget = [](Thread& thread, NonNull site, Object target) { set_target(thread, site, target); };
  natives.add(
      "java/lang/invoke/MethodHandleNatives.setCallSiteTargetNormal(Ljava/lang/invoke/CallSite;Ljava/lang/invoke/"
      "MethodHandle;)V",
      retarget);
  natives.add(
      "java/lang/invoke/MethodHandleNatives.setCallSiteTargetVolatile(Ljava/lang/invoke/CallSite;Ljava/lang/invoke/"
      "MethodHandle;)V",
      retarget);

  // These two serve the library's own assertions, under -esa. The VM has no constants of its own to compare.
  natives.add("java/lang/invoke/MethodHandleNatives.getNamedCon(I[Ljava/lang/Object;)I", [] { return 0; });
  natives.add("java/lang/invoke/MethodHandleNatives.getMemberVMInfo(Ljava/lang/invoke/MemberName;)Ljava/lang/Object;",
              [](Thread& thread, NonNull member) -> Result<Object> {
                const auto flags = member.get<int32_t>("flags");
                const auto kind = static_cast<ReferenceKind>((flags >> kKindShift) & 0xF);
                const bool is_field = (flags & kField) != 0;
                const bool has_index =
                    is_field || kind == ReferenceKind::invoke_virtual || kind == ReferenceKind::invoke_interface;
                const Object index =
                    TRY(box(thread, {'J', {has_index ? member.get<uint32_t>(kVmIdOffset) : ~uint64_t{0}}}));
                return new_array_of(thread.runtime, *thread.runtime.known.object,
                                    std::array{index, is_field ? member.get<Object>("clazz") : Object{member}});
              });

  for (const std::string_view name : {"invoke", "invokeExact"}) {
    natives.add(fmt::format("java/lang/invoke/MethodHandle.{}([Ljava/lang/Object;)Ljava/lang/Object;", name),
                [](Thread& thread) -> Result<> {
                  return raise(kUnsupportedOperationException, "MethodHandle.{} cannot be invoked reflectively",
                               thread.stack.top->method()->name);
                });
  }
}

}  // namespace glassjar
