#include <algorithm>
#include <array>
#include <map>
#include <ranges>

#include "classfile/bytecode.h"
#include "explain/quiz/topics.h"
#include "explain/run_time/handles.h"
#include "messages/question.h"
#include "messages/quiz.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

constexpr size_t kMostCallsOfTarget = 5;

// Where the linking of a site's first call shows: at the bootstrap method's entry if that is traced, or at the link.
size_t start_of_linking(const Inquiry& inquiry, size_t call) {
  const auto& events = inquiry.trace.events();
  const traced::Link* link = link_of(inquiry.catalog, inquiry.at<traced::Call>(call)->site);
  if (link == nullptr) return call;
  const bool is_traced = inquiry.catalog.class_at(inquiry.catalog.method(link->bootstrap).owner).is_traced;
  for (size_t earlier = call; earlier-- > call - std::min(call, kMostEventsRead);) {
    if (events[earlier].thread != events[call].thread) continue;
    const auto* entry = inquiry.at<traced::Callback>(earlier);
    if (is_traced ? entry != nullptr && entry->selected == link->bootstrap : inquiry.at<traced::Link>(earlier) == link)
      return earlier;
  }
  return call;
}

// About the first two calls of each invokedynamic instruction that `is_wanted`.
template <typename Wanted>
std::vector<Question> link_questions(const Inquiry& inquiry, Wanted is_wanted) {
  std::vector<Question> questions;
  for (const size_t first : inquiry.first_calls_of_sites()) {
    const traced::Id site = inquiry.at<traced::Call>(first)->site;
    const traced::Link* link = link_of(inquiry.catalog, site);
    if (link == nullptr || link->call_site_class == traced::kNone) continue;
    const CallScene scene = inquiry.scene(first);
    const std::vector<size_t> calls = inquiry.calls_at(site, 2);
    if (scene.failed() || !is_wanted(scene, *link, calls.size())) continue;

    const traced::Method& bootstrap = inquiry.catalog.method(link->bootstrap);
    const Message unlinked = msg::question_lost_unlinked(
        {.bootstrap = code(short_class_name(inquiry.catalog, bootstrap.owner) + "." + bootstrap.name)});
    for (const size_t event : calls) {
      // Two threads can both find it unlinked.
      if (inquiry.trace.events()[event].thread != inquiry.trace.events()[first].thread) continue;
      Question question{
          .prompt = scene.account != nullptr
                        ? msg::question_link({.call = code(text_of(scene))})
                        : msg::question_link_in({.method = inquiry.names.of_method(scene.site.caller)}),
          .choices = {{msg::question_choice_bootstrap(), event == first ? Message() : msg::question_lost_linked()},
                      {msg::question_choice_target(), event == first ? unlinked : Message()}}};
      questions.push_back(inquiry.placed(std::move(question), event));
      if (event == first) questions.back().first_event = start_of_linking(inquiry, event);
    }
  }
  return questions;
}

// A string that goes straight into a call is most often only being printed.
bool is_kept_concatenation(const CallScene& scene) {
  if (scene.account->name != "+" || scene.instruction == nullptr) return false;
  return !is_invoke(decode_bytecode(scene.caller.info->code->bytecode, scene.instruction->bytecode.next_bci).opcode);
}

bool goes_through_call_site(const traced::Call& call) {
  return call.target && call.call_site == traced::kNone && call_site_in(*call.target) != nullptr;
}

// The traced methods that a call's handle itself entered, in order.
std::vector<traced::Id> entered_by_handle(const Inquiry& inquiry, size_t event) {
  std::vector<traced::Id> methods;
  for (const size_t later : inquiry.events_after(event)) {
    if (inquiry.trace.events()[later].depth > inquiry.trace.events()[event].depth) continue;
    if (inquiry.at<traced::Call>(later) != nullptr) break;
    const auto* callback = inquiry.at<traced::Callback>(later);
    if (callback != nullptr && callback->is_within_call && callback->via == traced::Via::handle)
      methods.push_back(callback->selected);
  }
  return methods;
}

// False only where the whole tree is known, and no part of it could lead to the method.
bool may_lead_to(const Inquiry& inquiry, const traced::Handle& handle, traced::Id method) {
  if (handle.method == method || handle.kind == "..." || handle.kind == "invoker") return true;
  if (handle.method != traced::kNone && selects_by_receiver(inquiry.names, handle)) {
    const traced::Method &named = inquiry.catalog.method(handle.method), &sought = inquiry.catalog.method(method);
    if (named.name == sought.name &&
        inquiry.names.classes.at(sought.owner)->is_subtype_of(*inquiry.names.classes.at(named.owner)))
      return true;
  }
  return std::ranges::any_of(handle.parts, [&](const auto& part) { return may_lead_to(inquiry, part, method); });
}

