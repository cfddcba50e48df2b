#include "explain/run_time/compiler_step.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "messages/compiler.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using traced::Decision;
using traced::Ground;
using traced::Treatment;

// A site whose target keeps changing has a long history.
constexpr size_t kMaxListed = 12;

struct Wording {
  Message sentence, brief;
};

Message name_of_class(const Names& names, const traced::ClassMention& type) {
  if (type.name.empty()) return msg::compiler_unnamed_class();
  return type.id != traced::kNone ? names.of_class(type.id) : as_message(short_class_name(type.name));
}

Message name_of_body(const Names& names, const Decision& decision) {
  if (const KnownClass* owner = names.classes.at(decision.owner.id)) {
    if (const KnownMethod method = method_in(*owner, decision.name, decision.descriptor))
      return names.of_method(method);
  }
  return as_message(short_method_name(decision.owner.name, decision.name, decision.descriptor));
}

Wording treatment_of(const Names& names, const Decision& decision) {
  const bool has_body = !decision.name.empty();
  switch (decision.treatment) {
    case Treatment::inlined:
      return {has_body ? msg::compiler_inlined_method({name_of_body(names, decision)}) : msg::compiler_inlined(),
              msg::compiler_brief_inlined()};
    case Treatment::called_directly:
      return {has_body ? msg::compiler_direct_method({name_of_body(names, decision)}) : msg::compiler_direct(),
              msg::compiler_brief_direct()};
    case Treatment::through_table: return {msg::compiler_table(), msg::compiler_brief_table()};
    case Treatment::taken_back: return {msg::compiler_taken_back(), msg::compiler_brief_taken_back()};
  }
  std::unreachable();
}

Wording ground_of(const Names& names, const Decision& decision) {
  std::vector<Message> receivers;
  for (const traced::ClassMention& each : decision.receivers) receivers.push_back(name_of_class(names, each));
  if (receivers.empty()) {
    receivers.push_back(decision.ground == Ground::new_receiver ? msg::compiler_other_class()
                                                                : msg::compiler_unnamed_class());
  }
  switch (decision.ground) {
    case Ground::bound: return {msg::compiler_bound(), msg::compiler_brief_bound()};
    case Ground::exact_receiver:
      return {msg::compiler_exact_receiver({receivers}), msg::compiler_brief_exact_receiver()};
    case Ground::never_overridden: return {msg::compiler_never_overridden(), msg::compiler_brief_never_overridden()};
    case Ground::sole_implementor:
      return {msg::compiler_sole_implementor({receivers}), msg::compiler_brief_sole_implementor()};
    case Ground::guarded: return {msg::compiler_guarded({receivers}), msg::compiler_brief_guarded({receivers})};
    case Ground::several_receivers: return {msg::compiler_several_receivers(), msg::compiler_brief_several_receivers()};
    case Ground::many_receivers: return {msg::compiler_many_receivers(), msg::compiler_brief_many_receivers()};
    case Ground::constant_target: return {msg::compiler_constant_target(), msg::compiler_brief_constant_target()};
    case Ground::class_loaded: {
      const Message type = name_of_class(names, decision.culprit);
      return {msg::compiler_class_loaded({type}), msg::compiler_brief_class_loaded({type})};
    }
    case Ground::target_changed: return {msg::compiler_target_changed(), msg::compiler_brief_target_changed()};
    case Ground::new_receiver:
      return {msg::compiler_new_receiver({receivers}), msg::compiler_brief_new_receiver({receivers})};
  }
  std::unreachable();
}

bool stand_together(const Decision& first, const Decision& second) {
  return first.treatment != Treatment::taken_back && second.treatment != Treatment::taken_back;
}

}  // namespace

DecisionText tell_decision(const Names& names, const Decision& decision) {
  const Wording treatment = treatment_of(names, decision);
  const Wording ground = ground_of(names, decision);
  return {.treatment = treatment.sentence,
          .ground = ground.sentence,
          .brief = msg::compiler_brief({.treatment = treatment.brief, .ground = ground.brief})};
}

Step compiler_step(const Names& names, std::span<const Decision> decisions, size_t events_before) {
  Step step{.stage = Stage::compiler, .title = msg::title_compiler(), .rule = "JIT", .folded = decisions.empty()};
  const auto made = static_cast<size_t>(
      std::ranges::upper_bound(decisions, events_before, {}, &Decision::events_before) - decisions.begin());
  if (made == 0) {
    step.sentences = {decisions.empty() ? msg::compiler_nothing() : msg::compiler_not_yet()};
  } else {
    const DecisionText latest = tell_decision(names, decisions[made - 1]);
    step.sentences = {latest.treatment, latest.ground};
  }
  if (std::ranges::adjacent_find(decisions, stand_together) != decisions.end())
    step.sentences.push_back(msg::compiler_copies());
  step.sentences.push_back(msg::compiler_whose());
  // Those up to this call matter most.
  for (const Decision& decision :
       decisions | std::views::drop(made - std::min(made, kMaxListed / 2)) | std::views::take(kMaxListed)) {
    step.facts.push_back({msg::compiler_when({decision.events_before}), tell_decision(names, decision).brief});
  }
  return step;
}

std::string_view name_of(Treatment treatment) {
  constexpr std::array kNames{"inlined", "direct", "table", "taken-back"};
  return kNames.at(std::to_underlying(treatment));
}

}  // namespace glassjar
