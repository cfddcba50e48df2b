#include "explain/run_time/history.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "explain/run_time/handle_path.h"
#include "explain/run_time/handles.h"
#include "messages/call_sites.h"
#include "messages/callbacks.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

constexpr size_t kMaxListed = 12;
// Keeps the explanation of a long call quick.
constexpr size_t kMaxCallbacksRead = 10'000;

class History {
 public:
  History(const Names& names, const StoredTrace& trace, const EventIndex& places, size_t index,
          Explanation& explanation)
      : names_(names),
        places_(places),
        catalog_(trace.catalog()),
        events_(trace.events()),
        index_(index),
        explanation_(explanation) {}

  void add() {
    const traced::Id site = catalog_.site_of(events_[index_].outcome);
    if (site != traced::kNone) {
      add_first_run(site);
      add_receivers(site);
    }
    const traced::Id call_site = call_site_used(site);
    if (call_site != traced::kNone) add_retargets(call_site);
    if (const auto* call = at<traced::Call>(index_)) {
      add_methods_reached(*call, call_site);
      add_failed_bridge(*call);
    }
    add_bootstrap_calls(site, call_site);
  }

 private:
  template <typename Kind>
  [[nodiscard]] const Kind* at(size_t index) const {
    return std::get_if<Kind>(&catalog_.outcome(events_[index].outcome));
  }

  [[nodiscard]] Step* step(Stage stage) const {
    const auto found = std::ranges::find(explanation_.steps, stage, &Step::stage);
    return found == explanation_.steps.end() ? nullptr : &*found;
  }

  [[nodiscard]] traced::Id call_site_used(traced::Id site) const {
    if (const auto* retarget = at<traced::Retarget>(index_)) return retarget->call_site;
    if (site == traced::kNone) return traced::kNone;
    if (const traced::Link* link = link_of(catalog_, site)) return link->call_site;
    const auto* call = at<traced::Call>(index_);
    const traced::Handle* invoker = call->target ? call_site_in(*call->target) : nullptr;
    return invoker != nullptr && call->call_site == traced::kNone ? invoker->call_site : call->call_site;
  }

  void add_first_run(traced::Id site) const {
    Step* link = step(Stage::link_time);
    if (link == nullptr) return;
    const size_t index = places_.first_of(catalog_.outcomes_at(site)).value_or(index_);
    link->facts.push_back({msg::fact_first_run(),
                           index >= index_ ? msg::history_this_call() : msg::history_event({.number = index + 1})});
  }

  void add_receivers(traced::Id site) const {
    Step* run = step(Stage::run_time);
    if (run == nullptr || catalog_.site(site).binding != traced::Binding::dynamic) return;
    std::map<traced::Id, size_t> rows;
    for (const traced::Id outcome : catalog_.outcomes_at(site)) {
      const auto* call = std::get_if<traced::Call>(&catalog_.outcome(outcome));
      const size_t calls = up_to(places_.events_of(outcome), index_).size();
      if (call == nullptr || calls == 0) continue;
      const auto [row, is_new] = rows.try_emplace(call->receiver, run->receivers.size());
      if (is_new) {
        run->receivers.push_back({call->receiver == traced::kNone ? "null" : names_.of_class(call->receiver).plain()});
      }
      run->receivers[row->second].calls += calls;
    }
  }

  // A call into the library, a handle, reflection or a proxy comes back to the program at the same depth.
  [[nodiscard]] std::vector<const traced::Callback*> callbacks_within() const {
    const traced::Event& event = events_[index_];
    std::vector<const traced::Callback*> callbacks;
    for (size_t later = index_ + 1; later < events_.size() && callbacks.size() < kMaxCallbacksRead; ++later) {
      if (events_[later].depth > event.depth || events_[later].thread != event.thread) continue;
      if (events_[later].depth < event.depth || at<traced::Call>(later) != nullptr) break;
      if (const auto* callback = at<traced::Callback>(later); callback != nullptr && callback->is_within_call)
        callbacks.push_back(callback);
    }
    return callbacks;
  }

  [[nodiscard]] std::vector<Message> names_of_distinct(const std::vector<traced::Id>& methods) const {
    std::vector<traced::Id> seen;
    std::vector<Message> names;
    for (const traced::Id method : methods) {
      if (std::ranges::contains(seen, method)) continue;
      seen.push_back(method);
      names.push_back(names_.of_method(method));
    }
    return shortened(std::move(names), kMaxListed);
  }

  // The tree as it stood at this call; null if the call goes through no handle.
  [[nodiscard]] const traced::Handle* handle_invoked(const traced::Call& call, traced::Id call_site) const {
    if (call.target) return call.call_site == traced::kNone ? &*call.target : nullptr;
    const traced::Link* link = link_of(catalog_, call.site);
    if (link == nullptr) return nullptr;
    const auto changes = up_to(places_.retargets_of(call_site), index_);
    return changes.empty() ? &link->target : &at<traced::Retarget>(changes.back())->target;
  }

