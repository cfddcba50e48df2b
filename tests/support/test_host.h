#pragma once

#include <algorithm>
#include <functional>
#include <random>
#include <string>

#include "runtime/host.h"

namespace glassjar {

// Keeps what is written. Its clock and its random numbers are the same on every run.
class TestHost final : public Host {
 public:
  void write(Stream stream, std::span<const uint8_t> bytes) override {
    (stream == Stream::out ? out : err).append(bytes.begin(), bytes.end());
  }
  int64_t monotonic_nanos() override { return nanos += 1000; }
  int64_t epoch_nanos() override { return 1'750'000'000'000'000'000 + monotonic_nanos(); }
  void fill_random(std::span<uint8_t> bytes) override { std::ranges::generate(bytes, std::ref(random_)); }

  std::string out, err;
  int64_t nanos = 0;

 private:
  std::mt19937 random_;
};

}  // namespace glassjar
