#include "explain/run_time/threads.h"

#include "messages/threads.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using Kind = traced::ThreadChange::Kind;
using traced::kNone;

std::string thread_name(const Catalog& catalog, traced::Id thread) {
  return code(printable(catalog.thread(thread).name));
}

}  // namespace

void LockHolders::follow(const traced::ThreadChange& change) {
  if (change.kind != Kind::holds && change.kind != Kind::released) return;
  if (change.lock >= holders_.size()) holders_.resize(change.lock + 1, kNone);
  if (change.kind == Kind::holds) holders_[change.lock] = change.thread;
  if (change.kind == Kind::released && holders_[change.lock] == change.thread) holders_[change.lock] = kNone;
}

traced::Id LockHolders::holder_of(traced::Id lock) const { return lock < holders_.size() ? holders_[lock] : kNone; }

Message describe_change(const Catalog& catalog, const traced::ThreadChange& change, traced::Id holder) {
  const std::string thread = thread_name(catalog, change.thread);
  const std::string other = change.other != kNone ? thread_name(catalog, change.other) : "";
  const std::string lock = change.lock != kNone ? code(catalog.lock(change.lock).name) : "";
  switch (change.kind) {
    case Kind::started: return msg::thread_started({.other = other, .thread = thread});
    case Kind::runs: return msg::thread_runs({.thread = thread});
    case Kind::awaits_lock:
      if (holder == kNone || holder == change.thread) return msg::thread_awaits_lock({.thread = thread, .lock = lock});
      return msg::thread_awaits_holder({.thread = thread, .lock = lock, .holder = thread_name(catalog, holder)});
    case Kind::awaits_signal: return msg::thread_awaits_signal({.thread = thread, .lock = lock});
    case Kind::joins: return msg::thread_joins({.thread = thread, .other = other});
    case Kind::awaits_class: return msg::thread_awaits_class({.thread = thread, .other = other});
    case Kind::sleeps: return msg::thread_sleeps({.thread = thread});
    case Kind::parks: return msg::thread_parks({.thread = thread});
    case Kind::reads: return msg::thread_reads({.thread = thread});
    case Kind::ended: return msg::thread_ended({.thread = thread});
    case Kind::holds: return msg::thread_holds({.thread = thread, .lock = lock});
    case Kind::released: return msg::thread_released({.thread = thread, .lock = lock});
    case Kind::preempted:
    case Kind::woken:
    case Kind::cut_short: return {};
  }
  std::unreachable();
}

std::vector<Message> describe_deadlock(const Catalog& catalog, const traced::Deadlock& deadlock) {
  std::vector<Message> sentences{msg::thread_deadlock()};
  for (size_t index = 0; index < deadlock.cycle.size(); ++index) {
    const auto& [thread, lock, place] = deadlock.cycle[index];
    const traced::Id holder = deadlock.cycle[(index + 1) % deadlock.cycle.size()].thread;
    sentences.push_back(describe_change(catalog, {Kind::awaits_lock, thread, lock}, holder));
  }
  return sentences;
}

}  // namespace glassjar
