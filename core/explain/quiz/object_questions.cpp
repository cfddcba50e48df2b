#include <algorithm>
#include <ranges>

#include "classfile/modified_utf8.h"
#include "explain/quiz/topics.h"
#include "messages/question.h"
#include "text/printable.h"

namespace glassjar {
namespace {

using traced::FieldUse;

// Null unless the line uses just one field of that name, since javac's account does not give instructions.
const FieldAccount* written_use(const Inquiry& inquiry, const FieldUse& use) {
  const ClassFile& file = inquiry.names.classes.at(inquiry.catalog.method(use.place.method).owner)->file();
  if (inquiry.names.sources == nullptr || !file.source_file) return nullptr;
  std::vector<const FieldAccount*> uses = inquiry.names.sources->fields_in(modified_to_utf8(*file.source_file));
  std::erase_if(uses, [&](const FieldAccount* each) {
    return each->name != use.name || std::cmp_not_equal(each->range.line, use.place.line);
  });
  return uses.size() == 1 ? uses.front() : nullptr;
}

struct Made {
  size_t event;
  traced::Id type;
  std::string_view object;  // "Dog #2"
  Message label;
};

// The objects of the program's classes that come from a `new` which ran only once.
std::vector<Made> objects_made(const Inquiry& inquiry) {
  std::vector<Made> objects;
  for (const size_t event : inquiry.first_calls_of_sites()) {
    const traced::Call& call = *inquiry.at<traced::Call>(event);
    if (call.rule != Rule::constructor || !inquiry.is_programs(call.selected)) continue;
    const CallScene scene = inquiry.scene(event);
    const std::vector<std::string_view> given = inquiry.values.given(event);
    if (scene.account == nullptr || scene.receiver_is_this() || given.empty() ||
        inquiry.calls_at(call.site, 2).size() > 1)
      continue;
    objects.push_back({event, call.receiver, given.front(),
                       msg::question_choice_object({.call = code(text_of(scene)), .line = scene.account->range.line})});
  }
  return objects;
}

}  // namespace

std::vector<Question> field_questions(const Inquiry& inquiry) {
  std::vector<Question> questions;
  for (const size_t event : inquiry.firsts<FieldUse>() | std::views::take(kMostQuestions)) {
    const FieldUse& use = *inquiry.at<FieldUse>(event);
    const FieldAccount* written = use.other != traced::kNone ? written_use(inquiry, use) : nullptr;
    if (written == nullptr) continue;
    const auto label = [&](traced::Id type) {
      return as_message(inquiry.names.classes.at(type)->label() + "." + use.name);
    };
    Question question{.event = event,
                      .first_event = event,
                      .call = printable(written->text),
                      .prompt = msg::question_field({.use = code(written->text), .line = use.place.line}),
                      .choices = {{label(use.owner)}}};
    offer(question, {label(use.other), msg::question_lost_field({.type = inquiry.names.of_class(use.named)})});
    sort_choices(question);
    if (question.choices.size() > 1) questions.push_back(std::move(question));
  }
  return questions;
}

std::vector<Question> object_questions(const Inquiry& inquiry) {
  const std::vector<Made> objects = objects_made(inquiry);
  std::vector<Question> questions;
  for (const size_t event : inquiry.first_calls_of_sites()) {
    const traced::Call& call = *inquiry.at<traced::Call>(event);
    const std::vector<std::string_view> given = inquiry.values.given(event);
    if (call.receiver == traced::kNone || !inquiry.is_programs(call.selected) || given.empty()) continue;
    const CallScene scene = inquiry.scene(event);
    const auto own = std::ranges::find(objects, given.front(), &Made::object);
    if (scene.account == nullptr || scene.account->receiver.empty() || scene.is_constructor() || own == objects.end())
      continue;
    Question question{.prompt = msg::question_object({.call = code(text_of(scene))}), .choices = {{own->label}}};
    for (const Made& other : objects) {
      if (other.type != call.receiver || other.event > event) continue;
      offer(question, {other.label, msg::question_lost_object({.other = code(other.object),
                                                               .expression = code(scene.account->receiver),
                                                               .object = code(own->object)})});
    }
    sort_choices(question);
    if (question.choices.size() > 1) questions.push_back(inquiry.placed(std::move(question), event));
    if (questions.size() == kMostQuestions) break;
  }
  return questions;
}

}  // namespace glassjar
