#pragma once

#include "replay/host_switch.h"
#include "replay/recording.h"

namespace glassjar {

class Vm;

// The host and the trace of a VM that runs a program again. It answers as the recording says, and keeps nothing.
class Player final : public HostSwitch, public TraceSink {
 public:
  // Once it is not `faithful`, the VM is in a state that the run never had, as far as the recording tells.
  enum class Course : uint8_t { faithful, past_the_end, diverged };

  Player(Host& world, Vm& vm, const Recording& recording, uint64_t event_limit)
      : HostSwitch(world), vm_(vm), recording_(recording), event_limit_(event_limit) {}

  [[nodiscard]] Course course() const { return course_; }
  // Lets that time pass at once. False if the run has not waited so long.
  bool skip(int64_t nanos);

  void write(Stream /*stream*/, std::span<const uint8_t> /*bytes*/) override {}
  int64_t monotonic_nanos() override;
  int64_t epoch_nanos() override { return epoch_nanos_ = repeatably(epoch_nanos_); }
  void fill_random(std::span<uint8_t> bytes) override;
  int64_t glance_nanos() override { return nanos_; }
  int64_t repeatably(int64_t value) override;
  bool offer_input(bool is_idle) override;

  void define(traced::Definition /*definition*/) override {}
  void record(const traced::Event& event) override;
  [[nodiscard]] uint64_t event_limit() const override { return event_limit_; }

 private:
  void leave_course(Course course) {
    if (course_ == Course::faithful) course_ = course;
  }

  Vm& vm_;
  const Recording& recording_;
  uint64_t event_limit_;
  Recording::Size played_;
  uint64_t chances_ = 0;
  int64_t nanos_ = 0, epoch_nanos_ = 0;
  Course course_ = Course::faithful;
};

}  // namespace glassjar
