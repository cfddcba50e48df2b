#include "runtime/threads/monitors.h"

#include <algorithm>
#include <ranges>

#include "runtime/threads/scheduler.h"

namespace glassjar {
namespace {

Failed not_owner() { return raise("java/lang/IllegalMonitorStateException", "current thread is not owner"); }

}  // namespace

bool Monitors::holds(const Thread& thread, Ref object) {
  return std::ranges::contains(thread.locks | std::views::reverse, object, &HeldLock::object);
}

void Monitors::set_bit(Ref object, uint32_t bit, bool value) {
  heap_.set(object, kMarkOffset, (heap_.get<uint32_t>(object, kMarkOffset) & ~bit) | (value ? bit : 0));
}

Monitors::QueueTable::iterator Monitors::find(Ref object) {
  if ((heap_.get<uint32_t>(object, kMarkOffset) & kContendedBit) == 0) return queues_.end();
  const auto [first, last] = queues_.equal_range(heap_.identity_hash(object));
  return std::find_if(first, last, [&](const auto& entry) { return heap_.cells()[entry.second.object] == object; });
}

Monitors::Queues& Monitors::queues_of(Ref object) {
  if (const auto found = find(object); found != queues_.end()) return found->second;
  set_bit(object, kContendedBit, true);
  const Cell cell = heap_.cells().add(object, Cells::Hold::strong);
  return queues_.emplace(heap_.identity_hash(object), Queues{cell, {}, {}})->second;
}

Result<> Monitors::acquire(Thread& thread, Ref object, Pause pause) {
  if ((heap_.get<uint32_t>(object, kMarkOffset) & kLockedBit) != 0) {
    // A thread that was woken and lost the race keeps its place.
    thread.lost_race = thread.pause == pause;
    std::deque<Thread*>& entrants = queues_of(object).entrants;
    entrants.insert(thread.lost_race ? entrants.begin() : entrants.end(), &thread);
    thread.awaited_object = object;
    return scheduler_.block(thread, pause);
  }
  set_bit(object, kLockedBit, true);
  thread.pause = Pause::none;
  thread.awaited_object = {};
  thread.lost_race = false;
  return {};
}

void Monitors::release(Ref object) {
  set_bit(object, kLockedBit, false);
  const auto found = find(object);
  if (found == queues_.end()) return;
  Queues& queues = found->second;
  if (!queues.entrants.empty()) {
    Thread& next = *queues.entrants.front();
    queues.entrants.pop_front();
    scheduler_.wake(next);
    // Otherwise a thread that locks in a loop could keep it out for ever.
    if (next.lost_race && !next.is_housekeeper) scheduler_.give_way();
  }
  if (queues.entrants.empty() && queues.waiters.empty()) {
    heap_.cells().remove(queues.object);
    queues_.erase(found);
    set_bit(object, kContendedBit, false);
  }
}

Result<> Monitors::enter(Thread& thread, Ref object) {
  const bool is_reentry = (heap_.get<uint32_t>(object, kMarkOffset) & kLockedBit) != 0 && holds(thread, object);
  if (!is_reentry) TRY(acquire(thread, object, Pause::monitor));
  thread.locks.push_back({object, thread.stack.depth(), is_reentry});
  return {};
}

void Monitors::drop_lock(Thread& thread, size_t index) {
  const HeldLock lock = thread.locks[index];
  thread.locks.erase(thread.locks.begin() + static_cast<ptrdiff_t>(index));
  if (!lock.is_reentry) release(lock.object);
}

Result<> Monitors::exit(Thread& thread, Ref object) {
  for (size_t index = thread.locks.size(); index-- > 0 && thread.locks[index].depth == thread.stack.depth();) {
    if (thread.locks[index].object != object) continue;
    drop_lock(thread, index);
    return {};
  }
  return raise("java/lang/IllegalMonitorStateException");
}

uint32_t Monitors::exit_all(Thread& thread) {
  uint32_t count = 0;
  for (; !thread.locks.empty() && thread.locks.back().depth == thread.stack.depth(); ++count) {
    drop_lock(thread, thread.locks.size() - 1);
  }
  return count;
}

Result<> Monitors::wait(Thread& thread, Ref object, std::optional<int64_t> nanos) {
  if (thread.pause == Pause::none) {
    if (!holds(thread, object)) return not_owner();
    queues_of(object).waiters.push_back(&thread);
    thread.awaited_object = object;
    thread.was_notified = false;
    release(object);
    return scheduler_.block(thread, Pause::wait, nanos);
  }
  if (thread.pause == Pause::wait) std::erase(queues_of(object).waiters, &thread);
  return acquire(thread, object, Pause::reentry);
}

Result<> Monitors::notify(Thread& thread, Ref object, size_t count) {
  if (!holds(thread, object)) return not_owner();
  const auto found = find(object);
  if (found == queues_.end()) return {};
  Queues& queues = found->second;
  while (count > 0 && !queues.waiters.empty()) {
    Thread& waiter = *queues.waiters.front();
    queues.waiters.pop_front();
    if (waiter.is_runnable) continue;  // its time ran out, or it was interrupted
    waiter.was_notified = true;
    scheduler_.keep_blocked(waiter, Pause::reentry);
    queues.entrants.push_back(&waiter);
    --count;
  }
  return {};
}

}  // namespace glassjar
