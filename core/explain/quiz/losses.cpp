#include "explain/quiz/losses.h"

#include <algorithm>
#include <optional>

#include "classfile/descriptor.h"
#include "explain/bridges.h"
#include "explain/compile_time/verdicts.h"
#include "explain/functions.h"
#include "explain/names.h"
#include "messages/question.h"
#include "messages/run_time.h"

namespace glassjar {
namespace {

// Whether `method` has the parameters of `other`, itself or through a bridge of its class.
bool stands_for(const KnownMethod& method, const KnownMethod& other) {
  return std::ranges::any_of(methods_named(*method.owner, method.info->name), [&](const KnownMethod& each) {
    return each.parameters() == other.parameters() && written_method(each) == method;
  });
}

// What the JVM noted of it while it selected.
std::optional<Message> recorded_loss(const CallScene& scene, const KnownMethod& rival, bool is_above) {
  const auto loser = std::ranges::find(scene.call.losers, rival,
                                       [&](const traced::Loser& each) { return scene.classes.method(each.method); });
  if (loser == scene.call.losers.end()) return std::nullopt;
  switch (loser->loss) {
    case Loss::is_private: return msg::question_lost_private();
    case Loss::is_static: return msg::question_lost_static();
    case Loss::in_another_package:
      return msg::question_lost_other_package({.method = scene.method_code(scene.site.resolved)});
    case Loss::target_is_private: return msg::question_lost_private_call();
    case Loss::below_super: return msg::question_lost_super_call({.type = scene.declared_type_code()});
    case Loss::less_specific: return is_above ? std::nullopt : std::optional(msg::question_lost_less_specific());
    case Loss::class_wins: return is_above ? std::nullopt : std::optional(msg::question_lost_class_wins());
  }
  std::unreachable();
}

// The object has nothing to do with the rival's class.
Message other_object(const CallScene& scene, const KnownClass& owner) {
  const Names names = names_in(scene);
  const Message receiver = names.of_class(scene.call.receiver);
  if (is_function_class(*scene.receiver)) return msg::question_lost_other_object({.function = receiver});
  if (is_proxy_class(*scene.receiver)) return msg::question_lost_proxy({.proxy = receiver});
  if (owner.id == scene.call.bypassed) return msg::run_self_call({.proxy = names.of_class(owner.id)});
  if (is_function_class(owner) || is_proxy_class(owner)) return msg::run_receiver({.receiver = receiver});
  const auto [actual, other] = names.of_both(scene.call.receiver, owner.id);
  return msg::question_lost_other_class({.receiver = actual, .owner = other});
}

Message why_body_lost(const CallScene& scene, const KnownMethod& rival) {
  const KnownMethod answer = written_method(scene.selected);
  const Message winner = names_in(scene).of_method(answer);
  const AccessFlags flags = rival.info->flags;
  const bool is_above = answer.owner != rival.owner && answer.owner->is_subtype_of(*rival.owner);
  if (const auto loss = recorded_loss(scene, rival, is_above)) return *loss;

  const bool is_in_reach =
      !flags.is_package_private() || (package_of(rival.owner->name) == package_of(answer.owner->name) &&
                                      rival.owner->traced.loader == answer.owner->traced.loader);
  if (is_above && is_in_reach && !flags.is_private() && !answer.info->flags.is_private()) {
    if (!flags.is_static()) return msg::question_lost_overridden({.method = winner});
    if (!rival.owner->file().flags.is_interface()) return msg::question_lost_hidden({.method = winner});
  }
  switch (scene.call.rule) {
    case Rule::private_method: return msg::question_lost_private_call();
    case Rule::static_method: return msg::question_lost_static_call({.type = scene.declared_type_code()});
    case Rule::super_call:
      if (scene.referenced->is_subtype_of(*rival.owner)) break;
      return msg::question_lost_super_call({.type = scene.declared_type_code()});
    default:
      if (scene.receiver != nullptr && !scene.receiver->is_subtype_of(*rival.owner))
        return other_object(scene, *rival.owner);
  }
  return msg::question_lost_selection({.method = winner});
}

// javac's verdict on the rival, or on the method with its parameters that the declared type has.
const CallAccount::Overload* verdict_on(const CallAccount& account, const KnownMethod& rival) {
  auto found = std::ranges::find(account.overloads, rival.full_name(), &CallAccount::Overload::method);
  if (found == account.overloads.end()) {
    found = std::ranges::find_if(account.overloads,
                                 [&](const auto& overload) { return overload.method.contains(rival.parameters()); });
  }
  const bool has_lost =
      found != account.overloads.end() && found->verdict != Verdict::chosen && found->verdict != Verdict::unknown;
  return has_lost ? &*found : nullptr;
}

Message why_signature_lost(const CallScene& scene, const KnownMethod& rival) {
  if (scene.account != nullptr) {
    if (const auto* overload = verdict_on(*scene.account, rival)) return candidate_of(*scene.account, *overload).reason;
    if (!scene.referenced->is_subtype_of(*rival.owner) && scene.referenced->super != nullptr)
      return msg::question_lost_not_member({.type = scene.declared_type_code()});
  }
  return msg::question_lost_signature({.method = code(scene.reference())});
}

}  // namespace

bool has_same_signature(const CallScene& scene, const KnownMethod& rival) {
  const KnownMethod answer = written_method(scene.selected);
  return stands_for(rival, scene.selected) || stands_for(rival, answer) || stands_for(answer, rival);
}

Message why_it_lost(const CallScene& scene, const KnownMethod& rival) {
  return has_same_signature(scene, rival) && !scene.is_constructor() ? why_body_lost(scene, rival)
                                                                     : why_signature_lost(scene, rival);
}

}  // namespace glassjar
