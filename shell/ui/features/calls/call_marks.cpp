#include "ui/features/calls/call_marks.h"

#include <algorithm>

namespace glassjar::ui {

bool CallMarks::update(const Run& run, const SourceText& source) {
  const size_t known = expressions_.size();
  for (; sites_seen_ < run.trace.catalog().site_count(); ++sites_seen_) {
    const auto range = run.explainer.source_of(sites_seen_);
    if (range && range->file == source.path()) expressions_.push_back({source.bytes_of(*range), sites_seen_});
  }
  if (expressions_.size() == known) return false;

  // One expression can be several sites: javac copies a finally block, and a field's initialiser into each constructor.
  const auto order = [](const Mark& mark) { return std::pair(mark.range.start, ~mark.range.end); };
  std::ranges::stable_sort(expressions_, {}, order);
  expressions_.erase(std::ranges::unique(expressions_, {}, order).begin(), expressions_.end());

  const auto parts =
      own_parts(source, expressions_ | std::views::transform(&Mark::range) | std::ranges::to<std::vector>());
  marks_ = expressions_;
  for (size_t index = 0; index < parts.size(); ++index) marks_[index].range = parts[index];
  std::ranges::sort(marks_, {}, order);
  return true;
}

bool is_in_sight(const Run& run, traced::Id site) {
  if (!run.curtain().is_drawn()) return true;
  const auto first = run.explainer.index_of(run.trace).first_of(run.trace.catalog().outcomes_at(site));
  return first && *first < run.curtain().events;
}

}  // namespace glassjar::ui
