#pragma once

#include "replay/host_switch.h"
#include "replay/recording.h"

namespace glassjar {

class Vm;

// Stands between a VM and its host, and writes down what the host answers. It stops where the trace stops
// keeping events, since nobody can go there.
class Recorder final : public HostSwitch {
 public:
  static constexpr uint64_t kMaxReadings = 4'000'000;

  Recorder(Host& world, Vm& vm) : HostSwitch(world), vm_(vm) {}
  // Once the VM has been launched.
  void follow_trace();

  // The program gets these at its next chance.
  void feed_input(std::string_view bytes);
  void close_input();
  [[nodiscard]] bool holds_input() const { return !waiting_.bytes.empty() || waiting_.ends; }
  // What has been recorded since the last call.
  Recording take();

  int64_t monotonic_nanos() override { return repeatably(HostSwitch::monotonic_nanos()); }
  int64_t epoch_nanos() override { return repeatably(HostSwitch::epoch_nanos()); }
  void fill_random(std::span<uint8_t> bytes) override;
  int64_t repeatably(int64_t value) override;
  bool offer_input(bool is_idle) override;

 private:
  void stop();

  Vm& vm_;
  Recording part_;
  Recording::Input waiting_;
  uint64_t readings_left_ = kMaxReadings;
  bool is_on_ = true;
};

}  // namespace glassjar
