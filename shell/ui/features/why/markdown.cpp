#include "ui/features/why/markdown.h"

#include <algorithm>
#include <utility>

#include "explain/labels.h"
#include "messages/why.h"
#include "trace/records/spelling.h"
#include "ui/features/calls/site_table.h"

namespace glassjar::ui {
namespace {

// Nothing can be escaped inside a code span, so it is fenced by more backticks than it holds in a row.
std::string as_code(std::string_view raw) {
  const std::string text = printable(raw);
  if (text.empty()) return "";
  size_t longest = 0;
  size_t run = 0;
  for (const char letter : text) longest = std::max(longest, run = letter == '`' ? run + 1 : 0);
  const bool needs_padding = longest > 0 || (text.starts_with(' ') && text.ends_with(' '));
  return fmt::format("{0}{1}{2}{1}{0}", std::string(longest + 1, '`'), needs_padding ? " " : "", text);
}

std::string as_text(std::string_view raw) {
  constexpr std::string_view kMeaningful = "\\`*_[]<>|&~#$@";
  std::string text;
  for (const char letter : printable(raw)) {
    if (kMeaningful.contains(letter)) text += '\\';
    text += letter;
  }
  return text;
}

std::string as_line(const Sentence& sentence) {
  std::string line;
  std::string pending;  // the fences of two spans side by side would run together
  for (const auto& [text, is_code] : sentence.spans()) {
    if (is_code) {
      pending += text;
    } else {
      line += as_code(std::exchange(pending, "")) + as_text(text);
    }
  }
  return line + as_code(pending);
}

std::string in_bold(const Message& words) { return "**" + as_line(words) + "**"; }

std::string item_for(const HierarchyLevel& level) {
  Message type = level.is_interface ? msg::why_interface({code(level.label)}) : msg::why_class({code(level.label)});
  if (level.is_declared_type) type = msg::why_declared_type({type});
  if (level.is_receiver) type = msg::why_actual_class({type});
  std::string text = fmt::format("  - {}\n", as_line(type));
  for (const auto& [label, resolved, selected, is_overload] : level.members) {
    text += fmt::format("    - {}{}{}\n", as_code(label), resolved ? " " + in_bold(msg::why_resolved()) : "",
                        selected ? " " + in_bold(msg::why_selected()) : "");
  }
  return text;
}

std::string item_for(const HandleNode& node, size_t indent) {
  const std::string role = node.role.empty() ? "" : as_text(role_in_words(node.role).plain()) + ": ";
  std::string text = fmt::format("{:{}}- {}{} {}{}\n", "", indent, role, as_code(node.label), as_code(node.type),
                                 node.course == Course::ran ? " " + in_bold(msg::why_ran()) : "");
  for (const HandleNode& part : node.parts) text += item_for(part, indent + 2);
  return text;
}

std::string heading(const Message& words) { return fmt::format("- {}\n", as_line(words)); }

std::string items_of(const Step& step) {
  std::string text;
  for (const Candidate& candidate : step.candidates) {
    if (candidate.folded) continue;
    const bool is_open = candidate.verdict == Verdict::unknown || candidate.verdict == Verdict::ambiguous;
    text += fmt::format("- {} {}: {}\n",
                        candidate.verdict == Verdict::chosen ? "✓"
                        : is_open                            ? "?"
                                                             : "✗",
                        as_code(candidate.label), as_line(candidate.reason));
  }
  for (const auto& [name, value] : step.facts) text += fmt::format("- {}: {}\n", as_text(name.plain()), as_line(value));
  if (!step.hierarchy.empty()) text += heading(msg::why_hierarchy());
  for (const HierarchyLevel& level : step.hierarchy) text += item_for(level);
  if (step.handle) text += heading(msg::why_handle_heading()) + item_for(*step.handle, 2);
  if (!step.receivers.empty()) text += heading(msg::why_receivers_heading());
  for (const auto& [label, calls] : step.receivers) {
    text += fmt::format("  - {}: {}\n", as_code(label), as_line(count_of_calls(calls)));
  }
  return text;
}

}  // namespace

std::string to_markdown(const Explanation& explanation) {
  std::string text = explanation.call.empty() ? "" : as_code(explanation.call) + "\n\n";
  text += as_line(explanation.summary);
  for (const Message& sentence : explanation.also) text += ' ' + as_line(sentence);
  text += '\n';
  for (const Trap& trap : explanation.traps)
    text += fmt::format("\n> {} {}\n", in_bold(msg::why_watch_out()), as_line(trap.text));
  size_t number = 0;
  for (const Step& step : explanation.steps) {
    ++number;
    if (step.folded) continue;
    text += fmt::format("\n### {}. {} ({})\n", number, as_text(step.title.plain()), as_text(step.rule));
    if (!step.sentences.empty()) text += '\n';
    for (const Message& sentence : step.sentences) {
      text += as_line(sentence) + (&sentence == &step.sentences.back() ? '\n' : ' ');
    }
    if (const std::string items = items_of(step); !items.empty()) text += '\n' + items;
  }
  return text;
}

}  // namespace glassjar::ui
