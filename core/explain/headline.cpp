#include <algorithm>

#include "explain/bridges.h"
#include "explain/compile_time/added_calls.h"
#include "explain/explainer.h"
#include "explain/functions.h"
#include "explain/link_time/dynamic_site.h"
#include "explain/link_time/failures.h"
#include "explain/link_time/link_step.h"
#include "explain/run_time/exceptions.h"
#include "explain/run_time/handle_path.h"
#include "explain/run_time/handles.h"
#include "explain/run_time/initialization.h"
#include "explain/run_time/run_step.h"
#include "messages/headlines.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

// A headline before it is put into a language.
struct Draft {
  std::string_view tag;
  Message call, target, reason;
  bool failed = false;
  std::optional<Message> added_for;
};

Message selection_in_brief(const CallScene& scene) {
  const traced::Call& call = scene.call;
  const traced::Method& selected = scene.catalog.method(call.selected);
  const AccessFlags flags{selected.flags};
  const Message receiver = names_in(scene).of_class(call.receiver);
  if (call.bypassed != traced::kNone) return msg::brief_self_call();
  if (clones_array(scene)) return msg::brief_array_clone();
  if (call.rule == Rule::default_method) return msg::brief_default({.receiver = receiver});
  if (selected.owner != call.receiver)
    return flags.is_package_private() ? msg::brief_not_overridden({.receiver = receiver})
                                      : msg::brief_inherits({.receiver = receiver});
  if (is_proxy_class(*scene.receiver)) return msg::brief_proxy();
  if (is_function_class(*scene.receiver)) return msg::brief_function();
  if (scene.selected && is_visibility_bridge(scene.selected)) return msg::brief_inherits({.receiver = receiver});
  if (flags.has(AccessFlags::kBridge)) return msg::brief_bridge({.receiver = receiver});
  if (call.selected == scene.site.resolved) return msg::brief_declares({.receiver = receiver});
  return AccessFlags{scene.catalog.method(scene.site.resolved).flags}.is_abstract()
             ? msg::brief_implements({.receiver = receiver})
             : msg::brief_overrides({.receiver = receiver});
}

Message rule_in_brief(const CallScene& scene) {
  switch (scene.call.rule) {
    case Rule::static_method: return msg::brief_static();
    case Rule::constructor: return msg::brief_constructor();
    case Rule::super_call: return goes_through_super(scene) ? msg::brief_super() : msg::brief_special();
    case Rule::private_method: return msg::brief_private();
    case Rule::final_method:
      return AccessFlags{scene.catalog.method(scene.call.selected).flags}.is_final() ? msg::brief_final()
                                                                                     : msg::brief_final_class();
    default: return selection_in_brief(scene);
  }
}

Message via_in_brief(traced::Via via) {
  switch (via) {
    case traced::Via::library: return msg::brief_via_library();
    case traced::Via::lambda: return msg::brief_via_lambda();
    case traced::Via::handle: return msg::brief_via_handle();
    case traced::Via::reflection: return msg::brief_via_reflection();
    case traced::Via::proxy: return msg::brief_via_proxy();
    case traced::Via::initializer: return msg::brief_via_initializer();
    case traced::Via::launcher: return msg::brief_via_launcher();
  }
  std::unreachable();
}

Message trigger_in_brief(const Names& names, const traced::Initialization& record) {
  switch (record.trigger) {
    case traced::Trigger::new_instance: return msg::brief_init_new();
    case traced::Trigger::subclass: return msg::brief_init_subclass({.subclass = names.of_class(record.subclass)});
    case traced::Trigger::main_class: return msg::brief_init_main();
    case traced::Trigger::request: return msg::brief_init_request({.asker = names.of_method(record.asker)});
    default: return msg::brief_init_member({.member = code(record.member)});
  }
}

struct Drafter {
  Names names;
  traced::Id outcome;
  const Catalog& catalog = names.catalog;

  [[nodiscard]] Message bootstrap_name(const traced::Link& link) const {
    const traced::Method& bootstrap = catalog.method(link.bootstrap);
    return as_message(short_class_name(catalog, bootstrap.owner) + "." + bootstrap.name);
  }

  // What a tree comes to, beneath whatever only prepares the arguments.
  [[nodiscard]] Message target_name(const traced::Handle& handle) const {
    if (handle.method != traced::kNone) {
      const Message method = names.of_method(handle.method);
      return selects_by_receiver(names, handle) ? msg::brief_or_override({.method = method}) : method;
    }
    const auto target = std::ranges::find(handle.parts, "target", &traced::Handle::role);
    return target != handle.parts.end() ? target_name(*target) : as_message(handle_tree(catalog, handle).label);
  }

