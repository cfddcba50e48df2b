#include "replay/recorder.h"

#include <cstring>

#include "trace/recorder/tracer.h"
#include "vm/vm.h"

namespace glassjar {

void Recorder::feed_input(std::string_view bytes) { waiting_.bytes += bytes; }

void Recorder::close_input() { waiting_.ends = true; }

Recording Recorder::take() {
  if (is_on_) part_.nanos = glance_nanos();
  return std::exchange(part_, {.chances = part_.chances, .nanos = part_.nanos});
}

void Recorder::stop() {
  part_.nanos = glance_nanos();
  is_on_ = false;
}

int64_t Recorder::repeatably(int64_t value) {
  // When a housekeeper runs depends on the collector, and so on the tier.
  if (!is_on_ || vm_.is_housekeeping()) return value;
  part_.readings.push_back(value);
  if (--readings_left_ == 0) stop();
  return value;
}

void Recorder::fill_random(std::span<uint8_t> bytes) {
  HostSwitch::fill_random(bytes);
  for (size_t at = 0; at < bytes.size(); at += sizeof(int64_t)) {
    int64_t word = 0;
    std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
    repeatably(word);
  }
}

bool Recorder::offer_input(bool is_idle) {
  if (is_on_ && !is_idle) ++part_.chances;
  if (!holds_input()) return false;
  Recording::Input input = std::exchange(waiting_, {});
  input.chances = part_.chances;
  input.while_idle = is_idle;
  vm_.feed_input({reinterpret_cast<const uint8_t*>(input.bytes.data()), input.bytes.size()});
  if (input.ends) vm_.close_input();
  if (is_on_) part_.inputs.push_back(std::move(input));
  return true;
}

void Recorder::follow_trace() {
  Tracer& tracer = vm_.tracer();
  tracer.add_listener([this, &tracer](Thread& /*thread*/, const traced::Event& event) {
    if (!is_on_) return;
    part_.marks.push_back(Recording::mark_of(event));
    if (tracer.is_only_counting()) stop();
  });
}

}  // namespace glassjar
