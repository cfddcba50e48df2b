#include "jit/runtime/units.h"

#include <algorithm>

#include "trace/recorder/tracer.h"

namespace glassjar::jit {
namespace {

// A call site that has undone compiled code this often is read like any other field.
constexpr uint32_t kMaxTargetChanges = 5;

bool has_more_receivers(const CompilerDecision& now, const CompilerDecision& old) {
  using traced::Ground;
  if (now.site != old.site || (old.ground != Ground::guarded && old.ground != Ground::sole_implementor)) return false;
  return now.ground == Ground::many_receivers || now.ground == Ground::several_receivers ||
         (now.ground == Ground::guarded && old.receivers[1] == nullptr && now.receivers[1] != nullptr);
}

}  // namespace

Units::World Units::World::of(const Context& context) {
  const Runtime& runtime = context.runtime;
  return {runtime.heap.base(),
          runtime.heap.cells().data(),
          runtime.classes.all_classes().size(),
          runtime.heap.full_collections(),
          runtime.retarget_count,
          context.is_recording(),
          runtime.scheduler.counts_turns(),
          runtime.heap.cells().has_room()};
}

uint32_t Units::take_place() {
  if (free_places_.empty()) return installer_.reserve_functions(1);
  const uint32_t place = free_places_.back();
  free_places_.pop_back();
  return place;
}

void Units::add(std::unique_ptr<Unit> made) {
  Unit& unit = *units_.emplace_back(std::move(made));
  Root& root = *unit.root;
  for (const CompilerDecision& old : root.guards) {
    if (std::ranges::any_of(unit.decisions, [&](const CompilerDecision& now) { return has_more_receivers(now, old); }))
      context_.tracer->compiled({old.site, traced::Treatment::taken_back, traced::Ground::new_receiver});
  }
  root.guards = unit.decisions;
  root.unit = &unit;
  if (unit.place >= by_place_.size()) by_place_.resize(unit.place + 1);
  by_place_[unit.place] = &unit;
  if (!root.loop_head) root.code->compiled_function = unit.place;

  for (const auto& [within, method] : unit.assumptions.no_overrides) {
    std::vector<Unit*>& watchers = by_class_not_overridden_[within];
    if (watchers.empty() || watchers.back() != &unit) watchers.push_back(&unit);
  }
  if (!unit.assumptions.initializing.empty()) initializing_.push_back(&unit);
  if (!unit.assumptions.targets.empty()) with_targets_.push_back(&unit);
  for (const CompilerDecision& decision : unit.decisions) context_.tracer->compiled(decision);
}

void Units::retire(Unit& unit, Unit::State state) {
  if (std::exchange(unit.state, state) != Unit::State::current) return;
  ++retired_count_;
  Root& root = *std::exchange(unit.root, nullptr);
  root.unit = nullptr;
  if (!root.loop_head && context_.runtime.classes.all_classes()[root.owner]) root.code->compiled_function = 0;
}

void Units::invalidate(Unit& unit) {
  if (unit.state == Unit::State::invalid) return;
  ++invalidations_;
  if (unit.state == Unit::State::current) ++context_.statistics.discarded;
  retire(unit, Unit::State::invalid);
}

template <typename Predicate>
void Units::invalidate_if(Predicate is_wrong) {
  for (const auto& unit : units_) {
    if (unit->state != Unit::State::invalid && is_wrong(*unit)) invalidate(*unit);
  }
}

template <typename Predicate>
void Units::take_back(const Unit& unit, traced::Ground ground, const Class* culprit, Predicate is_undone) const {
  if (unit.state != Unit::State::current) return;
  for (const CompilerDecision& decision : unit.decisions) {
    if (is_undone(decision)) {
      context_.tracer->compiled({decision.site, traced::Treatment::taken_back, ground, {}, decision.method, culprit});
    }
  }
}

void Units::forget(const InterpretedCode& code) {
  invalidate_if([&](const Unit& unit) { return std::ranges::contains(unit.assumptions.bodies, &code); });
}

void Units::free_retired() {
  if (retired_count_ == 0) return;
  retired_count_ = 0;
  const auto is_retired = [](const auto& unit) { return unit->state != Unit::State::current; };
  for (const auto& unit : units_) {
    if (!is_retired(unit)) continue;
    free_places_.push_back(unit->place);
    for (const Cell cell : unit->assumptions.objects) context_.runtime.heap.cells().remove(cell);
    for (const auto& [within, method] : unit->assumptions.no_overrides) {
      const auto watchers = by_class_not_overridden_.find(within);
      if (watchers == by_class_not_overridden_.end()) continue;
      std::erase(watchers->second, unit.get());
      if (watchers->second.empty()) by_class_not_overridden_.erase(watchers);
    }
  }
  std::erase_if(initializing_, is_retired);
  std::erase_if(with_targets_, is_retired);
  std::erase_if(units_, is_retired);
}

bool Units::revalidate() {
  const size_t invalidations_before = invalidations_;
  if (World::of(context_) != world_) catch_up();
  if (!initializing_.empty()) check_initializations();
  return invalidations_ != invalidations_before;
}

void Units::catch_up() {
  const Registry& classes = context_.runtime.classes;
  context_.runtime.heap.cells().make_room();
  const World before = std::exchange(world_, World::of(context_));
  const bool has_unloaded = std::exchange(unloaded_count_, classes.unloaded_count()) != classes.unloaded_count();
  // First, since the other checks follow the units' pointers.
  if (world_.full_collections != before.full_collections) check_survivors();
  if (has_unloaded) {
    context_.classes.forget_unloaded();
    on_unloading();
  }

  const bool tables_moved = context_.classes.update();
  if (tables_moved || context_.dispatch.is_nearly_full() || world_.arena != before.arena ||
      world_.cells != before.cells || world_.counts_turns != before.counts_turns) {
    invalidate_if([](const Unit&) { return true; });
    context_.dispatch.clear();
  } else if (world_.is_recording != before.is_recording) {
    invalidate_if([](const Unit& unit) {
      return std::ranges::any_of(unit.assumptions.bodies, [](const Code* body) {
        return static_cast<const InterpretedCode*>(body)->is_traced();
      });
    });
  }
  for (size_t id = before.class_count; id < world_.class_count && !units_.empty(); ++id) {
    if (const Class* klass = classes.all_classes()[id].get()) check_new_class(*klass);
  }
  if (world_.retargets != before.retargets) check_targets();
}

void Units::check_survivors() {
  Runtime& runtime = context_.runtime;
  const auto is_unloaded = [&](ClassId id) { return !runtime.classes.all_classes()[id]; };
  const auto is_cleared = [&](Cell cell) { return !runtime.heap.cells()[cell]; };
  invalidate_if([&](const Unit& unit) {
    return std::ranges::any_of(unit.assumptions.classes, is_unloaded) ||
           std::ranges::any_of(unit.assumptions.objects, is_cleared);
  });
}

void Units::check_new_class(const Class& klass) {
  if (klass.is_interface()) return;
  for (const Class* above : klass.lineage) {
    const auto watchers = by_class_not_overridden_.find(above->id);
    if (above == &klass || watchers == by_class_not_overridden_.end()) continue;
    for (Unit* unit : watchers->second) {
      if (unit->state == Unit::State::invalid) continue;
      bool is_wrong = false;
      for (const auto& [within, method] : unit->assumptions.no_overrides) {
        if (within != above->id || klass.declared_method(method->name, method->descriptor) == nullptr) continue;
        is_wrong = true;
        take_back(*unit, traced::Ground::class_loaded, &klass, [&](const CompilerDecision& decision) {
          return decision.ground == traced::Ground::never_overridden && decision.method == method;
        });
      }
      if (is_wrong) invalidate(*unit);
    }
  }
}

std::optional<uint32_t> Units::watch(Ref call_site) {
  Cells& cells = context_.runtime.heap.cells();
  const auto holding = [&](Ref object) {
    return std::ranges::find(watched_sites_, object, [&](const WatchedSite& each) { return cells[each.site]; });
  };
  auto found = holding(call_site);
  if (found == watched_sites_.end()) {
    found = holding({});
    if (found == watched_sites_.end()) found = watched_sites_.insert(found, {cells.add({}, Cells::Hold::weak)});
    cells.set(found->site, call_site);
    found->changes = 0;
  }
  if (found->changes >= kMaxTargetChanges) return {};
  return static_cast<uint32_t>(found - watched_sites_.begin());
}

void Units::check_targets() {
  Runtime& runtime = context_.runtime;
  ankerl::unordered_dense::set<uint32_t> changed;
  for (Unit* unit : with_targets_) {
    if (unit->state == Unit::State::invalid) continue;
    for (const auto& [number, handle] : unit->assumptions.targets) {
      const Object site{runtime, watched_sites_[number].site};
      if (site && site.get<Object>("target") == Object{runtime, handle}) continue;
      if (changed.insert(number).second) ++watched_sites_[number].changes;
      take_back(*unit, traced::Ground::target_changed, nullptr,
                [&](const CompilerDecision& decision) { return decision.ground == traced::Ground::constant_target; });
      invalidate(*unit);
    }
  }
}

void Units::check_initializations() {
  const auto goes_on = [&](ClassId id) {
    return context_.runtime.classes[id].initializing_thread == context_.machine.thread;
  };
  std::erase_if(initializing_, [&](Unit* unit) {
    if (unit->state != Unit::State::invalid && !std::ranges::all_of(unit->assumptions.initializing, goes_on))
      invalidate(*unit);
    return unit->state == Unit::State::invalid;
  });
}

}  // namespace glassjar::jit
