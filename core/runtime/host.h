#pragma once

#include <cstdint>
#include <span>

namespace glassjar {

enum class Stream : uint8_t { out = 1, err = 2 };

// Where the VM itself runs as wasm, it can hand the engine more.
class CodeInstaller {
 public:
  virtual ~CodeInstaller() = default;

  // The first of `count` free places in the VM's function table.
  virtual uint32_t reserve_functions(uint32_t count) = 0;
  // Instantiates a module that imports the VM's memory and function table as "vm"."memory" and "vm"."table".
  virtual void install(std::span<const uint8_t> module) = 0;
  // A clock that the program never sees, for when to return to the host.
  virtual int64_t nanos() = 0;
};

// All that the VM needs from the world outside it.
class Host {
 public:
  virtual ~Host() = default;

  virtual void write(Stream stream, std::span<const uint8_t> bytes) = 0;
  virtual int64_t monotonic_nanos() = 0;
  virtual int64_t epoch_nanos() = 0;
  virtual void fill_random(std::span<uint8_t> bytes) = 0;

  // These three are for a host that records a run, or plays one again.
  // The monotonic clock, for readings whose number varies and which the program's course does not depend on.
  virtual int64_t glance_nanos() { return monotonic_nanos(); }
  // Something that the program is told and that may differ between tiers, such as how much memory is free.
  virtual int64_t repeatably(int64_t value) { return value; }
  // Called at points that are the same in every tier, or when no thread can run. Returns whether it fed any.
  virtual bool offer_input(bool /*is_idle*/) { return false; }

  // Without one, the VM only interprets.
  virtual CodeInstaller* code_installer() { return nullptr; }

  // Whether standard input and output are a terminal, which gives the program a System.console().
  virtual bool is_terminal() { return false; }
  // Shows or hides what is typed at that terminal. Returns whether it was shown before.
  virtual bool set_echo(bool /*on*/) { return true; }
};

}  // namespace glassjar