  Draft operator()(const traced::Callback& callback) const {
    const traced::Id from = callback.asker != traced::kNone ? callback.asker : callback.from;
    const bool is_jvm = from == traced::kNone || callback.via == traced::Via::initializer;
    return {"callback", is_jvm ? as_message("JVM") : names.of_method(from), names.of_method(callback.selected),
            via_in_brief(callback.via)};
  }

  Draft operator()(const traced::Retarget& retarget) const {
    return {"retarget", names.of_class(retarget.call_site_class), target_name(retarget.target), msg::brief_retarget()};
  }

  Draft operator()(const traced::Link& link) const {
    if (link.call_site_class == traced::kNone)
      return {"link", bootstrap_name(link), detail_of(link.target), msg::brief_once_for_constant()};
    return {"link", bootstrap_name(link), names.of_class(link.call_site_class), msg::brief_once_for_instruction()};
  }

  Draft operator()(const traced::Initialization& record) const {
    const Message type = names.of_class(record.type);
    return {"initialize", type, type, trigger_in_brief(names, record)};
  }

  Draft operator()(const traced::FieldUse& use) const {
    const auto field = [&](traced::Id type) { return as_message(short_class_name(catalog, type) + "." + use.name); };
    return {"field", field(use.named), field(use.owner),
            use.other == traced::kNone ? msg::brief_field_early()
                                       : msg::brief_field_hidden({.other = names.of_class(use.other)})};
  }

  Draft operator()(const traced::FailedInstruction& failure) const {
    std::string instruction;
    if (const KnownMethod method = names.classes.method(failure.place.method))
      instruction = mnemonic(decode_bytecode(method.info->code->bytecode, failure.place.bci).opcode);
    if (failure.named != traced::kNone) instruction += " " + short_class_name(catalog, failure.named);
    return {"failure", as_message(instruction), as_message(short_class_name(failure.error)),
            explain_failure(names, failure).summary, true};
  }

  Draft operator()(const traced::Throw& record) const {
    return {"throw", names.of_class(record.exception), taker_in_brief(names, record), origin_in_brief(record), true};
  }

  Draft operator()(const traced::Call& call) const {
    const CallScene scene(catalog, names.classes, names.sources, outcome);
    Draft draft{.tag = name_of(scene.site.binding),
                .call = as_message(scene.reference()),
                .failed = scene.failed(),
                .added_for = construct_behind(scene)};
    if (draft.failed) {
      draft.target = as_message(short_class_name(call.error));
      const bool is_unlinked = scene.site.symbolic_class.empty() && link_of(catalog, call.site) == nullptr;
      draft.reason = is_unlinked ? msg::brief_linking_failed() : cause_of_failure(scene);
    } else if (call.selected != traced::kNone) {
      draft.target = names.of_method(call.selected);
      draft.reason = rule_in_brief(scene);
      if (call.rule == Rule::constructor && !scene.receiver_is_this()) draft.call = draft.target;
    } else if (const traced::Link* link = link_of(catalog, call.site)) {
      draft.target = construct_at(scene).value_or(names.of_class(link->call_site_class));
      draft.reason = msg::brief_linked_by({.bootstrap = bootstrap_name(*link)});
    } else if (type_mismatch(scene)) {
      draft.target = as_message("WrongMethodTypeException");
      draft.reason = msg::brief_wrong_type();
    } else {
      draft.target = call.target ? target_name(*call.target) : msg::brief_handle_target();
      draft.reason = msg::brief_handle();
    }
    return draft;
  }
};

}  // namespace

Headline Explainer::headline(traced::Id outcome) const {
  const Draft draft = std::visit(Drafter{{catalog_, *classes_, sources_}, outcome}, catalog_.outcome(outcome));
  return {.tag = draft.tag,
          .call = draft.call.plain(),
          .target = draft.target.plain(),
          .reason = draft.reason.plain(),
          .line = catalog_.place_of(outcome).line,
          .failed = draft.failed,
          .added_for = draft.added_for};
}

bool Explainer::is_folded(traced::Id outcome) const {
  const traced::Outcome& record = catalog_.outcome(outcome);
  if (const auto* turn = std::get_if<traced::Initialization>(&record))
    return !has_static_initializer(*classes_->at(turn->type));
  const auto* call = std::get_if<traced::Call>(&record);
  if (call == nullptr || sources_ == nullptr || !call->error.empty()) return false;
  // What javac added matters once it runs the program's own code.
  if (call->selected != traced::kNone && catalog_.class_at(catalog_.method(call->selected).owner).is_traced)
    return false;
  return construct_behind(CallScene(catalog_, *classes_, sources_, outcome)).has_value();
}

}  // namespace glassjar
