#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "classfile/descriptor.h"
#include "explain/bridges.h"
#include "explain/compile_time/lookup.h"
#include "explain/functions.h"
#include "explain/quiz/losses.h"
#include "explain/quiz/topics.h"
#include "explain/traps/traps.h"
#include "messages/question.h"
#include "messages/quiz.h"
#include "messages/run_time.h"

namespace glassjar {
namespace {

// What the JDK makes for the program's lambdas and proxies counts too.
bool is_programs(const Catalog& catalog, const KnownClass& type) {
  if (is_proxy_class(type))
    return std::ranges::any_of(type.interfaces, [](const KnownClass* each) { return each->traced.in_program; });
  const traced::Id maker = catalog.maker_of(type.id);
  if (maker == traced::kNone) return type.traced.in_program && !type.traced.hidden;
  return catalog.class_at(catalog.method(catalog.site(maker).caller).owner).in_program;
}

// The types above the call's own, and the program's types below the declared one.
std::vector<const KnownClass*> types_around(const CallScene& scene) {
  if (scene.is_constructor()) return {scene.referenced};
  std::vector<const KnownClass*> types = (scene.receiver != nullptr ? scene.receiver : scene.referenced)->supertypes();
  if (scene.call.bypassed != traced::kNone) types.push_back(scene.classes.at(scene.call.bypassed));
  std::vector<const KnownClass*> below{scene.referenced};
  std::set<const KnownClass*> seen;
  for (size_t i = 0; i < below.size(); ++i) {
    for (const KnownClass* subtype : below[i]->direct_subtypes) {
      if (!seen.insert(subtype).second) continue;
      below.push_back(subtype);
      if (is_programs(scene.catalog, *subtype)) types.push_back(subtype);
    }
  }
  return types;
}

// The other methods that have a body and the call's name, the most tempting first.
std::vector<KnownMethod> rivals_of(const CallScene& scene) {
  std::vector<KnownMethod> rivals;
  for (const KnownClass* type : types_around(scene)) {
    for (const KnownMethod& method : methods_named(*type, scene.name)) {
      const AccessFlags flags = method.info->flags;
      const bool is_out_of_sight = !type->traced.in_program && (flags.is_private() || flags.is_package_private());
      const bool is_unwritten = method.is_bridge() || (flags.has(AccessFlags::kSynthetic) && type->traced.in_program);
      if (!flags.is_abstract() && !is_unwritten && !is_out_of_sight && method != written_method(scene.selected))
        rivals.push_back(method);
    }
  }
  const auto arity = [](std::string_view descriptor) { return split_method_descriptor(descriptor).parameters.size(); };
  std::ranges::stable_sort(rivals, {}, [&](const KnownMethod& method) {
    return std::tuple(arity(method.info->descriptor) != arity(scene.descriptor),
                      !is_programs(scene.catalog, *method.owner));
  });
  return rivals;
}

Message label_of(const CallScene& scene, const KnownMethod& method) {
  const traced::Id maker = scene.catalog.maker_of(method.owner->id);
  const CallAccount* account =
      maker != traced::kNone ? account_of(scene.catalog, scene.sources, scene.catalog.site(maker)) : nullptr;
  if (account == nullptr) return names_in(scene).of_method(method);
  return msg::question_choice_written({.text = code(account->text), .line = account->range.line});
}

// The declared type has the method now, but javac did not see it.
bool is_newer_than_call(const CallScene& scene, const KnownMethod& rival) {
  const CallAccount* account = scene.account;
  return account != nullptr && account->chosen() != nullptr && !scene.is_constructor() &&
         rival.owner == scene.referenced && rival.owner == scene.resolved.owner && rival.owner->traced.in_program &&
         rival != scene.resolved && rival.info->flags.is_public() && account->searched_type == rival.owner->label() &&
         !std::ranges::contains(account->overloads, rival.full_name(), &CallAccount::Overload::method);
}

// The source has no name for the type of null. And where javac works a type out, that is the very puzzle.
bool has_type_to_tell(const CallAccount::Argument& argument) {
  using enum ArgumentForm;
  constexpr std::array kWorkedOut{generic, free_result, conditional, branches, arithmetic};
  return !argument.type.empty() && argument.descriptor != "null" &&
         !std::ranges::contains(kWorkedOut, argument.origin.code);
}

std::vector<Message> types_at(const CallScene& scene, bool tells_receiver) {
  std::vector<Message> clues;
  const Names names = names_in(scene);
  const CallAccount* account = scene.account;
  if (account == nullptr) {
    clues.push_back(msg::quiz_instruction(
        {.instruction = code(mnemonic(scene.opcode())), .method = names.of_method(scene.site.caller)}));
  } else if (!account->receiver.empty() && account->lookup.form != LookupForm::super) {
    clues.push_back(msg::quiz_type({.expression = code(account->receiver), .type = scene.declared_type_code()}));
  }
  if (tells_receiver && scene.receiver != nullptr && !scene.is_constructor())
    clues.push_back(msg::run_receiver({.receiver = names.of_class(scene.call.receiver)}));
  if (account == nullptr) return clues;
  for (const CallAccount::Argument& argument : account->arguments) {
    if (has_type_to_tell(argument))
      clues.push_back(msg::quiz_type({.expression = code(argument.text), .type = code(argument.type)}));
  }
  return clues;
}

// A bridge does nothing but cast and call, so the next event tells how far it got.
std::optional<Question> bridge_question(const Inquiry& inquiry, size_t event, bool has_rivals) {
  const CallScene scene = inquiry.scene(event);
  if (!scene.selected.is_bridge() || !scene.selected.owner->traced.in_program || is_visibility_bridge(scene.selected))
    return std::nullopt;
  const std::vector<size_t> next = inquiry.events_after(event, 1);
  if (next.empty() || inquiry.catalog.place_of(inquiry.trace.events()[next[0]].outcome).method != scene.call.selected)
    return std::nullopt;
  const auto* failure = inquiry.at<traced::FailedInstruction>(next[0]);
  const bool fails = failure != nullptr && failure->fault == Fault::failed_cast;
  if (!fails && (has_rivals || inquiry.at<traced::Call>(next[0]) == nullptr)) return std::nullopt;

  const Message method = inquiry.names.of_method(written_method(scene.selected));
  return Question{
      .prompt = msg::question_bridge({.call = code(text_of(scene))}),
      .clues = types_at(scene, true),
      .choices = {{msg::question_choice_direct({.method = method}),
                   msg::question_lost_direct({.reference = code(scene.reference())})},
                  {msg::question_choice_bridged({.method = method}),
                   fails ? msg::question_lost_cast_fails({.type = inquiry.names.of_class(failure->named)}) : Message()},
                  {msg::question_choice_failed_cast(),
                   fails ? Message() : msg::question_lost_cast_passes({.method = method})}}};
}

// None when no other method could have been taken for the one that ran.
std::optional<Question> question_about(const CallScene& scene) {
  if (scene.referenced == nullptr || scene.call.target) return std::nullopt;
  const KnownMethod answer = written_method(scene.selected);
  Question question{.choices = {{label_of(scene, answer)}}, .is_about_functions = is_function_class(*answer.owner)};
  bool has_proxy = is_proxy_class(*answer.owner);
  // The library's own overloads, such as those of println, are beside the point unless they hold a trap.
  bool is_worth_asking = std::ranges::contains(traps_at(scene), TrapKind::remove_by_index, &Trap::kind);

  if (const auto why = scene.account != nullptr ? what_is_shadowed(*scene.account) : std::nullopt) {
    offer(question, {as_message(scene.account->lookup.shadowed->label), *why});
    is_worth_asking = true;
  }
  std::vector<Message> history;
  for (const KnownMethod& rival : rivals_of(scene)) {
    if (question.choices.size() == kMostChoices) break;
    offer(question, {label_of(scene, rival), why_it_lost(scene, rival)});
    question.is_about_functions |= is_function_class(*rival.owner);
    has_proxy |= is_proxy_class(*rival.owner);
    // Without source the instruction names the overload, so only an override leaves anything to think about.
    is_worth_asking |= (scene.account != nullptr || has_same_signature(scene, rival)) &&
                       (is_programs(scene.catalog, *rival.owner) || is_programs(scene.catalog, *answer.owner));
    if (is_newer_than_call(scene, rival)) {
      history.push_back(
          msg::question_clue_older({.type = scene.declared_type_code(), .method = code(rival.signature())}));
    }
  }
  if (!is_worth_asking || question.choices.size() < 2) return std::nullopt;

  const std::string call = code(text_of(scene));
  question.prompt = question.is_about_functions ? msg::question_function({.call = call})
                    : has_proxy                 ? msg::question_method_first({.call = call})
                                                : msg::question_method({.call = call});
  // The class of a lambda or a proxy would be the answer itself.
  question.clues = std::move(history);
  question.clues.append_range(types_at(scene, !question.is_about_functions && !has_proxy));
  sort_choices(question);
  return question;
}

// The first call that javac added for the arguments, since boxing tells which overload it chose.
size_t start_of_conversions(const Inquiry& inquiry, size_t event, const SourceRange& call) {
  const auto& events = inquiry.trace.events();
  size_t start = event;
  for (size_t earlier = event; earlier-- > event - std::min(event, kMostEventsRead);) {
    if (events[earlier].thread != events[event].thread || events[earlier].depth > events[event].depth) continue;
    if (events[earlier].depth < events[event].depth || events[earlier].outcome == events[event].outcome) break;
    if (inquiry.at<traced::Call>(earlier) == nullptr) continue;
    const CallScene scene = inquiry.scene(earlier);
    const auto range = scene.account != nullptr ? scene.account->range
                       : scene.added != nullptr ? scene.added->range
                                                : std::nullopt;
    if (!range || range->start < call.start || range->end > call.end) break;
    if (scene.account == nullptr) start = earlier;
  }
  return start;
}

}  // namespace

std::vector<Question> method_questions(const Inquiry& inquiry) {
  std::vector<Question> questions;
  for (const size_t event : inquiry.firsts<traced::Call>()) {
    const CallScene scene = inquiry.scene(event);
    if (scene.failed() || !scene.selected || !is_written(scene)) continue;
    std::optional<Question> question = question_about(scene);
    if (auto bridge = bridge_question(inquiry, event, question.has_value())) question = std::move(bridge);
    if (!question) continue;
    questions.push_back(inquiry.placed(*std::move(question), event));
    if (scene.account != nullptr)
      questions.back().first_event = start_of_conversions(inquiry, event, scene.account->range);
    if (questions.size() == kMostQuestions) break;
  }
  return questions;
}

}  // namespace glassjar
