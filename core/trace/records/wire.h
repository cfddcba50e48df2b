#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "trace/records/records.h"

// The trace packed into batches of bytes, to pass from the VM's worker to the page. Both ends are of one build.
namespace glassjar {

class TraceEncoder final : public TraceSink {
 public:
  void define(traced::Definition definition) override;
  void record(const traced::Event& event) override;
  void remark(const traced::Remark& remark) override;
  [[nodiscard]] uint64_t valued_events() const override { return valued_events_; }
  void want_values(uint64_t events) { valued_events_ = events; }
  // As many as the StoredTrace at the other end keeps.
  [[nodiscard]] uint64_t event_limit() const override;
  void add_calls(traced::Id outcome, uint32_t count) override;
  [[nodiscard]] bool wants_decisions() const override { return true; }

  [[nodiscard]] size_t pending_bytes() const { return batch_.size(); }
  // All that arrived since the last batch. A batch holds whole records; an event usually takes four bytes.
  std::vector<uint8_t> take_batch() { return std::exchange(batch_, {}); }

 private:
  std::vector<uint8_t> batch_;
  uint64_t valued_events_ = 0;
};

// Replays one batch. Batches must be given in order. Fails on a batch that is cut short or holds an unknown record.
std::expected<void, std::string> decode_trace(std::span<const uint8_t> batch, TraceSink& into);

}  // namespace glassjar
