#include <utility>

#include "explain/explanation.h"
#include "messages/headlines.h"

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
  [[nodiscard]] std::string plain(const Message& message) const { return message.plain(); }
  void line(size_t indent, std::string_view text) { text_ += fmt::format("{:{}}{}\n", "", indent, text); }
  void line(size_t indent, const Message& message) { line(indent, plain(message)); }

  void write(const HandleNode& node, size_t indent) {
    Message text = as_message(fmt::format("{}{}{}{}{}", node.role, node.role.empty() ? "" : ": ", node.label,
                                          node.type.empty() ? "" : " : ", node.type));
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
    std::string text = plain(type);
    const char* separator = ": ";
    for (const HierarchyLevel::Member& member : level.members) {
      if (!shows(member.is_overload)) continue;
      Message method = as_message(member.label);
      if (member.resolved) method = msg::text_resolved({.method = method});
      if (member.selected) method = msg::text_selected({.method = method});
      text += std::exchange(separator, ", ") + plain(method);
    }
    line(2, text);
  }

  void write(const Step& step) {
    line(0, fmt::format("{} ({})", plain(step.title), step.rule));
    for (const Message& sentence : step.sentences) line(2, sentence);
    for (const Candidate& candidate : step.candidates) {
      if (shows(candidate.folded))
        line(2, fmt::format("{} [{}] {}", candidate.label, name_of(candidate.verdict), plain(candidate.reason)));
    }
    for (const Fact& fact : step.facts) line(2, fmt::format("{}: {}", plain(fact.name), plain(fact.value)));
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