Message what_it_is_for(Opcode opcode) {
  switch (opcode) {
    case Opcode::invokestatic: return msg::question_lost_invokestatic();
    case Opcode::invokespecial: return msg::question_lost_invokespecial();
    case Opcode::invokevirtual: return msg::question_lost_invokevirtual();
    case Opcode::invokeinterface: return msg::question_lost_invokeinterface();
    default: return msg::question_lost_invokedynamic();
  }
}

}  // namespace

std::vector<Question> own_link_questions(const Inquiry& inquiry) {
  return link_questions(
      inquiry, [&](const CallScene&, const traced::Link& link, size_t) { return inquiry.is_programs(link.bootstrap); });
}

std::vector<Question> javac_link_questions(const Inquiry& inquiry) {
  return link_questions(inquiry, [](const CallScene& scene, const traced::Link&, size_t calls) {
    return calls > 1 && scene.account != nullptr && (!scene.account->target.empty() || is_kept_concatenation(scene));
  });
}

std::vector<Question> target_questions(const Inquiry& inquiry) {
  // The last method that a handle enters is where it led. Those before it are its tests and filters.
  std::map<size_t, std::vector<traced::Id>> calls;
  std::vector<traced::Id> ends;
  for (const size_t first : inquiry.first_calls_of_sites()) {
    const traced::Call& call = *inquiry.at<traced::Call>(first);
    if (!goes_through_call_site(call)) continue;
    for (const size_t event : inquiry.calls_at(call.site, kMostCallsOfTarget)) {
      std::vector<traced::Id> entered = entered_by_handle(inquiry, event);
      if (entered.empty() || !goes_through_call_site(*inquiry.at<traced::Call>(event))) continue;
      ends.push_back(entered.back());
      calls[event] = std::move(entered);
    }
  }

  std::vector<Question> questions;
  for (const auto& [event, entered] : calls | std::views::take(kMostQuestions)) {
    const CallScene scene = inquiry.scene(event);
    Question question{.prompt = msg::question_target({.call = code(text_of(scene))}),
                      .choices = {{inquiry.names.of_method(entered.back())}}};
    for (const traced::Id method : ends) {
      if (std::ranges::contains(entered, method)) continue;
      offer(question, {inquiry.names.of_method(method), may_lead_to(inquiry, *scene.call.target, method)
                                                            ? msg::question_lost_not_reached()
                                                            : msg::question_lost_not_in_target()});
    }
    std::vector<std::string> arguments;
    const std::vector<std::string_view> given = inquiry.values.given(event);
    for (const std::string_view value : given | std::views::drop(1)) arguments.push_back(code(value));
    // invokeWithArguments is given an array that the source does not show.
    if (!arguments.empty() && scene.site.binding == traced::Binding::handle)
      question.clues.push_back(msg::question_clue_given({.values = arguments}));
    sort_choices(question);
    if (question.choices.size() < 2) continue;
    questions.push_back(inquiry.placed(std::move(question), event));
    const traced::Id call_site = call_site_in(*scene.call.target)->call_site;
    questions.back().first_event = inquiry.retarget_before(call_site, event).value_or(event);
  }
  return questions;
}

std::vector<Question> instruction_questions(const Inquiry& inquiry) {
  constexpr std::array kInstructions{Opcode::invokedynamic, Opcode::invokeinterface, Opcode::invokespecial,
                                     Opcode::invokestatic, Opcode::invokevirtual};
  std::map<traced::Id, std::map<Opcode, size_t>> by_caller;
  for (const size_t event : inquiry.first_calls_of_sites()) {
    const CallScene scene = inquiry.scene(event);
    if (scene.account == nullptr || scene.failed() || scene.added != nullptr || !is_written(scene)) continue;
    const bool is_plain = inquiry.is_programs(scene.site.resolved) && scene.call.rule != Rule::private_method;
    if (is_plain || !scene.account->target.empty()) by_caller[scene.site.caller].try_emplace(scene.opcode(), event);
  }
  const auto caller =
      std::ranges::find(by_caller, kInstructions.size(), [](const auto& entry) { return entry.second.size(); });
  if (caller == by_caller.end()) return {};

  std::vector<Question> questions;
  for (const auto [opcode, event] : caller->second) {
    const CallScene scene = inquiry.scene(event);
    Question question{.prompt = msg::question_instruction({.call = code(text_of(scene))})};
    if (!scene.account->receiver.empty()) {
      question.clues = {
          msg::quiz_type({.expression = code(scene.account->receiver), .type = scene.declared_type_code()})};
    }
    for (const Opcode each : kInstructions)
      question.choices.push_back({as_message(mnemonic(each)), each == opcode ? Message() : what_it_is_for(each)});
    questions.push_back(inquiry.placed(std::move(question), event));
    questions.back().first_event = start_of_linking(inquiry, event);
  }
  return questions;
}

}  // namespace glassjar
