#include <fmt/format.h>

#include <utility>

#include "explain/explanation.h"
#include "explain/labels.h"
#include "messages/headlines.h"
#include "messages/labels.h"
#include "messages/lists.h"

namespace glassjar {
namespace {

class Writer {
 public:
  Writer(Folding folding) : folding_(folding) {}

  std::string write(const Explanation& explanation) && {
    line(0, explanation.summary);
    for (const Message& sentence : explanation.also) line(0, sentence);
    for (const Step& step : explanation.steps) {
      if (shows(step.folded)) write(step);
    }
    for (const Trap& trap : explanation.traps) line(0, msg::text_trap({.text = trap.text}));
    return std::move(text_);
  }

 private:
  [[nodiscard]] bool shows(bool folded) const { return !folded || folding_ == Folding::unfolded; }
  void line(size_t indent, std::string_view text) { text_ += fmt::format("{:{}}{}\n", "", indent, text); }
  void line(size_t indent, const Message& message) { line(indent, message.plain()); }

  void write(const HandleNode& node, size_t indent) {
    Message text = as_message(node.type.empty() ? node.label : fmt::format("{} : {}", node.label, node.type));
    if (!node.role.empty()) text = msg::label_named({.name = role_in_words(node.role), .value = text});
    if (node.course == Course::ran) text = msg::text_ran({.handle = text});
    if (node.course == Course::not_taken) text = msg::text_not_taken({.handle = text});
    line(indent, text);
    for (const HandleNode& part : node.parts) write(part, indent + 2);
  }

  void write(const HierarchyLevel& level) {
    if (!shows(level.members.empty() && !level.is_declared_type && !level.is_receiver)) return;
    Message type =
        level.is_interface ? msg::text_interface({.name = level.label}) : msg::text_class({.name = level.label});
    if (level.is_declared_type) type = msg::text_declared_type({.type = type});
    if (level.is_receiver) type = msg::text_object({.type = type});
    Message members;
    for (const HierarchyLevel::Member& member : level.members) {
      if (!shows(member.is_overload)) continue;
      Message method = as_message(member.label);
      if (member.resolved) method = msg::text_resolved({.method = method});
      if (member.selected) method = msg::text_selected({.method = method});
      members = members.empty() ? method : msg::list_middle({.items = members, .next = method});
    }
    line(2, members.empty() ? type : msg::label_named({.name = type, .value = members}));
  }

  void write(const Step& step) {
    line(0, fmt::format("{} ({})", step.title.plain(), step.rule));
    for (const Message& sentence : step.sentences) line(2, sentence);
    for (const Candidate& candidate : step.candidates) {
      if (shows(candidate.folded))
        line(2,
             fmt::format("{} [{}] {}", candidate.label, in_words(candidate.verdict).plain(), candidate.reason.plain()));
    }
    for (const Fact& fact : step.facts) line(2, msg::label_named({.name = fact.name, .value = fact.value}));
    for (const HierarchyLevel& level : step.hierarchy) write(level);
    if (step.handle) write(*step.handle, 2);
    for (const SeenReceiver& seen : step.receivers)
      line(2, msg::text_seen({.receiver = seen.label, .count = seen.calls}));
  }

  Folding folding_;
  std::string text_;
};

}  // namespace

std::string to_text(const Explanation& explanation, Folding folding) { return Writer(folding).write(explanation); }

}  // namespace glassjar
