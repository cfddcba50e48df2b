#include "explain/output/text_trace.h"

#include <algorithm>
#include <ranges>

#include "messages/headlines.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

// Past this depth a number stands in for the indentation, so that deep recursion does not make the text quadratic.
constexpr uint32_t kMaxIndent = 40;

std::string indentation(uint32_t depth) {
  std::string text(2 * size_t{std::min(depth, kMaxIndent)}, ' ');
  return depth > kMaxIndent ? fmt::format("{}({}) ", text, depth) : text;
}

std::string line_of(const Headline& headline, const Language& language) {
  // A failure's reason is a whole sentence.
  Message reason =
      Sentence(headline.reason.substr(0, headline.reason.size() - (headline.reason.ends_with('.') ? 1 : 0)));
  if (headline.added_for) reason = msg::text_added({.reason = reason, .construct = *headline.added_for});
  if (headline.line >= 0) reason = msg::text_at_line({.reason = reason, .line = headline.line});
  const std::string target = headline.target == headline.call ? "" : " -> " + headline.target;
  return fmt::format("{}{}  [{}: {}]\n", headline.call, target, headline.tag, reason.in(language).plain());
}

// The line of any other event says all that there is to say.
bool has_more_to_say(const traced::Outcome& outcome) {
  if (const auto* callback = std::get_if<traced::Callback>(&outcome))
    return callback->via != traced::Via::launcher && callback->via != traced::Via::initializer;
  return !std::holds_alternative<traced::Link>(outcome) && !std::holds_alternative<traced::Retarget>(outcome);
}

}  // namespace

TextTrace::TextTrace(std::function<void(std::string_view)> write, const SourceAccount* sources, Detail detail,
                     const Language& language)
    : write_(std::move(write)), detail_(detail), language_(language), explainer_(catalog_, sources) {}

void TextTrace::define(traced::Definition definition) { catalog_.add(std::move(definition)); }

void TextTrace::forget(const traced::Forgotten& gone) {
  explainer_.forget(catalog_, gone);
  for (const traced::Id outcome : gone.outcomes) lines_.erase(outcome);
}

std::string TextTrace::notes_on(traced::Id outcome) const {
  if (!has_more_to_say(catalog_.outcome(outcome))) return "";
  const Explanation explanation = explainer_.explain(outcome);
  if (detail_ != Detail::traps)
    return to_text(explanation, detail_ == Detail::everything ? Folding::unfolded : Folding::folded, language_);
  std::string notes;
  for (const Trap& trap : explanation.traps) notes += msg::text_trap({.text = trap.text}).in(language_).plain() + '\n';
  return notes;
}

void TextTrace::record(const traced::Event& event) {
  const std::string indent = indentation(nesting_.level_of(catalog_, event));
  std::string& line = lines_[event.outcome];
  const bool is_first = line.empty();
  const bool is_initialization = std::holds_alternative<traced::Initialization>(catalog_.outcome(event.outcome));
  if (is_initialization && detail_ != Detail::everything && explainer_.is_folded(event.outcome)) return;
  if (is_first) line = line_of(explainer_.headline(event.outcome, language_), language_);
  const traced::Id previous = std::exchange(thread_, event.thread);
  if (previous != event.thread && previous != traced::kNone)
    write_(fmt::format(
        "-- {}\n", msg::text_thread({.name = printable(catalog_.thread(event.thread).name)}).in(language_).plain()));
  write_(indent + line);
  if (!is_first) return;
  const std::string notes = notes_on(event.outcome);
  for (const auto note : std::views::split(notes, '\n')) {
    if (!note.empty()) write_(fmt::format("{}| {}\n", indent, std::string_view(note)));
  }
}

}  // namespace glassjar
