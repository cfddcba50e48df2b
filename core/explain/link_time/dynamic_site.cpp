#include "explain/link_time/dynamic_site.h"

#include "classfile/descriptor.h"
#include "classfile/disassembly.h"
#include "explain/compile_time/compile_step.h"
#include "explain/functions.h"
#include "explain/link_time/failures.h"
#include "explain/run_time/handles.h"
#include "messages/call_sites.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

// What the constant pool holds for an invokedynamic instruction or a dynamic constant.
struct Request {
  uint16_t index;
  uint16_t bootstrap_index;
  const BootstrapMethod& entry;
  MemberReference bootstrap;
};

MemberReference handle_target(const CallScene& scene, uint16_t index) {
  return scene.pool().member(scene.pool().handle(index).member_index);
}

std::optional<Request> request_at(const CallScene& scene) {
  if (scene.instruction == nullptr) return std::nullopt;
  const uint16_t index = scene.instruction->bytecode.pool_index();
  const ConstantTag tag = scene.pool().tag(index);
  if (tag != ConstantTag::invoke_dynamic && tag != ConstantTag::dynamic) return std::nullopt;
  const uint16_t bootstrap_index = scene.pool().dynamic(index).bootstrap_index;
  const BootstrapMethod& entry = scene.caller_class.file().bootstrap_methods.at(bootstrap_index);
  return Request{index, bootstrap_index, entry, handle_target(scene, entry.handle_index)};
}

std::string member_code(const MemberReference& member) {
  if (!member.descriptor.starts_with('('))
    return code(short_class_name(member.class_name) + "." + std::string(member.name));
  return code(short_method_name(member.class_name, member.name, member.descriptor));
}

std::string type_code(std::string_view descriptor) {
  if (!descriptor.starts_with('(')) return code(short_type_name(descriptor));
  return code(short_parameters(descriptor) + short_type_name(result_descriptor(descriptor)));
}

Message static_argument(const CallScene& scene, uint16_t index) {
  const auto shown = [&](std::string value) { return msg::indy_argument({.entry = index, .value = std::move(value)}); };
  switch (scene.pool().tag(index)) {
    case ConstantTag::method_handle:
      return msg::indy_handle_argument({.entry = index, .member = member_code(handle_target(scene, index))});
    case ConstantTag::method_type: return shown(type_code(scene.pool().text(index)));
    case ConstantTag::class_name: return shown(code(short_class_name(scene.pool().text(index)) + ".class"));
    case ConstantTag::string: return shown(code(fmt::format("\"{}\"", scene.pool().text(index))));
    default: return shown(code(describe_constant(scene.caller_class.file(), index)));
  }
}

std::string bootstrap_code(const Request& request) {
  return code(short_class_name(request.bootstrap.class_name) + "." + std::string(request.bootstrap.name));
}

Step prepare_step(const CallScene& scene, const Request& request) {
  Step step{Stage::prepare, msg::title_prepare(), "JVMS 5.4.3.6", {msg::indy_request()}};
  step.facts = {{msg::fact_pool(),
                 msg::indy_pool_entry(
                     {.entry = request.index, .index = request.bootstrap_index, .handle = request.entry.handle_index})},
                {msg::fact_lookup(), msg::indy_lookup({.type = names_in(scene).of_class(scene.caller_class.id)})},
                {msg::fact_name(), as_message(scene.name)},
                {msg::fact_type(), Sentence(type_code(scene.descriptor))}};
  for (const uint16_t index : request.entry.arguments)
    step.facts.push_back({msg::fact_static_argument(), static_argument(scene, index)});
  return step;
}

size_t sites_sharing_bootstrap(const CallScene& scene, const Request& request) {
  const ClassFile& file = scene.caller_class.file();
  size_t count = 0;
  for (const MethodInfo& method : file.methods) {
    if (!method.code) continue;
    for (uint32_t bci = 0; bci < method.code->bytecode.size();) {
      const Bytecode bytecode = decode_bytecode(method.code->bytecode, bci);
      bci = bytecode.next_bci;
      if (bytecode.opcode != Opcode::invokedynamic) continue;
      const BootstrapMethod& entry =
          file.bootstrap_methods.at(file.pool.dynamic(bytecode.pool_index()).bootstrap_index);
      count += entry.handle_index == request.entry.handle_index ? 1 : 0;
    }
  }
  return count;
}

void add_failure(const CallScene& scene, Step& step) {
  const bool is_unresolved = is_linking_fault(scene.call.fault);
  const bool is_bootstraps = scene.call.error == "java.lang.BootstrapMethodError";
  if (is_unresolved) step.sentences.push_back(msg::indy_unresolved());
  if (is_bootstraps) step.sentences.push_back(msg::indy_bootstrap_failed());
  step.sentences.push_back(error_thrown(scene.call.error, scene.call.error_message));
  // Only a LinkageError is remembered.
  if (is_unresolved || is_bootstraps) step.sentences.push_back(msg::indy_fails_again());
}

