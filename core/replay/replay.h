#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "replay/journey.h"
#include "replay/player.h"
#include "vm/vm.h"

namespace glassjar {

// Takes a VM to any moment of a recorded run. A VM only runs forward, so to go back its host puts back an earlier copy
// of all its memory, this object included, or else starts another VM.
class Replay {
 public:
  // What the host is to do before it calls `advance` again.
  struct KeepCheckpoint {
    uint32_t place;
  };
  // And then give the journey to `carry_on`.
  struct RestoreCheckpoint {
    uint32_t place;
    Journey journey;
  };
  struct StartAgain {};
  struct Idle {};
  // After a landing that has arrived, the VM's stepper is stopped there.
  using State = std::variant<run_state::Running, run_state::NeedsPiece, debug::Landing, KeepCheckpoint,
                             RestoreCheckpoint, StartAgain, Idle>;

  // `event_limit` is that of the run's trace.
  Replay(Host& world, uint64_t event_limit, bool has_checkpoints);
  ~Replay();

  void extend(const Recording& more) { recording_.append(more); }
  // It takes the place of any that is under way.
  void seek(debug::Seek seek);

  // Launches `vm`, whose host is `host`. Call `let_go` before that is destroyed.
  void launch(Vm& vm, HostSwitch& host, Options options);
  void let_go();
  void carry_on(Journey journey);
  // Does a little, as `Vm::run`.
  State advance();

 private:
  using Outcome = debug::Landing::Outcome;
  // Where the VM has been told to go, which may be a waypoint.
  struct Leg {
    debug::Position destination;
    bool ends_at_checkpoint = false;
  };

  [[nodiscard]] bool is_at(const debug::Position& position) const;
  [[nodiscard]] std::optional<Standing> standing() const;
  void head_for(Journey::Stage stage, debug::Position goal);
  State set_out();
  State run();
  State keep_checkpoint(const Standing& standing);
  State stopped();
  State missed_goal(Outcome outcome);
  State settle_for_less(debug::Position missed);
  State land(Outcome outcome);
  void end_leg();

  // moves.cpp
  [[nodiscard]] bool sees_same_objects() const;
  State reached_goal();
  State start();
  void search_from_further_back(uint32_t reach);
  State begin_search();
  State end_search();

  Host& world_;
  const uint64_t event_limit_;
  const bool has_checkpoints_;
  Recording recording_;
  Journey journey_;

  Vm* vm_ = nullptr;
  std::optional<Player> player_;
  std::optional<Leg> leg_;
  std::unique_ptr<Search> search_;
  Standing search_start_;
  // The position for which the VM has stopped, if the visits there have been counted from its event on.
  std::optional<debug::Position> reached_;
  std::optional<debug::Position> progress_;  // as it was then
  int64_t unsaved_nanos_ = 0, travelled_nanos_ = 0;
};

}  // namespace glassjar
