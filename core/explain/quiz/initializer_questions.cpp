#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "explain/quiz/topics.h"
#include "explain/run_time/initialization.h"
#include "messages/names.h"
#include "messages/question.h"

namespace glassjar {
namespace {

using traced::Initialization;

// An enum has a static initialiser whether or not its source shows one.
bool has_written_initializer(const KnownClass& type) {
  const AccessFlags flags = type.file().flags;
  return !flags.has(AccessFlags::kSynthetic) && !flags.has(AccessFlags::kEnum) && has_static_initializer(type);
}

class Initializers {
 public:
  explicit Initializers(const Inquiry& inquiry) : inquiry_(inquiry) {
    const size_t read = std::min(inquiry.trace.events().size(), kMostEventsRead);
    for (size_t event = 0; event < read; ++event) {
      const auto* record = inquiry.at<Initialization>(event);
      if (record != nullptr && type(record->type).traced.in_program && has_written_initializer(type(record->type)))
        turns_.emplace(event, record);
    }
  }

  // One question for each line that starts any. The order of the rest there is told with its answer.
  void ask_about_turns(std::vector<Question>& questions) const {
    std::set<std::pair<traced::Id, int32_t>> lines;
    for (const auto& [event, record] : turns_ | std::views::take(kMostQuestions)) {
      const traced::Place& place = record->place;
      if (!inquiry_.is_programs(place.method) || place.line < 0 || !lines.emplace(place.method, place.line).second)
        continue;
      const Message needed = inquiry_.names.of_class(record->type);
      Question question{.event = event,
                        .first_event = event,
                        .prompt = msg::question_initializer({.line = place.line}),
                        .choices = {{label_of(record->type)}}};
      for (const auto& [turn, other] : turns_) {
        const bool waits =
            record->trigger == traced::Trigger::subclass && type(other->type).is_subtype_of(type(record->type));
        offer(question,
              {label_of(other->type), turn < event                   ? msg::question_lost_initialized()
                                      : waits                        ? msg::question_lost_subclass({.type = needed})
                                      : other->type == record->named ? msg::question_lost_only_named({.type = needed})
                                                                     : msg::question_lost_not_yet({.type = needed})});
      }
      if (question.choices.size() < 2) continue;
      sort_choices(question);
      question.choices.push_back(
          {msg::question_choice_no_initializer(), msg::question_lost_uninitialized({.type = needed})});
      questions.push_back(std::move(question));
    }
  }

  // One question for the first `new` of each class that finds it initialised.
  void ask_about_later_objects(std::vector<Question>& questions) const {
    std::set<traced::Id> asked;
    for (const size_t event : inquiry_.first_calls_of_sites()) {
      if (inquiry_.at<traced::Call>(event)->rule != Rule::constructor || event >= kMostEventsRead) continue;
      const CallScene scene = inquiry_.scene(event);
      const auto is_its_turn = [&](const auto& turn) {
        return turn.first < event && turn.second->type == scene.referenced->id;
      };
      const auto is_on_its_line = [&](const auto& turn) {
        return turn.second->place.method == scene.site.caller && turn.second->place.line >= scene.site.line;
      };
      // Arguments and the constructor itself could need other classes.
      const auto is_later = [&](const auto& turn) { return turn.first > event; };
      if (scene.account == nullptr || scene.receiver_is_this() || !scene.account->arguments.empty() ||
          std::ranges::none_of(turns_, is_its_turn) || std::ranges::any_of(turns_, is_on_its_line) ||
          std::ranges::any_of(turns_, is_later) || !asked.insert(scene.referenced->id).second)
        continue;
      Question question{
          .event = event,
          .first_event = event,
          .call = text_of(scene),
          .prompt = msg::question_initializer_again({.call = code(text_of(scene)), .line = scene.account->range.line})};
      for (const auto& [turn, other] : turns_)
        offer(question, {label_of(other->type), msg::question_lost_initialized()});
      sort_choices(question);
      question.choices.push_back({msg::question_choice_no_initializer()});
      questions.push_back(std::move(question));
    }
  }

 private:
  [[nodiscard]] const KnownClass& type(traced::Id id) const { return *inquiry_.names.classes.at(id); }
  [[nodiscard]] Message label_of(traced::Id id) const {
    return msg::name_initializer({.type = inquiry_.names.of_class(id)});
  }

  const Inquiry& inquiry_;
  std::map<size_t, const Initialization*> turns_;  // by event
};

}  // namespace

std::vector<Question> initializer_questions(const Inquiry& inquiry) {
  const Initializers initializers(inquiry);
  std::vector<Question> questions;
  initializers.ask_about_turns(questions);
  if (!questions.empty()) initializers.ask_about_later_objects(questions);
  return questions;
}

}  // namespace glassjar