Step bootstrap_step(const CallScene& scene, const Request& request, const traced::Link* link) {
  Step step{Stage::link, msg::title_call_site(), "JVMS 5.4.3.6"};
  if (link == nullptr) {
    add_failure(scene, step);
  } else if (link->call_site_class == traced::kNone) {
    step.title = msg::title_value();
    step.sentences.push_back(msg::indy_value({.bootstrap = bootstrap_code(request), .value = detail_of(link->target)}));
  } else {
    step.sentences = {
        msg::indy_linked({.bootstrap = bootstrap_code(request), .site = scene.class_code(link->call_site_class)}),
        msg::indy_linked_once()};
    if (const size_t sites = sites_sharing_bootstrap(scene, request); sites > 1)
      step.sentences.push_back(msg::indy_shared({.count = sites}));
  }
  return step;
}

bool has_constant_target(const CallScene& scene, const traced::Link& link) {
  return scene.classes.at(link.call_site_class)->is_subtype_of("java/lang/invoke/ConstantCallSite");
}

Step target_step(const CallScene& scene, const traced::Link& link) {
  return {.stage = Stage::invoke,
          .title = msg::title_invoke(),
          .rule = "JVMS 6.5",
          .sentences = {has_constant_target(scene, link) ? msg::indy_target_fixed() : msg::indy_target_changeable()},
          .handle = handle_tree(scene.catalog, link.target)};
}

Message function_made(const CallScene& scene, const Function& function) {
  const std::string method = code(scene.name);
  if (function.is_lambda) return msg::indy_lambda({.method = method});
  const MemberReference& named = function.implementation;
  // Where javac put the call into a method of its own, only the source names it.
  const bool is_wrapped = scene.account != nullptr && named.name.starts_with("lambda$");
  const std::string target = is_wrapped ? code(scene.account->text) : member_code(named);
  return !is_wrapped && can_be_overridden(function, scene.find(named.class_name))
             ? msg::indy_virtual_reference({.method = method, .target = target})
             : msg::indy_method_reference({.method = method, .target = target});
}

Message summary_of(const CallScene& scene, const std::string& bootstrap, const traced::Link* link) {
  if (link == nullptr)
    return msg::indy_failed({.bootstrap = bootstrap, .error = code(short_class_name(scene.call.error))});
  if (scene.failed()) return cause_of_failure(scene);
  if (const auto function = function_at(scene.sources, scene.caller, scene.site.bci))
    return function_made(scene, *function);
  if (const auto construct = construct_at(scene))
    return msg::indy_construct({.construct = *construct, .bootstrap = bootstrap});
  if (link->call_site_class == traced::kNone) return msg::indy_constant({.bootstrap = bootstrap});
  return has_constant_target(scene, *link) ? msg::indy_constant_site({.bootstrap = bootstrap})
                                           : msg::indy_mutable_site({.bootstrap = bootstrap});
}

}  // namespace

std::optional<Message> construct_at(const CallScene& scene) {
  const std::optional<Request> request = request_at(scene);
  if (!request) return std::nullopt;
  if (const auto function = function_at(scene.sources, scene.caller, scene.site.bci))
    return function->is_lambda ? msg::indy_is_lambda() : msg::indy_is_method_reference();
  const std::string_view owner = request->bootstrap.class_name;
  if (owner == "java/lang/invoke/StringConcatFactory") return msg::indy_is_concatenation();
  if (owner == "java/lang/runtime/ObjectMethods") return msg::indy_is_record_method({.method = code(scene.name)});
  if (owner == "java/lang/runtime/SwitchBootstraps") return msg::indy_is_pattern_switch();
  return std::nullopt;
}

Explanation explain_dynamic_site(const CallScene& scene) {
  const std::optional<Request> request = request_at(scene);
  const traced::Link* link = link_of(scene.catalog, scene.call.site);
  // A trace that has grown too large keeps no class files.
  if (!request) {
    if (link == nullptr) return {error_thrown(scene.call.error, scene.call.error_message)};
    return {summary_of(scene, scene.method_code(link->bootstrap), link)};
  }
  Explanation explanation{summary_of(scene, bootstrap_code(*request), link),
                          {prepare_step(scene, *request), bootstrap_step(scene, *request, link)}};
  if (link != nullptr && link->call_site_class != traced::kNone) explanation.steps.push_back(target_step(scene, *link));
  // The machinery behind javac's own constructs is the same every time.
  for (Step& step : explanation.steps) step.folded = !scene.failed() && construct_at(scene);
  if (scene.account != nullptr && !scene.account->target.empty()) {
    const Step& compile = *explanation.steps.insert(explanation.steps.begin(), compile_step(*scene.account));
    if (compile.answer)
      explanation.also.push_back(scene.failed() ? *compile.answer
                                                : std::exchange(explanation.summary, *compile.answer));
  }
  return explanation;
}

}  // namespace glassjar
