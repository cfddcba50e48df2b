// Defining and finding classes, and their assertion status.
#include <algorithm>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "natives/natives.h"
#include "runtime/access.h"
#include "runtime/class_linking.h"
#include "runtime/class_loading.h"
#include "runtime/initialization.h"
#include "runtime/java_call.h"
#include "runtime/strings.h"

namespace glassjar {
namespace {

// The flags of ClassLoader.defineClass0.
constexpr int32_t kNestmate = 1, kHidden = 2, kStrongLoaderLink = 4;

// Whether the library is defining a class for its own ends, rather than on the program's behalf.
bool library_is_spinning(const Thread& thread) {
  for (const Frame& frame : thread.stack.frames()) {
    if (frame.method() == nullptr) continue;
    const std::string_view owner = frame.method()->owner->name;
    if (owner == "java/lang/ClassLoader" || owner.starts_with("java/lang/System$") ||
        owner.starts_with("java/lang/invoke/MethodHandles$Lookup"))
      continue;
    return !frame.method()->is_hidden() &&
           (owner.starts_with("java/lang/invoke/") || owner.starts_with("java/lang/runtime/") ||
            owner.starts_with("java/lang/reflect/"));
  }
  return false;
}

ClassDefinition definition_of(Thread& thread, Object name, std::span<const uint8_t> bytes, Object domain) {
  return {.bytes = {bytes.begin(), bytes.end()},
          .name = name ? internal_name_of(name) : "",
          .protection_domain = domain,
          .is_spun_by_library = library_is_spinning(thread)};
}

Result<Class*> define(Thread& thread, Object loader, Object name, std::span<const uint8_t> bytes, Object domain) {
  return define_class(thread, thread.runtime.classes.loader_of(loader.ref()),
                      definition_of(thread, name, bytes, domain));
}

// A class must be defined only once, but linking and initialising it can run Java. So Java takes those steps after.
Result<Value> define_for_lookup(Thread& thread, Class& lookup, ClassDefinition definition, bool initialize,
                                int32_t flags) {
  Runtime& runtime = thread.runtime;
  Method& prepare = support_method(runtime, "prepare");
  if (thread.reply && thread.reply->method == &prepare) return call_java(thread, prepare);
  if ((flags & kNestmate) != 0) definition.nest_host = TRY(nest_host_of(thread, lookup));
  definition.is_hidden = (flags & kHidden) != 0;
  definition.lives_with_loader = (flags & kStrongLoaderLink) != 0;
  const Class* klass = TRY(define_class(thread, *lookup.loader, std::move(definition)));
  return call_java(thread, prepare, {mirror_of(runtime, *klass), initialize ? 1 : 0});
}

// -ea and its kin, in the order given.
struct AssertionRules {
  std::vector<std::pair<std::string, bool>> classes, packages;
  bool for_program = false, for_system = false;

  explicit AssertionRules(const Options& options) {
    for (const std::string_view flag : options.assertion_flags) {
      const bool enables = flag.starts_with("-e");
      const size_t colon = flag.find(':');
      if (colon == std::string_view::npos) {
        (flag.contains("sa") || flag.contains("system") ? for_system : for_program) = enables;
      } else if (const std::string_view name = flag.substr(colon + 1); name.ends_with("...")) {
        packages.emplace_back(name.substr(0, name.size() - 3), enables);
      } else {
        classes.emplace_back(name, enables);
      }
    }
  }

