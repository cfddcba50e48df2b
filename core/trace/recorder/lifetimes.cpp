#include "trace/recorder/lifetimes.h"

#include <set>

namespace glassjar {

using traced::Id;

// The classes that an outcome names, but for those that live as long as one of the others.
class Lifetimes::Mentions {
 public:
  explicit Mentions(const Lifetimes& lifetimes) : lifetimes_(lifetimes) {}

  void operator()(const traced::Call& call) {
    add_site(call.site);
    classes.insert({call.receiver, call.handler, call.bypassed});
    if (call.target) add_handle(*call.target);
  }
  void operator()(const traced::Callback& callback) {
    classes.insert(callback.receiver);
    for (const Id method : {callback.selected, callback.from, callback.asker, callback.proxy}) add_method(method);
  }
  void operator()(const traced::Link& link) {
    add_site(link.site);
    classes.insert({link.call_site_class, link.made_class});
    add_handle(link.target);
  }
  void operator()(const traced::Retarget& retarget) {
    classes.insert(retarget.call_site_class);
    add_handle(retarget.target);
  }
  void operator()(const traced::Initialization& initialization) {
    classes.insert({initialization.type, initialization.subclass});
    for (const Id method : {initialization.place.method, initialization.asker}) add_method(method);
  }
  void operator()(const traced::FieldUse& use) {
    classes.insert(use.other);
    add_method(use.place.method);
  }
  void operator()(const traced::FailedInstruction& failure) {
    classes.insert(failure.actual);
    add_method(failure.place.method);
  }
  void operator()(const traced::Throw& thrown) {
    classes.insert(thrown.exception);
    add_method(thrown.place.method);
    add_method(thrown.handler.place.method);
    for (const traced::Place& place : thrown.left) add_method(place.method);
  }

  std::set<Id> classes;

 private:
  void add_site(Id site) { classes.insert(lifetimes_.site_classes_.at(site)); }
  void add_method(Id method) {
    if (method != traced::kNone) classes.insert(lifetimes_.method_classes_.at(method));
  }
  void add_handle(const traced::Handle& handle) {
    add_method(handle.method);
    for (const traced::Handle& part : handle.parts) add_handle(part);
  }

  const Lifetimes& lifetimes_;
};

void Lifetimes::add(Id id, const traced::Outcome& outcome) {
  Mentions mentions(*this);
  std::visit(mentions, outcome);
  mentions.classes.erase(traced::kNone);
  for (const Id klass : mentions.classes) outcome_classes_.emplace_back(id, klass);
}

traced::Forgotten Lifetimes::end_with(std::vector<Id> classes) {
  std::ranges::sort(classes);
  const auto take_ended = [&](auto& pairs) {
    std::set<Id> ended;
    for (const auto& [id, klass] : pairs) {
      if (std::ranges::binary_search(classes, klass)) ended.insert(id);
    }
    std::erase_if(pairs, [&](const auto& pair) { return ended.contains(pair.first); });
    return std::vector(ended.begin(), ended.end());
  };
  return {classes, take_ended(method_classes_), take_ended(site_classes_), take_ended(outcome_classes_)};
}

}  // namespace glassjar
