#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <span>
#include <vector>

#include "trace/records/by_id.h"
#include "trace/records/records.h"

namespace glassjar {

// The definitions of one trace, by their numbers. References into it stay valid as it grows.
class Catalog {
 public:
  void add(traced::Definition definition);
  // A class stays for as long as a remaining site needs it for its explanation. Returns the classes that have gone.
  std::vector<traced::Id> forget(const traced::Forgotten& gone);

  [[nodiscard]] const traced::Class& class_at(traced::Id id) const { return classes_.at(id); }
  [[nodiscard]] const traced::Method& method(traced::Id id) const { return methods_.at(id); }
  [[nodiscard]] const traced::Thread& thread(traced::Id id) const { return threads_.at(id); }
  [[nodiscard]] const traced::Lock& lock(traced::Id id) const { return locks_.at(id); }
  [[nodiscard]] const traced::Site& site(traced::Id id) const { return sites_.at(id).site; }
  [[nodiscard]] const traced::Outcome& outcome(traced::Id id) const { return outcomes_.at(id).outcome; }

  [[nodiscard]] traced::Id class_count() const { return classes_.count(); }
  [[nodiscard]] traced::Id method_count() const { return methods_.count(); }
  [[nodiscard]] traced::Id thread_count() const { return threads_.count(); }
  [[nodiscard]] traced::Id site_count() const { return sites_.count(); }
  [[nodiscard]] traced::Id outcome_count() const { return outcomes_.count(); }

  // The site of a call or a link; none for any other outcome.
  [[nodiscard]] traced::Id site_of(traced::Id outcome) const;
  // The instruction at which an outcome occurs. Its method is none for a callback, a retarget or the main class.
  [[nodiscard]] traced::Place place_of(traced::Id outcome) const;
  // The calls and links of a site, in order of first occurrence.
  [[nodiscard]] std::span<const traced::Id> outcomes_at(traced::Id site) const { return sites_.at(site).outcomes; }
  // How many classes were defined when `outcome` was. An explanation that looks at no others is the same whether it is
  // made during the run or after it.
  [[nodiscard]] traced::Id classes_known_at(traced::Id outcome) const { return outcomes_.at(outcome).classes_known; }
  // The link or the constructor call that made a call site; none if the trace did not see it made.
  [[nodiscard]] traced::Id origin_of(traced::Id call_site) const;
  // The site of the lambda or method reference whose objects are of this class; none if the trace did not see it.
  [[nodiscard]] traced::Id maker_of(traced::Id class_id) const;
  // The compiler's decisions about a site, in order.
  [[nodiscard]] std::span<const traced::Decision> decisions_at(traced::Id site) const {
    return sites_.at(site).decisions;
  }
  [[nodiscard]] size_t decision_count() const { return decision_count_; }

  // About how much memory the definitions take.
  [[nodiscard]] size_t bytes() const { return bytes_; }

 private:
  struct SiteEntry {
    traced::Site site;
    std::vector<traced::Id> outcomes;
    std::vector<traced::Decision> decisions;
  };
  struct OutcomeEntry {
    traced::Outcome outcome;
    traced::Id classes_known;
  };

  void store(traced::Class defined);
  void store(traced::Method defined);
  void store(traced::Thread defined);
  void store(traced::Lock defined);
  void store(traced::Site defined);
  void store(traced::Outcome defined);
  void store(traced::Decision defined);

  ById<traced::Class> classes_;
  ById<traced::Method> methods_;
  ById<traced::Thread> threads_;
  std::deque<traced::Lock> locks_;
  ById<SiteEntry> sites_;
  ById<OutcomeEntry> outcomes_;
  std::map<traced::Id, traced::Id> origins_, makers_;
  std::vector<traced::Id> unloaded_;  // classes that are still needed
  size_t bytes_ = 0, decision_count_ = 0;
};

}  // namespace glassjar
