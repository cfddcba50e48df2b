#include "replay/player.h"

#include <cstring>

#include "vm/vm.h"

namespace glassjar {

bool Player::skip(int64_t nanos) {
  if (nanos < 0 || nanos > recording_.nanos - nanos_) return false;
  nanos_ += nanos;
  return true;
}

int64_t Player::repeatably(int64_t value) {
  if (vm_.is_housekeeping()) return value;
  if (played_.readings < recording_.readings.size()) return recording_.readings[played_.readings++];
  leave_course(Course::past_the_end);
  return value;
}

int64_t Player::monotonic_nanos() {
  const int64_t reading = repeatably(nanos_);
  nanos_ = std::max(nanos_, reading);
  return reading;
}

void Player::fill_random(std::span<uint8_t> bytes) {
  for (size_t at = 0; at < bytes.size(); at += sizeof(int64_t)) {
    const int64_t word = repeatably(0);
    std::memcpy(&bytes[at], &word, std::min(sizeof word, bytes.size() - at));
  }
}

bool Player::offer_input(bool is_idle) {
  if (!is_idle && ++chances_ > recording_.chances) leave_course(Course::past_the_end);
  if (played_.inputs == recording_.inputs.size()) return false;
  const Recording::Input& input = recording_.inputs[played_.inputs];
  if (input.chances < chances_) leave_course(Course::diverged);
  if (input.chances != chances_ || input.while_idle != is_idle) return false;
  ++played_.inputs;
  vm_.feed_input({reinterpret_cast<const uint8_t*>(input.bytes.data()), input.bytes.size()});
  if (input.ends) vm_.close_input();
  return true;
}

void Player::record(const traced::Event& event) {
  if (played_.marks == recording_.marks.size()) return leave_course(Course::past_the_end);
  if (recording_.marks[played_.marks++] != Recording::mark_of(event)) leave_course(Course::diverged);
}

}  // namespace glassjar
