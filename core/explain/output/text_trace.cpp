#include "explain/output/text_trace.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "explain/labels.h"
#include "messages/compiler.h"
#include "messages/exceptions.h"
#include "messages/headlines.h"
#include "messages/labels.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

// Past this depth a number stands in for the indentation, so that deep recursion does not make the text quadratic.
constexpr uint32_t kMaxIndent = 40;

std::string indentation(uint32_t depth) {
  std::string text(2 * size_t{std::min(depth, kMaxIndent)}, ' ');
  return depth > kMaxIndent ? fmt::format("{}({}) ", text, depth) : text;
}

std::string line_of(const Headline& headline) {
  // A failure's reason is a whole sentence.
  std::string clause = headline.reason;
  if (const std::string stop = msg::label_full_stop().plain(); clause.ends_with(stop))
    clause.resize(clause.size() - stop.size());
  Message reason = Sentence(clause);
  if (headline.added_for) reason = msg::text_added({.reason = reason, .construct = *headline.added_for});
  if (headline.line >= 0) reason = msg::text_at_line({.reason = reason, .line = headline.line});
  const std::string target = headline.target == headline.call ? "" : " -> " + headline.target;
  return fmt::format("{}{}  [{}]", headline.call, target,
                     msg::label_named({.name = tag_in_words(headline.tag), .value = reason}).plain());
}

// The line of any other event says all that there is to say.
bool has_more_to_say(const traced::Outcome& outcome) {
  if (const auto* callback = std::get_if<traced::Callback>(&outcome))
    return callback->via != traced::Via::launcher && callback->via != traced::Via::initializer;
  return !std::holds_alternative<traced::Link>(outcome) && !std::holds_alternative<traced::Retarget>(outcome);
}

bool will_end(const traced::Outcome& outcome) {
  const auto* call = std::get_if<traced::Call>(&outcome);
  return call != nullptr ? call->error.empty() : std::holds_alternative<traced::Callback>(outcome);
}

}  // namespace

TextTrace::TextTrace(std::function<void(std::string_view)> write, const SourceAccount* sources, Detail detail)
    : write_(std::move(write)), detail_(detail), explainer_(catalog_, sources) {}

void TextTrace::define(traced::Definition definition) {
  const auto* decision = std::get_if<traced::Decision>(&definition);
  if (decision == nullptr) return catalog_.add(std::move(definition));
  if (!has_decisions_) return;
  const traced::Site& site = catalog_.site(decision->site);
  Message line = msg::compiler_line({.call = code(short_reference(site)),
                                     .caller = code(short_method_name(catalog_, site.caller)),
                                     .decision = explainer_.tell(*decision).brief});
  if (site.line >= 0) line = msg::text_at_line({.reason = line, .line = site.line});
  write_(fmt::format("-- {}\n", line.plain()));
}

void TextTrace::forget(const traced::Forgotten& gone) {
  explainer_.forget(catalog_, gone);
  for (const traced::Id outcome : gone.outcomes) {
    lines_.erase(outcome);
    callees_.erase(outcome);
  }
}

std::string TextTrace::notes_on(traced::Id outcome) const {
  if (!has_more_to_say(catalog_.outcome(outcome))) return "";
  const Explanation explanation = explainer_.explain(outcome);
  if (detail_ != Detail::traps)
    return to_text(explanation, detail_ == Detail::everything ? Folding::unfolded : Folding::folded);
  std::string notes;
  for (const Trap& trap : explanation.traps) notes += msg::text_trap({.text = trap.text}).plain() + '\n';
  return notes;
}

std::string TextTrace::values_in_words() const {
  if (values_.text.empty()) return "";
  std::vector<std::string_view> values;
  for (const auto value : std::views::split(values_.text, '\t')) values.emplace_back(value);
  values.pop_back();
  const std::string receiver(values.front());
  const std::string arguments =
      fmt::to_string(fmt::join(values | std::views::drop(values_.has_receiver ? 1 : 0), ", "));
  if (!values_.has_receiver) return "  " + msg::text_with({.arguments = arguments}).plain();
  const Message words = arguments.empty() ? msg::text_on({.receiver = receiver})
                                          : msg::text_on_with({.receiver = receiver, .arguments = arguments});
  return "  " + words.plain();
}

void TextTrace::turn_to(traced::Id thread) {
  const traced::Id previous = std::exchange(thread_, thread);
  if (previous == thread || previous == traced::kNone) return;
  write_(fmt::format("-- {}\n", msg::text_thread({.name = printable(catalog_.thread(thread).name)}).plain()));
}

void TextTrace::remark(const traced::Remark& remark) {
  if (const auto* values = std::get_if<traced::Values>(&remark)) values_ = *values;
  if (const auto* end = std::get_if<traced::CallEnd>(&remark)) write_end(*end);
}

void TextTrace::write_end(const traced::CallEnd& end) {
  std::vector<OpenCall>& open = open_calls_.at(end.thread);
  while (open.back().event != end.event) open.pop_back();
  const uint32_t level = open.back().level;
  open.pop_back();
  if (!end.value) return;
  turn_to(end.thread);
  const auto callee = callees_.find(end.outcome);
  const Message words = callee != callees_.end() ? msg::text_returns({.method = callee->second, .value = *end.value})
                                                 : msg::text_gives({.value = *end.value});
  write_(fmt::format("{}<- {}\n", indentation(level), words.plain()));
}

void TextTrace::record(const traced::Event& event) {
  const uint32_t level = nesting_.level_of(catalog_, event);
  open_calls_.resize(catalog_.thread_count());
  if (will_end(catalog_.outcome(event.outcome))) open_calls_.at(event.thread).push_back({events_, level});
  ++events_;
  const std::string indent = indentation(level);
  std::string& line = lines_[event.outcome];
  const bool is_first = line.empty();
  const bool is_initialization = std::holds_alternative<traced::Initialization>(catalog_.outcome(event.outcome));
  if (is_initialization && detail_ != Detail::everything && explainer_.is_folded(event.outcome)) return;
  if (is_first) {
    const Headline headline = explainer_.headline(event.outcome);
    line = line_of(headline);
    // What a call site or a handle ran has no one name.
    const auto* call = std::get_if<traced::Call>(&catalog_.outcome(event.outcome));
    if (call == nullptr || call->selected != traced::kNone) callees_[event.outcome] = headline.target;
  }
  turn_to(event.thread);
  write_(fmt::format("{}{}{}\n", indent, line, values_in_words()));
  if (!is_first) return;
  const std::string notes = notes_on(event.outcome);
  for (const auto note : std::views::split(notes, '\n')) {
    if (!note.empty()) write_(fmt::format("{}| {}\n", indent, std::string_view(note)));
  }
}

}  // namespace glassjar
