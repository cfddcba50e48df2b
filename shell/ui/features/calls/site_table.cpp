#include "ui/features/calls/site_table.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "messages/calls.h"
#include "messages/lists.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

constexpr size_t kMostNamed = 8;

std::string receivers_at(const Run& run, traced::Id site) {
  std::vector<ReceiverCount> seen = run.trace.receivers(site);
  std::erase_if(seen, [](const ReceiverCount& each) { return each.receiver == traced::kNone; });
  if (seen.empty()) return msg::calls_only_null().plain();
  std::ranges::stable_sort(seen, std::greater(), &ReceiverCount::calls);
  double all = 0;
  for (const ReceiverCount& each : seen) all += static_cast<double>(each.calls);

  Message receivers;
  for (const auto& [receiver, calls] : seen | std::views::take(kMostNamed)) {
    std::string item = run.explainer.name_of_class(receiver).marked();
    const double share = 100 * static_cast<double>(calls) / all;
    if (seen.size() > 1) item += share < 1 ? " <1%" : share > 99 ? " >99%" : fmt::format(" {:.0f}%", share);
    receivers = receivers.empty() ? Message(Sentence(item)) : msg::list_middle({.items = receivers, .next = item});
  }
  if (seen.size() > kMostNamed)
    receivers = msg::calls_more_receivers({.receivers = receivers, .count = seen.size() - kMostNamed});
  return msg::calls_receivers({.morphism = morphism(seen.size()), .receivers = receivers}).plain();
}

// The caller's class, and what follows its name: ":10", or without line numbers ".main".
std::pair<std::string, std::string> place_of(const Catalog& catalog, const traced::Site& site) {
  const traced::Method& caller = catalog.method(site.caller);
  return {short_class_name(catalog, caller.owner),
          site.line >= 0 ? fmt::format(":{}", site.line) : "." + printable(caller.name)};
}

}  // namespace

Message morphism(size_t receiver_classes) {
  if (receiver_classes <= 1) return msg::calls_monomorphic();
  return receiver_classes == 2 ? msg::calls_bimorphic() : msg::calls_megamorphic();
}

Message count_of_calls(uint64_t calls) {
  return msg::calls_count({.number = fmt::format("{}", fmt::group_digits(calls)), .count = calls});
}

SiteTable::SiteTable(const Run& run, Order order) : run_(&run) {
  const Catalog& catalog = run.trace.catalog();
  for (traced::Id site = 0; site < catalog.site_count(); ++site) {
    auto calls = catalog.outcomes_at(site) | std::views::filter([&](traced::Id outcome) {
                   return std::holds_alternative<traced::Call>(catalog.outcome(outcome));
                 });
    if (calls.empty()) continue;
    Row& row = rows_.emplace_back(site, 0);
    for (const traced::Id outcome : calls) row.calls += run.trace.count(outcome);
    const std::string text = run.calls.is_searching() ? describe(rows_.size() - 1) : "";
    if (std::ranges::none_of(calls, [&](traced::Id outcome) { return run.calls.shows(outcome, text); }))
      rows_.pop_back();
  }
  if (order == Order::most_calls) std::ranges::stable_sort(rows_, std::greater(), &Row::calls);
}

std::optional<size_t> SiteTable::row_of(traced::Id site) const {
  const auto found = std::ranges::find(rows_, site, &Row::site);
  return found == rows_.end() ? std::nullopt : std::optional<size_t>(found - rows_.begin());
}

// The last outcome is a call: a link comes before its site's calls.
const std::string& SiteTable::call(size_t row) {
  return run_->calls.headline(run_->trace.catalog().outcomes_at(site(row)).back()).call;
}

const std::string& SiteTable::summary(size_t row) {
  std::string& text = rows_[row].summary;
  if (!text.empty()) return text;
  const Catalog& catalog = run_->trace.catalog();
  const traced::Binding binding = catalog.site(site(row)).binding;
  if (binding == traced::Binding::dynamic) return text = receivers_at(*run_, site(row));
  const Headline& line = run_->calls.headline(catalog.outcomes_at(site(row)).back());
  return text = binding == traced::Binding::static_binding && !line.failed ? line.reason : line.target;
}

std::string SiteTable::last_decision(size_t row) const {
  const auto decisions = run_->trace.catalog().decisions_at(site(row));
  return decisions.empty() ? "" : run_->explainer.tell(decisions.back()).brief.plain();
}

std::string SiteTable::describe(size_t row) {
  const Catalog& catalog = run_->trace.catalog();
  const auto [owner, within] = place_of(catalog, catalog.site(site(row)));
  const std::string decision = last_decision(row);
  const Message text = msg::calls_site({.call = code(call(row)),
                                        .place = code(owner + within),
                                        .calls = count_of_calls(rows_[row].calls),
                                        .summary = summary(row)});
  return (decision.empty() ? text : msg::calls_site_decided({.site = text, .decision = decision})).plain();
}

void SiteTable::add_row(Diagram& diagram, size_t row) {
  constexpr float kGap = 8;
  constexpr auto kRight = Diagram::Align::right;
  const Catalog& catalog = run_->trace.catalog();
  const traced::Site& record = catalog.site(site(row));
  const float width = diagram.width;

  float y = diagram.height + 14;
  float right =
      width - kGap -
      diagram.write({Face::plain, Paint::text, kRight}, {width, y}, count_of_calls(rows_[row].calls).plain(), width);
  const auto [owner, within] = place_of(catalog, record);
  right -= diagram.write({Face::plain, Paint::muted, kRight}, {right, y}, within, width / 5);
  const float spare = right - kGap - diagram.ruler.width(Face::code, call(row));
  right -= kGap + diagram.write({Face::plain, Paint::muted, kRight}, {right, y}, owner, std::max(spare, width / 5));
  diagram.write({Face::code}, {0, y}, call(row), right);

  y += Diagram::kLineHeight;
  const Tag tag = tag_of(record.binding);
  const float left = kGap + diagram.write({Face::plain, paint_of(tag)}, {0, y}, label_of(tag), width);
  right = width;
  if (const std::string decision = last_decision(row); !decision.empty()) {
    const float unused = width - left - kGap - diagram.ruler.width(Face::plain, summary(row));
    right -= kGap + diagram.write({Face::strong, Paint::text, kRight}, {width, y}, decision,
                                  std::max(unused, (width - left) / 2));
  }
  diagram.write({Face::plain, tag == Tag::dynamic ? Paint::text : Paint::muted}, {left, y}, summary(row), right - left);
  diagram.height += kRowHeight;
  diagram.add(Diagram::Box{0, diagram.height - 1, width, 1, Paint::line, 0.6F});
}

}  // namespace glassjar::ui
