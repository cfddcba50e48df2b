#include "ui/features/threads/lanes.h"

#include <algorithm>
#include <ranges>

namespace glassjar::ui {
namespace {

using Kind = traced::ThreadChange::Kind;
using Activity = Lanes::Activity;
using traced::kNone;

constexpr size_t kRowsInText = 200;

void apply(const traced::ThreadChange& change, Lanes::Stretch& stretch) {
  switch (change.kind) {
    case Kind::holds: return stretch.held.push_back(change.lock);
    case Kind::released: std::erase(stretch.held, change.lock); return;
    case Kind::started:
    case Kind::preempted:
    case Kind::woken: stretch.activity = Activity::ready; break;
    case Kind::runs: stretch.activity = Activity::running; break;
    case Kind::awaits_lock: stretch.activity = Activity::locked_out; break;
    case Kind::ended: stretch.activity = Activity::absent; break;
    default: stretch.activity = Activity::waiting;
  }
  stretch.awaited = change.lock;
}

}  // namespace

void Lanes::update() {
  for (; changes_seen_ < trace_.thread_changes().size(); ++changes_seen_)
    take(changes_seen_, trace_.thread_changes()[changes_seen_].change);
}

uint32_t Lanes::lane_of(traced::Id thread) {
  if (thread >= lane_indices_.size()) lane_indices_.resize(thread + 1, kNone);
  if (lane_indices_[thread] == kNone) {
    lane_indices_[thread] = static_cast<uint32_t>(lanes_.size());
    lanes_.push_back({thread, {Stretch{}}});
  }
  return lane_indices_[thread];
}

void Lanes::take(uint32_t index, const traced::ThreadChange& change) {
  if (change.kind == Kind::cut_short) {
    is_cut_short_ = true;
    return;
  }
  const uint32_t lane = lane_of(change.thread);
  const auto row = static_cast<uint32_t>(rows_.size());
  std::vector<Stretch>& stretches = lanes_[lane].stretches;
  if (stretches.back().first_row != row) stretches.emplace_back(Stretch(stretches.back())).first_row = row;
  apply(change, stretches.back());

  holders_.follow(change);
  if (change.kind == Kind::awaits_lock) {
    was_awaited_.resize(std::max<size_t>(was_awaited_.size(), change.lock + 1));
    was_awaited_[change.lock] = true;
  }
  if (change.kind == Kind::runs) last_turn_row_ = row;
  if (change.kind == Kind::preempted) rows_[last_turn_row_].place = change.place;
  const bool is_about_holding = change.kind == Kind::holds || change.kind == Kind::released;
  if (change.kind == Kind::preempted || change.kind == Kind::woken || (is_about_holding && !matters(change.lock)))
    return;
  rows_.push_back({index, lane, holders_.holder_of(change.lock), change.place});
}

const Lanes::Stretch& Lanes::stretch_at(size_t lane, size_t row) const {
  return *std::prev(std::ranges::upper_bound(lanes_[lane].stretches, row, {}, &Stretch::first_row));
}

Message Lanes::sentence(size_t row) const {
  return describe_change(trace_.catalog(), change_in(row).change, rows_[row].holder);
}

std::pair<size_t, size_t> Lanes::events_in(size_t row) const {
  const size_t first = change_in(row).events_before;
  if (row + 1 < rows_.size()) return {first, change_in(row + 1).events_before};
  return {first, is_cut_short_ ? trace_.thread_changes().back().events_before : trace_.events().size()};
}

size_t Lanes::row_of(size_t event) const {
  const auto events_before = [&](const Row& row) { return trace_.thread_changes()[row.change].events_before; };
  return std::max<size_t>(std::ranges::upper_bound(rows_, event, {}, events_before) - rows_.begin(), 1) - 1;
}

bool Lanes::matters(traced::Id lock) const {
  return trace_.catalog().lock(lock).is_programs || (lock < was_awaited_.size() && was_awaited_[lock]);
}

std::string Lanes::text() const {
  std::string text;
  for (const traced::Deadlock& deadlock : trace_.deadlocks() | std::views::take(kRowsInText)) {
    for (const Message& sentence : describe_deadlock(trace_.catalog(), deadlock)) text += sentence.plain() + '\n';
    text += '\n';
  }
  for (size_t row = rows_.size() - std::min(rows_.size(), kRowsInText); row < rows_.size(); ++row)
    text += sentence(row).plain() + '\n';
  return text;
}

}  // namespace glassjar::ui
