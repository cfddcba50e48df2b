#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "jit/runtime/unit.h"

namespace glassjar::jit {

// Owns the compiled functions, and throws away those whose assumptions have failed. Nothing tells it of a change: it
// looks, whenever compiled code is about to run or to go on.
class Units {
 public:
  Units(Context& context, CodeInstaller& installer) : context_(context), installer_(installer) {}

  uint32_t take_place();
  // Makes it its root's current one.
  void add(std::unique_ptr<Unit> unit);

  [[nodiscard]] const Unit& at(uint32_t place) const { return *by_place_[place]; }
  // True if a unit has become invalid.
  bool revalidate();
  void retire(Unit& unit, Unit::State state);
  void forget(const InterpretedCode& code);
  // Only while no compiled code is running.
  void free_retired();

  // The number by which a unit may assume the call site's target, unless that keeps changing.
  std::optional<uint32_t> watch(Ref call_site);

  std::function<void()> on_unloading;

 private:
  // What can be compared quickly, of all that assumptions depend on.
  struct World {
    const uint8_t* arena = nullptr;
    const Ref* cells = nullptr;
    size_t class_count = 0;
    uint64_t full_collections = 0, retargets = 0;
    bool is_recording = false, counts_turns = false, has_room = false;

    static World of(const Context& context);
    bool operator==(const World&) const = default;
  };
  struct WatchedSite {
    Cell site;
    uint32_t changes = 0;
  };

  void catch_up();
  void check_new_class(const Class& klass);
  void check_survivors();
  void check_targets();
  void check_initializations();
  template <typename Predicate>
  void invalidate_if(Predicate is_wrong);
  void invalidate(Unit& unit);
  template <typename Predicate>
  void take_back(const Unit& unit, traced::Ground ground, const Class* culprit, Predicate is_undone) const;

  Context& context_;
  CodeInstaller& installer_;
  World world_;
  uint64_t unloaded_count_ = 0;
  std::vector<std::unique_ptr<Unit>> units_;
  std::vector<const Unit*> by_place_;
  size_t retired_count_ = 0, invalidations_ = 0;
  std::vector<uint32_t> free_places_;  // the engine frees a module once all of its places have been given to others
  ankerl::unordered_dense::map<ClassId, std::vector<Unit*>> by_class_not_overridden_;
  std::vector<Unit*> initializing_, with_targets_;
  std::vector<WatchedSite> watched_sites_;
};

}  // namespace glassjar::jit
