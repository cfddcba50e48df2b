#include "ui/features/calls/call_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "explain/labels.h"
#include "ui/features/run/words.h"

namespace glassjar::ui {
namespace {

Tag tag_of(const Catalog& catalog, const traced::Outcome& outcome) {
  if (const auto* call = std::get_if<traced::Call>(&outcome)) return ui::tag_of(catalog.site(call->site).binding);
  if (std::holds_alternative<traced::Callback>(outcome)) return Tag::callback;
  if (std::holds_alternative<traced::Initialization>(outcome)) return Tag::initialize;
  if (std::holds_alternative<traced::FieldUse>(outcome)) return Tag::field;
  if (std::holds_alternative<traced::FailedInstruction>(outcome)) return Tag::failure;
  if (std::holds_alternative<traced::Throw>(outcome)) return Tag::thrown;
  return std::holds_alternative<traced::Link>(outcome) ? Tag::link : Tag::retarget;
}

std::string in_lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
  return text;
}

}  // namespace

std::string label_of(Tag tag) { return tag_in_words(name_of(tag)).plain(); }

void CallList::update() {
  const Catalog& catalog = trace_.catalog();
  for (auto id = static_cast<traced::Id>(outcomes_.size()); id < catalog.outcome_count(); ++id) {
    outcomes_.push_back({tag_of(catalog, catalog.outcome(id)), explainer_.is_folded(id)});
    passes_.push_back(passes(id));
    tags_seen_.set(static_cast<size_t>(tag(id)));
  }
  for (; classes_seen_ < catalog.class_count(); ++classes_seen_) {
    const traced::Class& type = catalog.class_at(classes_seen_);
    has_untraced_classes_ |= type.in_program && !type.is_traced && !type.name.starts_with('[');
  }
  nest_events();
  count_events();
  add_rows();
  explainer_.index_of(trace_);  // a little at a time, rather than all at the first selection
}

void CallList::nest_events() {
  const auto& events = trace_.events();
  bool has_unfolded = false;
  for (size_t index = levels_.size(); index < events.size(); ++index) {
    levels_.push_back(nesting_.level_of(trace_.catalog(), events[index]));
    // A call with rows beneath it stays in sight.
    if (index > 0 && levels_[index] > levels_[index - 1] && events[index].thread == events[index - 1].thread)
      has_unfolded |= std::exchange(outcomes_[events[index - 1].outcome].folded, false);
  }
  if (has_unfolded) filter_again();
}

void CallList::count_events() {
  counts_ = {};
  folded_count_ = 0;
  for (traced::Id id = 0; id < outcomes_.size(); ++id) {
    const bool is_out_of_sight = outcomes_[id].folded && !filter_.shows_folded;
    if (!is_out_of_sight) counts_[static_cast<size_t>(tag(id))] += trace_.count(id);
    if (outcomes_[id].folded) folded_count_ += trace_.count(id);
  }
}

void CallList::set_filter(const CallFilter& filter) {
  if (filter == filter_) return;
  const bool unfolds = filter.shows_folded != filter_.shows_folded;
  filter_ = filter;
  if (unfolds) count_events();
  wanted_words_ = split_words(in_lower_case(filter.text));
  filter_again();
}

void CallList::filter_again() {
  const std::vector<uint8_t> before = passes_;
  for (traced::Id id = 0; id < outcomes_.size(); ++id) passes_[id] = passes(id);
  if (passes_ == before) return;
  ++revision_;
  rows_.clear();
  events_seen_ = 0;
  add_rows();
}

size_t CallList::row_from(size_t event) const { return std::ranges::lower_bound(rows_, event) - rows_.begin(); }

const Headline& CallList::headline(traced::Id outcome) const {
  std::optional<Headline>& headline = outcomes_[outcome].headline;
  if (!headline) headline = explainer_.headline(outcome);
  return *headline;
}

bool CallList::shows(traced::Id outcome, const std::string& text) const { return passes(outcome, in_lower_case(text)); }

bool CallList::passes(traced::Id outcome, std::string_view more_text) const {
  if (filter_.hidden[static_cast<size_t>(tag(outcome))]) return false;
  // A search finds what is folded too.
  if (wanted_words_.empty()) return filter_.shows_folded || !outcomes_[outcome].folded;
  const Outcome& known = outcomes_[outcome];
  if (known.text.empty()) {
    const Headline& line = headline(outcome);
    known.text = in_lower_case(fmt::format("{} {}\n{}", label_of(known.tag), line.call, line.target));
  }
  return std::ranges::all_of(
      wanted_words_, [&](const std::string& word) { return known.text.contains(word) || more_text.contains(word); });
}

void CallList::add_rows() {
  const auto& events = trace_.events();
  size_t kept = rows_.size();
  rows_.resize(kept + events.size() - events_seen_);
  // Without a branch, which a filter that keeps every other event would make slow.
  std::ranges::for_each(events.begin() + events_seen_, events.end(),
                        [&, index = events_seen_](const auto& event) mutable {
                          rows_[kept] = index++;
                          kept += passes_[event.outcome];
                        });
  rows_.resize(kept);
  events_seen_ = static_cast<uint32_t>(events.size());
}

}  // namespace glassjar::ui
