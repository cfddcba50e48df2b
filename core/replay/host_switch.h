#pragma once

#include "runtime/host.h"

namespace glassjar {

// Passes everything on to another host. A VM that boots ahead has one, as it may yet be recorded or replayed.
class HostSwitch : public Host {
 public:
  explicit HostSwitch(Host& host) : host_(&host) {}
  void use(Host& host) { host_ = &host; }

  void write(Stream stream, std::span<const uint8_t> bytes) override { host_->write(stream, bytes); }
  int64_t monotonic_nanos() override { return host_->monotonic_nanos(); }
  int64_t epoch_nanos() override { return host_->epoch_nanos(); }
  void fill_random(std::span<uint8_t> bytes) override { host_->fill_random(bytes); }
  int64_t glance_nanos() override { return host_->glance_nanos(); }
  int64_t repeatably(int64_t value) override { return host_->repeatably(value); }
  bool offer_input(bool is_idle) override { return host_->offer_input(is_idle); }
  CodeInstaller* code_installer() override { return host_->code_installer(); }
  bool is_terminal() override { return host_->is_terminal(); }
  bool set_echo(bool on) override { return host_->set_echo(on); }

 private:
  Host* host_;
};

}  // namespace glassjar
