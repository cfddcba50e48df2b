#pragma once

#include <cstdint>
#include <span>

namespace glassjar {

enum class Stream : uint8_t { out = 1, err = 2 };

// All that the VM needs from the world outside it.
class Host {
 public:
  virtual ~Host() = default;

  virtual void write(Stream stream, std::span<const uint8_t> bytes) = 0;
  virtual int64_t monotonic_nanos() = 0;
  virtual int64_t epoch_nanos() = 0;
  virtual void fill_random(std::span<uint8_t> bytes) = 0;

  // Whether standard input and output are a terminal, which gives the program a System.console().
  virtual bool is_terminal() { return false; }
  // Shows or hides what is typed at that terminal. Returns whether it was shown before.
  virtual bool set_echo(bool /*on*/) { return true; }
};

}  // namespace glassjar