  void add_methods_reached(const traced::Call& call, traced::Id call_site) const {
    std::vector<traced::Id> reached;
    std::vector<traced::Id> by_handle;
    for (const traced::Callback* callback : callbacks_within()) {
      reached.push_back(callback->selected);
      if (callback->via == traced::Via::handle) by_handle.push_back(callback->selected);
    }
    if (reached.empty()) return;
    const traced::Handle* handle = handle_invoked(call, call_site);
    Step* invoke = step(Stage::invoke);
    if (handle == nullptr || invoke == nullptr || by_handle.empty()) {
      return explanation_.also.push_back(msg::history_went_on({.methods = names_of_distinct(reached)}));
    }
    const Message branch = msg::history_branch({.methods = names_of_distinct(by_handle)});
    if (!has_branches(*handle)) return explanation_.also.push_back(branch);
    explanation_.summary = branch;
    mark_path(catalog_, *handle, by_handle, invoke->handle.value());
  }

  // A bridge does nothing before its casts, so a failed one is the next event of its thread.
  void add_failed_bridge(const traced::Call& call) const {
    if (call.selected == traced::kNone || !AccessFlags{catalog_.method(call.selected).flags}.has(AccessFlags::kBridge))
      return;
    size_t next = index_ + 1;
    while (next < events_.size() && events_[next].thread != events_[index_].thread) ++next;
    const auto* failure = next < events_.size() ? at<traced::FailedInstruction>(next) : nullptr;
    if (failure == nullptr || failure->fault != Fault::failed_cast || failure->place.method != call.selected) return;
    const auto [type, actual] = names_.of_both(failure->named, failure->actual);
    const Message cast = msg::history_bridge_failed({.type = type, .actual = actual});
    explanation_.also.insert(explanation_.also.begin(), std::exchange(explanation_.summary, cast));
  }

  void add_retargets(traced::Id call_site) const {
    Step* invoke = step(Stage::invoke);
    if (invoke == nullptr) return;
    const auto changes = up_to(places_.retargets_of(call_site), index_);
    if (changes.empty()) return;
    invoke->sentences = {msg::history_retargeted({.count = changes.size()})};
    if (at<traced::Retarget>(index_) != nullptr) invoke->sentences.push_back(msg::handle_new_target());
    for (size_t i = changes.size() - std::min(changes.size(), kMaxListed); i < changes.size(); ++i) {
      const std::string target = code(handle_line(catalog_, at<traced::Retarget>(changes[i])->target, Roles::in_words));
      invoke->facts.push_back(
          {msg::fact_change({.number = i + 1}), msg::history_change({.target = target, .number = changes[i] + 1})});
    }
    // A call through a handle records the tree as it then stood. An instruction has only its link.
    const auto* call = at<traced::Call>(index_);
    if (call == nullptr || !call->target)
      invoke->handle = handle_tree(catalog_, at<traced::Retarget>(changes.back())->target);
  }

  // The calls that `method` makes at `depth`, from the event `from` on in one direction, until it is no longer running.
  void collect_calls(traced::Id method, const traced::Event& within, size_t from, ptrdiff_t direction,
                     std::vector<Message>& calls) const {
    for (size_t index = from; index < events_.size(); index += direction) {
      if (events_[index].thread != within.thread) continue;
      if (events_[index].depth < within.depth) return;
      const auto* call = events_[index].depth == within.depth ? at<traced::Call>(index) : nullptr;
      if (call != nullptr && catalog_.site(call->site).caller == method)
        calls.push_back(as_message(short_reference(catalog_.site(call->site))));
    }
  }

  // An instruction's bootstrap method has ended by its link. One that the program called is still running when it
  // constructs the call site.
  void add_bootstrap_calls(traced::Id site, traced::Id call_site) const {
    const auto is_link = [&](traced::Id outcome) {
      return std::holds_alternative<traced::Link>(catalog_.outcome(outcome));
    };
    traced::Id origin = catalog_.origin_of(call_site);
    if (site != traced::kNone) {
      const auto outcomes = catalog_.outcomes_at(site);
      if (const auto own = std::ranges::find_if(outcomes, is_link); own != outcomes.end()) origin = *own;
    }
    Step* link = step(Stage::link);
    if (link == nullptr || origin == traced::kNone || places_.events_of(origin).empty()) return;
    const size_t made = places_.events_of(origin).front();
    const auto* constructor = at<traced::Call>(made);
    if (constructor != nullptr && !constructor->prepared) return;
    const traced::Id bootstrap =
        constructor != nullptr ? catalog_.site(constructor->site).caller : at<traced::Link>(made)->bootstrap;
    traced::Event within = events_[made];
    if (constructor == nullptr) ++within.depth;
    std::vector<Message> calls;
    collect_calls(bootstrap, within, made - 1, -1, calls);
    std::ranges::reverse(calls);
    if (constructor != nullptr) collect_calls(bootstrap, within, made, 1, calls);
    if (!calls.empty()) {
      link->facts.push_back({msg::fact_its_calls(), listed(shortened(std::move(calls), kMaxListed))});
    } else if (!catalog_.class_at(catalog_.method(bootstrap).owner).is_traced) {
      link->facts.push_back({msg::fact_its_calls(), msg::history_untraced_bootstrap()});
    }
  }

  const Names& names_;
  const EventIndex& places_;
  const Catalog& catalog_;
  const std::deque<traced::Event>& events_;
  size_t index_;
  Explanation& explanation_;
};

}  // namespace

void add_history(const Names& names, const StoredTrace& trace, const EventIndex& index, size_t event_index,
                 Explanation& explanation) {
  History(names, trace, index, event_index, explanation).add();
}

}  // namespace glassjar
