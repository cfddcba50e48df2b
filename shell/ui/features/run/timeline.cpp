#include "ui/features/run/timeline.h"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "explain/nesting.h"
#include "trace/records/wire.h"

namespace glassjar::ui {

std::expected<void, std::string> Timeline::take(const worker::Report& report) {
  auto decoded = decode_trace(report.trace, trace_);
  take_values(report.notes.values);
  take_results(report.notes.results);
  if (!trace_.is_truncated() || nesting_.size() < trace_.events().size())
    interruptions_.append_range(report.notes.interruptions);
  take_output(report);
  nest_events_before(trace_.events().size());
  // For what is typed before the next report.
  console_.set_origin({trace_.is_truncated() ? kNone : static_cast<uint32_t>(nesting_.size())});
  return decoded;
}

void Timeline::take_values(std::string_view values) {
  const size_t start = values_.size();
  values_ += values;
  for (size_t end = values_.find('\n', start); end != std::string::npos; end = values_.find('\n', end + 1))
    value_ends_.push_back(static_cast<uint32_t>(end));
}

void Timeline::take_results(std::string_view results) {
  for (const auto line : std::views::split(results, '\n')) {
    uint32_t event = 0;
    const char* end = line.data() + line.size();
    const char* tab = std::from_chars(line.data(), end, event).ptr;
    if (tab != end) results_.emplace(event, std::string(tab + 1, end));
  }
}

std::optional<std::string_view> Timeline::result_of(size_t event) const {
  const auto found = results_.find(static_cast<uint32_t>(event));
  return found == results_.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

void Timeline::take_output(const worker::Report& report) {
  if (report.output_dropped) console_.drop_all();
  auto mark = report.marks.begin();
  size_t offset = 0;
  for (const worker::Output& output : report.output) {
    for (std::string_view rest = output.bytes; !rest.empty();) {
      for (; mark != report.marks.end() && mark->offset <= offset; ++mark) {
        const bool is_kept = mark->position.events <= trace_.events().size();
        console_.set_origin(is_kept ? Console::Origin{mark->position.events, call_at(mark->position)}
                                    : Console::Origin{kNone});
      }
      const std::string_view part = mark == report.marks.end() ? rest : rest.substr(0, mark->offset - offset);
      console_.append(output.stream == Stream::out ? Console::Voice::out : Console::Voice::err, part);
      rest.remove_prefix(part.size());
      offset += part.size();
    }
  }
}

void Timeline::nest_events_before(size_t end) {
  for (auto index = static_cast<uint32_t>(nesting_.size()); index < end; ++index) {
    const traced::Event& event = trace_.events()[index];
    const traced::Outcome& outcome = trace_.catalog().outcome(event.outcome);
    const bool interrupts = !interruptions_.empty() && interruptions_.front() == index;
    if (interrupts) interruptions_.pop_front();
    const bool is_within = std::holds_alternative<traced::Callback>(outcome) ? !interrupts : is_within_call(outcome);
    const uint32_t level = (2 * event.depth) + (is_within ? 1 : 0);
    std::vector<Open>& open = close_from(event.thread, level);
    nesting_.push_back({.caller = open.empty() ? kNone : open.back().event});
    // An initialiser has a callback of its own, so nothing runs within the event that announces it, or within a throw.
    if (std::holds_alternative<traced::Initialization>(outcome) || std::holds_alternative<traced::Throw>(outcome)) {
      nesting_.back().end = index + 1;
    } else {
      open.push_back({index, level});
    }
  }
}

std::vector<Timeline::Open>& Timeline::close_from(traced::Id thread, uint32_t level) {
  if (thread >= open_.size()) open_.resize(thread + 1);
  std::vector<Open>& open = open_[thread];
  for (; !open.empty() && open.back().level >= level; open.pop_back())
    nesting_[open.back().event].end = static_cast<uint32_t>(nesting_.size());
  return open;
}

uint32_t Timeline::call_at(const TracePosition& position) {
  nest_events_before(position.events);
  if (position.thread == traced::kNone) return kNone;
  const std::vector<Open>& open = close_from(position.thread, (2 * position.depth) + 1);
  return open.empty() ? kNone : open.back().event;
}

std::optional<size_t> Timeline::caller_of(size_t event) const {
  const uint32_t caller = nesting_[event].caller;
  return caller == kNone ? std::nullopt : std::optional<size_t>(caller);
}

Timeline::When Timeline::when_printed(const Console::Origin& origin, size_t event) const {
  if (origin.events_before <= event) return When::before;
  const bool is_own = origin.call >= event && origin.call < nesting_[event].end &&
                      trace_.events()[origin.call].thread == trace_.events()[event].thread;
  return is_own ? When::during : When::after;
}

std::vector<std::string_view> Timeline::values_of(size_t event) const {
  std::vector<std::string_view> values;
  for (size_t start = event == 0 ? 0 : value_ends_[event - 1] + 1; start < value_ends_[event];) {
    values.push_back(std::string_view(values_).substr(start, values_.find('\t', start) - start));
    start += values.back().size() + 1;
  }
  return values;
}

}  // namespace glassjar::ui
