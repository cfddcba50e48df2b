// A pattern switch asks SwitchBootstraps.typeSwitch for the first label that matches, from a given one on. When that
// label's guard is false, it asks again from the next.
#include <algorithm>
#include <charconv>
#include <set>

#include "classfile/bytecode.h"
#include "explain/quiz/topics.h"
#include "messages/question.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

constexpr size_t kMostCallsRead = 32;

struct Case {
  std::string type;  // marked as code
  int line;
};

// None unless each label is a class and stands for one case of the source.
std::vector<Case> cases_at(const CallScene& scene) {
  if (scene.account == nullptr || scene.account->name != "switch" || scene.instruction == nullptr) return {};
  const CodeAttribute& body = *scene.caller.info->code;
  const ConstantPool& pool = scene.pool();
  // javac merges record patterns into nested switches, and guards their accessors with such a handler.
  const auto guards_accessor = [&](const ExceptionHandler& handler) {
    return handler.catch_type != 0 && pool.text(handler.catch_type) == "java/lang/Throwable";
  };
  const Bytecode& call = scene.instruction->bytecode;
  if (std::ranges::any_of(body.handlers, guards_accessor) ||
      !is_switch(decode_bytecode(body.bytecode, call.next_bci).opcode))
    return {};

  const SwitchTable table = decode_switch(body.bytecode, call.next_bci);
  std::vector<Case> cases;
  for (const uint16_t label :
       scene.caller_class.file().bootstrap_methods.at(pool.dynamic(call.pool_index()).bootstrap_index).arguments) {
    const auto entry = std::ranges::find(table.cases, std::ssize(cases), &SwitchCase::key);
    const int line = body.line_at(entry != table.cases.end() ? entry->target : table.default_target);
    if (pool.tag(label) != ConstantTag::class_name || line < 0) return {};
    cases.push_back({code(short_class_name(pool.text(label))), line});
  }
  return cases;
}

bool starts_at_top(const Inquiry& inquiry, size_t event) {
  const std::vector<std::string_view> given = inquiry.values.given(event);
  return given.size() == 2 && given[1] == "0";
}

// The labels that matched in one pass through the switch, of which the last was taken. None if the trace cannot tell.
std::vector<size_t> matches_from(const Inquiry& inquiry, size_t first) {
  const auto& events = inquiry.trace.events();
  std::vector<size_t> calls{first};
  const std::vector<size_t> after = inquiry.events_after(first);
  for (const size_t later : after) {
    if (inquiry.at<traced::Throw>(later) != nullptr) return {};  // perhaps out of a guard
    if (events[later].outcome != events[first].outcome || events[later].depth != events[first].depth) continue;
    if (starts_at_top(inquiry, later)) break;
    calls.push_back(later);
  }
  std::vector<size_t> matches;
  for (const size_t call : calls) {
    const std::string_view result = inquiry.values.result(call).value_or("");
    if (std::from_chars(result.data(), result.data() + result.size(), matches.emplace_back()).ec != std::errc())
      return {};
  }
  return matches;
}

Message why_not(const Case& other, size_t index, const std::vector<size_t>& matches) {
  if (index == matches.back()) return {};
  if (index > matches.back()) return msg::question_lost_later_case();
  return std::ranges::contains(matches, index) ? msg::question_lost_guard()
                                               : msg::question_lost_case_type({.type = other.type});
}

}  // namespace

std::vector<Question> case_questions(const Inquiry& inquiry) {
  std::vector<Question> questions;
  for (const size_t first : inquiry.first_calls_of_sites()) {
    if (inquiry.catalog.site(inquiry.at<traced::Call>(first)->site).symbolic_name != "typeSwitch") continue;
    const CallScene scene = inquiry.scene(first);
    const std::vector<Case> cases = cases_at(scene);
    std::set<size_t> asked;
    for (const size_t event : inquiry.calls_at(scene.call.site, kMostCallsRead)) {
      const auto matches = starts_at_top(inquiry, event) ? matches_from(inquiry, event) : std::vector<size_t>();
      if (cases.empty() || matches.empty() || !asked.insert(matches.back()).second) continue;
      Question question{.event = event,
                        .first_event = event,
                        .prompt = msg::question_case({.line = scene.account->range.line}),
                        .clues = {msg::question_clue_given({.values = code(inquiry.values.given(event).front())})}};
      if (const auto reached = inquiry.reached_from(event)) question.clues.insert(question.clues.begin(), *reached);
      for (size_t index = 0; index < cases.size(); ++index) {
        offer(question, {msg::question_choice_case({.type = cases[index].type, .line = cases[index].line}),
                         why_not(cases[index], index, matches)});
      }
      if (question.choices.size() < cases.size()) break;
      question.choices.push_back(
          {msg::question_choice_no_case(), matches.back() < cases.size() ? msg::question_lost_some_case() : Message()});
      questions.push_back(std::move(question));
    }
  }
  return questions;
}

}  // namespace glassjar