  [[nodiscard]] bool enabled_for(const Class& klass) const {
    std::optional<bool> status;
    size_t longest = 0;
    const std::string package = modified_to_utf8(dotted(klass.package()));
    for (const auto& [name, enables] : packages) {
      if ((package != name && !package.starts_with(name + ".")) || name.size() < longest) continue;
      longest = name.size();
      status = enables;
    }
    for (const auto& [name, enables] : classes) {
      if (utf8_to_modified(name) == klass.java_name()) status = enables;
    }
    return status.value_or(klass.loader->is_boot() ? for_system : for_program);
  }
};

Result<Object> assertion_directives(Thread& thread) {
  Runtime& runtime = thread.runtime;
  const AssertionRules rules(runtime.options);
  const Object directives = TRY(new_object(thread, "java/lang/AssertionStatusDirectives"));
  const auto fill = [&](std::string_view names_field, std::string_view flags_field, const auto& list) {
    const Object names = new_array(runtime, *runtime.known.string, list.size());
    const Object flags = new_array(runtime, runtime.primitive('Z'), list.size());
    for (size_t index = 0; index < list.size(); ++index) {
      names.set_at(index, new_string_from_utf8(runtime, list[index].first));
      flags.elements<bool>()[index] = list[index].second;
    }
    directives.set(names_field, names);
    directives.set(flags_field, flags);
  };
  fill("classes", "classEnabled", rules.classes);
  fill("packages", "packageEnabled", rules.packages);
  directives.set("deflt", rules.for_program);
  return directives;
}

// The libraries of the JDK whose native methods are the VM's own, as far as it has them.
constexpr std::array<std::string_view, 11> kBuiltInLibraries = {
    "java", "nio", "net", "zip", "jimage", "extnet", "management", "management_ext", "prefs", "awt", "rmi"};

Result<Object> find_built_in_library(Runtime& runtime, const std::string& file) {
  for (const std::string_view name : kBuiltInLibraries) {
    if (file == fmt::format("lib{}.so", name)) return new_string(runtime, name);
  }
  return raise(kUnsatisfiedLinkError, "{}: Glassjar does not support native libraries", file);
}

}  // namespace

void add_class_loader_natives(NativeTable& natives) {
  natives.add_no_op("java/lang/ClassLoader.registerNatives()V");
  natives.add(
      "java/lang/ClassLoader.defineClass1(Ljava/lang/ClassLoader;Ljava/lang/String;[BIILjava/security/"
      "ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;",
      [](Thread& thread, Object loader, Object name, Object bytes, int32_t offset, int32_t length, Object domain)
          -> Result<Class*> { return define(thread, loader, name, TRY(bytes.byte_range(offset, length)), domain); });
  natives.add(
      "java/lang/ClassLoader.defineClass2(Ljava/lang/ClassLoader;Ljava/lang/String;Ljava/nio/ByteBuffer;IILjava/"
      "security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;",
      [](Thread& thread, Object loader, Object name, NonNull buffer, int32_t offset, int32_t length,
         Object domain) -> Result<Class*> {
        return define(thread, loader, name,
                      TRY(thread.runtime.native_memory.bytes(buffer.get<int64_t>("address") + offset, length)), domain);
      });
  natives.add(
      "jdk/internal/misc/Unsafe.defineClass0(Ljava/lang/String;[BIILjava/lang/ClassLoader;Ljava/security/"
      "ProtectionDomain;)Ljava/lang/Class;",
      [](Thread& thread, Object, Object name, Object bytes, int32_t offset, int32_t length, Object loader,
         Object domain) -> Result<Class*> {
        return define(thread, loader, name, TRY(bytes.byte_range(offset, length)), domain);
      });
  natives.add(
      "java/lang/ClassLoader.defineClass0(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[BIILjava/security/"
      "ProtectionDomain;ZILjava/lang/Object;)Ljava/lang/Class;",
      [](Thread& thread, Object, Class& lookup, Object name, Object bytes, int32_t offset, int32_t length,
         Object domain, bool initialize, int32_t flags, Object class_data) -> Result<Value> {
        ClassDefinition definition = definition_of(thread, name, TRY(bytes.byte_range(offset, length)), domain);
        definition.class_data = class_data;
        return define_for_lookup(thread, lookup, std::move(definition), initialize, flags);
      });
  natives.add("java/lang/GlassjarRuntime.link(Ljava/lang/Class;Z)V", [](Thread& thread, Class& klass, bool initialize) {
    return initialize ? ensure_initialized(thread, klass) : link_class(thread, klass);
  });
  natives.add("java/lang/ClassLoader.findBootstrapClass(Ljava/lang/String;)Ljava/lang/Class;",
              [](Thread& thread, Object java_name) -> Result<Class*> {
                const std::string name = java_name ? internal_name_of(java_name) : "";
                if (!is_valid_class_name(name)) return nullptr;
                return find_class(thread, thread.runtime.classes.boot_loader(), name);
              });
  natives.add("java/lang/ClassLoader.findLoadedClass0(Ljava/lang/String;)Ljava/lang/Class;",
              [](Runtime& runtime, Object self, Object name) {
                return name ? runtime.classes.loader_of(self.ref()).find(internal_name_of(name)) : nullptr;
              });

  natives.add("java/lang/Class.desiredAssertionStatus0(Ljava/lang/Class;)Z", [](Runtime& runtime, Class& klass) {
    return klass.file && AssertionRules(runtime.options).enabled_for(klass);
  });
  natives.add("java/lang/ClassLoader.retrieveDirectives()Ljava/lang/AssertionStatusDirectives;",
              [](Thread& thread) { return assertion_directives(thread); });

  natives.add("jdk/internal/loader/NativeLibraries.findBuiltinLib(Ljava/lang/String;)Ljava/lang/String;",
              [](Runtime& runtime, NonNull file) { return find_built_in_library(runtime, text_of(file)); });
  // Only a built-in library gets this far, and it is there already.
  natives.add(
      "jdk/internal/loader/NativeLibraries.load(Ljdk/internal/loader/NativeLibraries$NativeLibraryImpl;Ljava/lang/"
      "String;ZZ)Z",
      [](Object, Object, bool is_built_in) { return is_built_in; });
  natives.add_no_op("jdk/internal/loader/NativeLibraries.unload(Ljava/lang/String;ZJ)V");
}

}  // namespace glassjar
