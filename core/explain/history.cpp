#include "explain/history.h"

#include <algorithm>

#include "explain/handles.h"
#include "trace/spelling.h"

namespace glassjar {
namespace {

constexpr size_t kMaxListed = 12;

class History {
 public:
  History(const StoredTrace& trace, size_t index, Explanation& explanation)
      : trace_(trace), catalog_(trace.catalog()), events_(trace.events()), index_(index), explanation_(explanation) {}

  void add() {
    const traced::Id site = catalog_.site_of(events_[index_].outcome);
    if (site != traced::kNone) {
      add_first_run(site);
      add_receivers(site);
      add_methods_reached();
    }
    const traced::Id call_site = call_site_used(site);
    if (call_site != traced::kNone) add_retargets(call_site);
    const traced::Id origin = catalog_.origin_of(call_site);
    if (origin != traced::kNone) add_bootstrap_calls(origin);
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
    const traced::Id first = catalog_.outcomes_at(site).front();
    const auto index =
        static_cast<size_t>(std::ranges::find(events_, first, &traced::Event::outcome) - events_.begin());
    link->facts.push_back({"First run", index >= index_ ? say("this call") : say("event {}", index + 1)});
  }

  void add_receivers(traced::Id site) const {
    Step* run = step(Stage::run_time);
    if (run == nullptr || catalog_.site(site).binding != traced::Binding::dynamic) return;
    for (const ReceiverCount& seen : trace_.receivers_until(site, index_)) {
      run->receivers.push_back(
          {seen.receiver == traced::kNone ? "null" : short_class_name(catalog_, seen.receiver), seen.calls});
    }
  }

  // A call into the library, a handle, reflection or a proxy comes back to the program one level deeper.
  void add_methods_reached() const {
    const traced::Event& event = events_[index_];
    if (at<traced::Call>(index_) == nullptr || explanation_.steps.empty()) return;
    std::vector<std::string> reached;
    for (size_t i = index_ + 1; i < events_.size() && reached.size() < kMaxListed; ++i) {
      if (events_[i].thread != event.thread) continue;
      const auto* callback = at<traced::Callback>(i);
      if (events_[i].depth < event.depth || (events_[i].depth == event.depth && at<traced::Call>(i) != nullptr)) break;
      if (callback == nullptr || callback->via == traced::Via::initializer || !is_directly_beneath(i)) continue;
      // The bootstrap method of the next instruction runs before that instruction's own event.
      if (catalog_.method(callback->selected).descriptor.starts_with("(Ljava/lang/invoke/MethodHandles$Lookup;")) break;
      const std::string method = code(short_method_name(catalog_, callback->selected));
      if (!std::ranges::contains(reached, method)) reached.push_back(method);
    }
    if (!reached.empty()) explanation_.steps.back().facts.push_back({"Went on to", Sentence(list_of(reached))});
  }

  [[nodiscard]] bool is_directly_beneath(size_t index) const { return events_[index].depth == events_[index_].depth; }

  void add_retargets(traced::Id call_site) const {
    Step* invoke = step(Stage::invoke);
    if (invoke == nullptr) return;
    std::vector<size_t> changes;
    for (size_t i = 0; i <= index_; ++i) {
      const auto* retarget = at<traced::Retarget>(i);
      if (retarget != nullptr && retarget->call_site == call_site) changes.push_back(i);
    }
    if (changes.empty()) return;
    invoke->sentences = {say("The site's target has changed {}, with no new linking. It is now this handle.",
                             count_of(changes.size(), "time"))};
    for (size_t i = changes.size() - std::min(changes.size(), kMaxListed); i < changes.size(); ++i) {
      invoke->facts.push_back(
          {fmt::format("Change {}", i + 1),
           say("{}, at event {}", code(handle_line(catalog_, at<traced::Retarget>(changes[i])->target)),
               changes[i] + 1)});
    }
    // A call through a handle records the tree as it then stood. An instruction has only its link.
    const auto* call = at<traced::Call>(index_);
    if (call == nullptr || !call->target)
      invoke->handle = handle_tree(catalog_, at<traced::Retarget>(changes.back())->target);
  }

  // The bootstrap method's calls lead up to the link, or to the constructor call that made the site by hand.
  void add_bootstrap_calls(traced::Id origin) const {
    Step* link = step(Stage::link);
    const auto made = std::ranges::find(events_, origin, &traced::Event::outcome);
    if (link == nullptr || made == events_.end()) return;
    const auto* by_hand = std::get_if<traced::Call>(&catalog_.outcome(origin));
    if (by_hand != nullptr && !by_hand->prepared) return;
    const traced::Id bootstrap = by_hand != nullptr ? catalog_.site(by_hand->site).caller
                                                    : std::get<traced::Link>(catalog_.outcome(origin)).bootstrap;
    const uint32_t depth = made->depth + (by_hand != nullptr ? 0 : 1);
    std::vector<std::string> calls;
    for (auto i = static_cast<size_t>(made - events_.begin()) + (by_hand != nullptr ? 1 : 0); i-- > 0;) {
      if (events_[i].thread != made->thread) continue;
      if (events_[i].depth < depth) break;
      const auto* call = at<traced::Call>(i);
      if (call != nullptr && catalog_.site(call->site).caller == bootstrap)
        calls.push_back(code(short_reference(catalog_.site(call->site))));
    }
    std::ranges::reverse(calls);
    if (calls.size() > kMaxListed) {
      const size_t left_out = calls.size() - kMaxListed;
      calls.resize(kMaxListed);
      calls.push_back(fmt::format("{} more", left_out));
    }
    if (!calls.empty()) {
      link->facts.push_back({"Its calls", Sentence(list_of(calls))});
    } else if (!catalog_.class_at(catalog_.method(bootstrap).owner).in_program) {
      link->facts.push_back(
          {"Its calls", say("not traced, as it is in the class library; add its package to the filter to see them")});
    }
  }

  const StoredTrace& trace_;
  const Catalog& catalog_;
  const std::deque<traced::Event>& events_;
  size_t index_;
  Explanation& explanation_;
};

}  // namespace

void add_history(const StoredTrace& trace, size_t event_index, Explanation& explanation) {
  History(trace, event_index, explanation).add();
}

}  // namespace glassjar
