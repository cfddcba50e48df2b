#include "explain/steps.h"
#include "trace/spelling.h"

namespace glassjar {
namespace {

bool is_private(const CallScene& scene) { return scene.resolved && scene.resolved.info->flags.is_private(); }

// JLS 15.12.3 gives the invocation mode, and the mode gives the instruction.
std::string why_this_instruction(const CallScene& scene) {
  switch (scene.opcode()) {
    case Opcode::invokestatic: return "the method is static and needs no receiver";
    case Opcode::invokespecial:
      if (scene.is_constructor()) return "it calls a constructor";
      return is_private(scene) ? "the method is private, as javac did before Java 11"
                               : fmt::format("a {} call must pass over the receiver's own methods", code("super"));
    case Opcode::invokeinterface:
      return fmt::format("it calls an instance method through an interface, {}",
                         code(short_class_name(scene.site.symbolic_class)));
    default:
      return fmt::format("it calls an instance method through a class, {}",
                         code(short_class_name(scene.site.symbolic_class)));
  }
}

Sentence what_it_settles(const CallScene& scene) {
  const AccessFlags flags{scene.catalog.method(scene.site.resolved).flags};
  if (scene.site.binding == traced::Binding::dynamic) {
    return flags.is_abstract() ? say("It has no body, so the receiver decides.")
                               : say("It can be overridden, so the receiver decides.");
  }
  if (scene.site.binding == traced::Binding::handle)
    return say("It has no body of its own: the handle decides what runs.");
  if (scene.opcode() == Opcode::invokestatic)
    return say("That settles the body: a static method has no receiver to ask.");
  if (scene.is_constructor()) return say("That settles the body: constructors are neither inherited nor overridden.");
  if (flags.is_private())
    return say("That settles the body: nothing overrides a private method, whatever the instruction.");
  if (scene.opcode() == Opcode::invokespecial) {
    return say("That settles the body: the search starts above the calling class, whatever the receiver is.");
  }
  if (flags.is_final()) return say("That settles the body: the method is final, so nothing can override it.");
  return say("That settles the body: the class is final, so nothing can override the method.");
}

bool names_interface(const CallScene& scene) {
  return scene.instruction != nullptr &&
         scene.pool().tag(scene.instruction->bytecode.pool_index()) == ConstantTag::interface_method_ref;
}

bool lacks_class(const CallScene& scene) { return scene.referenced == nullptr; }

bool changed_between_static_and_instance(const CallScene& scene) {
  for (const KnownClass* type : scene.referenced->supertypes()) {
    for (const KnownMethod& method : methods_named(*type, scene.name)) {
      if (method.info->descriptor == scene.descriptor)
        return method.info->flags.is_static() != (scene.opcode() == Opcode::invokestatic);
    }
  }
  return false;
}

}  // namespace

bool failed_in_linking(const CallScene& scene) {
  return scene.site.resolved == traced::kNone || (scene.failed() && changed_between_static_and_instance(scene));
}

std::string cause_of_failure(const CallScene& scene) {
  const std::string type = code(short_class_name(scene.site.symbolic_class));
  const std::string method = code(short_reference(scene.site));
  if (scene.failed_with("NullPointerException")) return "the receiver is null, so there is no object to select a body";
  if (scene.failed_with("NoSuchMethodError")) {
    return fmt::format("{} has no method with exactly the name, parameter types and return type that javac recorded",
                       type);
  }
  if (scene.failed_with("IllegalAccessError")) {
    return scene.receiver != nullptr && !failed_in_linking(scene)
               ? fmt::format("the method that {} has for it is not public", code(scene.receiver->label()))
               : fmt::format("{} is not allowed to use {}", code(scene.caller_class.label()), method);
  }
  if (scene.failed_with("AbstractMethodError")) {
    return fmt::format(
        "{} has no body for {}",
        scene.receiver != nullptr && scene.opcode() != Opcode::invokespecial ? code(scene.receiver->label()) : type,
        method);
  }
  if (scene.failed_with("IncompatibleClassChangeError") && !lacks_class(scene)) {
    const bool is_interface = scene.referenced->file().flags.is_interface();
    if (is_interface != names_interface(scene)) {
      return fmt::format(
          "{} is now {}", type,
          is_interface ? "an interface, and javac recorded a class" : "a class, and javac recorded an interface");
    }
    if (changed_between_static_and_instance(scene)) {
      return fmt::format("{} is {} static", method, scene.opcode() == Opcode::invokestatic ? "no longer" : "now");
    }
    if (scene.receiver == nullptr || failed_in_linking(scene)) return fmt::format("{} has changed", type);
    if (!scene.receiver->is_subtype_of(*scene.referenced))
      return fmt::format("{} does not implement {}", code(scene.receiver->label()), type);
    return fmt::format("{} inherits several default methods for it, and none is the most specific",
                       code(scene.receiver->label()));
  }
  if (lacks_class(scene)) return fmt::format("{} could not be loaded", type);
  const bool initializing =
      scene.failed_with("ExceptionInInitializerError") || scene.failed_with("NoClassDefFoundError");
  return initializing ? fmt::format("{} could not be initialized", type) : "the JVM could not enter the method";
}

Sentence error_thrown(const CallScene& scene) {
  const std::string& message = scene.call.error_message;
  return say("The JVM threw {}{}", code(short_class_name(scene.call.error)),
             message.empty() ? "." : ": " + code(message));
}

Step link_step(const CallScene& scene) {
  Step step{Stage::link_time, "Link time: the declaration", names_interface(scene) ? "JVMS 5.4.3.4" : "JVMS 5.4.3.3"};
  step.sentences.push_back(
      say("javac wrote {} because {}.", code(mnemonic(scene.opcode())), why_this_instruction(scene)));
  if (failed_in_linking(scene)) {
    step.sentences.push_back(say("Linking failed: {}.", cause_of_failure(scene)));
    step.sentences.push_back(error_thrown(scene));
  } else {
    step.sentences.push_back(say("The reference resolves to {}.", scene.method_code(scene.site.resolved)));
    step.sentences.push_back(what_it_settles(scene));
  }
  step.facts.push_back({"Symbolic reference", Sentence(code(full_reference(scene.site)))});
  std::vector<std::string> searched;
  for (const traced::Id type : scene.site.searched) searched.push_back(scene.class_code(type));
  if (!searched.empty()) step.facts.push_back({"Searched", Sentence(list_of(searched))});
  step.facts.push_back({"When", failed_in_linking(scene)
                                    ? say("at this instruction's first run; it fails the same way ever after")
                                    : say("once, no later than this instruction's first run")});
  return step;
}

}  // namespace glassjar
