#include "ui/model/call_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "ui/model/words.h"

namespace glassjar::ui {
namespace {

Tag tag_of(const Catalog& catalog, const traced::Outcome& outcome) {
  if (const auto* call = std::get_if<traced::Call>(&outcome)) return ui::tag_of(catalog.site(call->site).binding);
  if (std::holds_alternative<traced::Callback>(outcome)) return Tag::callback;
  return std::holds_alternative<traced::Link>(outcome) ? Tag::link : Tag::retarget;
}

bool contains_in_any_case(std::string_view text, std::string_view word) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  return word.empty() || !std::ranges::search(text, word, {}, lower, lower).empty();
}

}  // namespace

void CallList::update() {
  const Catalog& catalog = trace_.catalog();
  for (auto id = static_cast<traced::Id>(outcomes_.size()); id < catalog.outcome_count(); ++id) {
    outcomes_.push_back({tag_of(catalog, catalog.outcome(id))});
    outcomes_.back().passes = passes(id);
  }
  counts_ = {};
  for (traced::Id id = 0; id < outcomes_.size(); ++id) counts_[static_cast<size_t>(tag(id))] += trace_.count(id);
  add_rows();
}

bool CallList::set_filter(const CallFilter& filter) {
  if (filter == filter_) return false;
  filter_ = filter;
  wanted_words_ = split_words(filter.text);
  for (traced::Id id = 0; id < outcomes_.size(); ++id) outcomes_[id].passes = passes(id);
  rows_.clear();
  events_seen_ = 0;
  add_rows();
  return true;
}

size_t CallList::row_from(size_t event) const { return std::ranges::lower_bound(rows_, event) - rows_.begin(); }

const Headline& CallList::headline(traced::Id outcome) {
  std::optional<Headline>& headline = outcomes_[outcome].headline;
  if (!headline) headline = explainer_.headline(outcome);
  return *headline;
}

bool CallList::passes(traced::Id outcome) {
  if (filter_.hidden[static_cast<size_t>(tag(outcome))]) return false;
  if (wanted_words_.empty()) return true;
  const Headline& line = headline(outcome);
  const std::string text = fmt::format("{} {} {}", line.tag, line.call, line.target);
  return std::ranges::all_of(wanted_words_, [&](const std::string& word) { return contains_in_any_case(text, word); });
}

void CallList::add_rows() {
  const auto& events = trace_.events();
  for (auto event = events.begin() + events_seen_; event != events.end(); ++event, ++events_seen_) {
    if (outcomes_[event->outcome].passes) rows_.push_back(events_seen_);
  }
}

}  // namespace glassjar::ui
