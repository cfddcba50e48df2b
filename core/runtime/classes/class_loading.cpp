#include "runtime/classes/class_loading.h"

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "runtime/classes/class_creation.h"
#include "runtime/classes/descriptions.h"
#include "runtime/objects/strings.h"
#include "runtime/threads/java_call.h"

namespace glassjar {
namespace {

Result<Class*> find_in_library(Thread& thread, std::string_view name) {
  Runtime& runtime = thread.runtime;
  Loader& boot = runtime.classes.boot_loader();
  // Until the module system has started, the boot loader has java.base alone.
  const Package* package = boot.find_package(package_of(name));
  const Module& module = package != nullptr ? *package->module : runtime.classes.base_module();
  auto bytes = TRY(runtime.library.resource(module.name, modified_to_utf8(name) + ".class"));
  if (!bytes) return nullptr;
  return define_class(thread, boot, {.bytes = std::move(*bytes), .name = std::string(name)});
}

// JVMS 5.3.2.
Result<Class*> ask_loader(Thread& thread, Loader& loader, std::string_view name) {
  Runtime& runtime = thread.runtime;
  const Arguments arguments{Object{runtime, loader.object}, new_string(runtime, dotted(name))};
  const Object answer = TRY(call_virtual(thread, "java/lang/ClassLoader.loadClass(Ljava/lang/String;)Ljava/lang/Class;",
                                         arguments, TextHash{}(name) + loader.id))
                            .object(runtime);
  if (!answer || answer.mirrored().name != name || answer.mirrored().is_primitive()) return nullptr;
  TRY(record_initiating_loader(runtime, loader, answer.mirrored()));
  return &answer.mirrored();
}

// The JDK's own loaders would only pass the request on to the boot loader, and nobody could tell.
bool delegates_to_boot(Runtime& runtime, const Loader& loader, std::string_view name) {
  return loader.is_builtin && runtime.classes.boot_loader().find_package(package_of(name)) != nullptr;
}

}  // namespace

Result<> load_first_classes(Thread& thread) {
  Runtime& runtime = thread.runtime;
  WellKnown& known = runtime.known;
  known.object = TRY(load_boot_class(thread, "java/lang/Object"));
  known.cloneable = TRY(load_boot_class(thread, "java/lang/Cloneable"));
  known.serializable = TRY(load_boot_class(thread, "java/io/Serializable"));
  if (known.class_class == nullptr) {
    known.class_class = TRY(load_boot_class(thread, "java/lang/Class"));
    for (const auto& [name, klass] : runtime.classes.boot_loader().classes) create_mirror(runtime, *klass);
    create_primitive_classes(runtime);
  }
  known.object_array = &array_of(runtime, *known.object);
  known.byte_array = &array_of(runtime, runtime.primitive('B'));
  known.boolean_array = &array_of(runtime, runtime.primitive('Z'));
  runtime.native_memory.use_array_class(known.byte_array->id);
  known.string = TRY(load_boot_class(thread, "java/lang/String"));
  known.string_value = known.string->field_named("value").offset;
  known.string_coder = known.string->field_named("coder").offset;
  known.throwable = TRY(load_boot_class(thread, "java/lang/Throwable"));
  known.throwable_backtrace = known.throwable->field_named("backtrace").offset;
  known.throwable_depth = known.throwable->field_named("depth").offset;
  known.stack_overflow_error = TRY(load_boot_class(thread, "java/lang/StackOverflowError"));
  known.out_of_memory_error = TRY(load_boot_class(thread, kOutOfMemoryError));
  known.initializer_error = TRY(load_boot_class(thread, "java/lang/ExceptionInInitializerError"));
  known.handle_form = TRY(load_boot_class(thread, "java/lang/invoke/MethodHandle"))->field_named("form").offset;
  known.form_entry = TRY(load_boot_class(thread, "java/lang/invoke/LambdaForm"))->field_named("vmentry").offset;
  known.support = TRY(load_boot_class(thread, "java/lang/GlassjarRuntime"));
  return {};
}

Result<> record_initiating_loader(Runtime& runtime, Loader& loader, Class& klass) {
  const Class* required = runtime.classes.constraints().required_class(klass.name, loader);
  if (required != nullptr && required != &klass) {
    return raise(kLinkageError,
                 "loader constraint violation: loader {} wants to load {} {}. A different {} with the same name was "
                 "previously loaded by {}. ({})",
                 describe(runtime, loader), describe_kind(klass), klass.java_name(), describe_kind(*required),
                 describe(runtime, *required->loader), describe_origin_with_parent(runtime, *required));
  }
  loader.classes.emplace(klass.name, &klass);
  return {};
}

Result<Class*> find_class(Thread& thread, Loader& loader, std::string_view name) {
  Runtime& runtime = thread.runtime;
  if (name.starts_with('[')) {
    const std::string_view component_type = name.substr(1);
    Class* component = is_reference_descriptor(component_type)
                           ? TRY(find_class(thread, loader, class_name_of(component_type)))
                           : &runtime.primitive(component_type[0]);
    return component != nullptr ? &array_of(runtime, *component) : nullptr;
  }
  if (Class* known = loader.find(name)) return known;
  if (loader.is_boot()) return find_in_library(thread, name);
  if (delegates_to_boot(runtime, loader, name)) {
    if (Class* klass = TRY(find_class(thread, runtime.classes.boot_loader(), name))) {
      TRY(record_initiating_loader(runtime, loader, *klass));
      return klass;
    }
  }
  return ask_loader(thread, loader, name);
}

Result<Class*> load_class(Thread& thread, Loader& loader, std::string_view name) {
  Result<Class*> found = find_class(thread, loader, name);
  if (found && *found != nullptr) return found;
  Object cause;
  if (!found) {
    const auto* thrown = found.error().as<failure::Throw>();
    if (thrown != nullptr) cause = {thread.runtime, thrown->exception};
    if (!cause.is_a(kClassNotFoundException)) return found;
  }
  return fail(failure::Raise{std::string(kNoClassDefFoundError), std::string(name), cause.ref()});
}

Result<Class*> load_boot_class(Thread& thread, std::string_view name) {
  return load_class(thread, thread.runtime.classes.boot_loader(), name);
}

Result<Class*> load_type(Thread& thread, Loader& loader, std::string_view descriptor) {
  if (!is_reference_descriptor(descriptor)) return &thread.runtime.primitive(descriptor[0]);
  return load_class(thread, loader, class_name_of(descriptor));
}

}  // namespace glassjar
