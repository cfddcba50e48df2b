#include "vm/vm.h"

#include <algorithm>

#include "debugger/stepper.h"
#include "file_system/file_system.h"
#include "interpreter/interpreter.h"
#include "jit/jit.h"
#include "natives/io/mapped_files.h"
#include "natives/misc/time_zone_use.h"
#include "natives/natives.h"
#include "runtime/classes/class_loading.h"
#include "runtime/threads/deadlock.h"
#include "trace/recorder/tracer.h"
#include "vm/standby.h"

namespace glassjar {

struct Vm::Parts {
  Parts(Host& host, ClassLibrary& library, FileSystem& files, Options options)
      : runtime(host, library, files, std::move(options)),
        interpreter(runtime, [this](const Method& method) { return natives.find(method); }) {
    add_standby_natives(natives);
  }

  // What only a VM with a program has, and so no snapshot holds.
  void prepare_for_program(TraceSink* sink) {
    if (sink != nullptr) tracer = std::make_unique<Tracer>(runtime, *sink);
    interpreter.set_tracer(tracer.get());
  }

  Result<> start() {
    TRY(runtime.library.open());
    Thread loading(runtime, 0, 0);
    TRY(load_first_classes(loading));
    launcher = TRY(load_boot_class(loading, "java/lang/GlassjarLauncher"));
    spawn("launch");
    return {};
  }

  void spawn(std::string_view entry_point) {
    runtime.scheduler.spawn(*launcher->declared_method(entry_point, "()V"), runtime.options.stack_bytes);
  }

  void start_jit() {
    CodeInstaller* installer = runtime.host.code_installer();
    if (jit || installer == nullptr || !runtime.options.compile) return;
    jit = std::make_unique<Jit>(interpreter, tracer.get(), *installer);
    interpreter.use_jit(*jit);
  }

  RunState run(uint64_t budget);

  RunState idle() {
    if (std::optional<std::string> report = report_deadlock(runtime)) return run_state::Deadlocked{std::move(*report)};
    return run_state::Waiting{runtime.scheduler.nanos_to_next_deadline().value_or(-1), runtime.console.wants_input()};
  }

  Runtime runtime;
  NativeTable natives = make_native_table();
  std::unique_ptr<Tracer> tracer;
  Interpreter interpreter;
  std::unique_ptr<Jit> jit;
  std::unique_ptr<Stepper> stepper;
  const Class* launcher = nullptr;
  uint64_t offered_turns = 0;  // after each counted turn the host may feed input
  bool is_shutting_down = false;
};

Vm::Vm(Host& host, ClassLibrary& library, FileSystem& files, Options options, TraceSink* trace)
    : Vm(host, library, files) {
  launch(std::move(options), trace);
}

Vm::Vm(Host& host, ClassLibrary& library, FileSystem& files) : host_(host), library_(library), files_(files) {}

Vm::~Vm() = default;

void Vm::begin_cold(Options options) {
  parts_.reset();
  parts_ = std::make_unique<Parts>(host_, library_, files_, std::move(options));
}

void Vm::begin_using_files() {
  files_.begin_run([&host = host_] { return host.epoch_nanos(); },
                   [&host = host_](std::span<uint8_t> bytes) { host.fill_random(bytes); });
}

ClassLibrary::Fetched<void> Vm::boot_ahead() {
  if (!parts_) {
    begin_cold({});
    begin_using_files();
    begin_standby(parts_->runtime);
  }
  RunState state = run(UINT64_MAX);
  if (auto* needs = std::get_if<run_state::NeedsPiece>(&state)) return std::unexpected(std::move(needs->piece));
  settle_standby(parts_->runtime);
  settle();
  return {};
}

void Vm::settle() {
  parts_->runtime.collect_fully();
  parts_->runtime.heap.zero_free_space();
  // The collection has woken the threads that clean up after it.
  const RunState state = run(UINT64_MAX);
  if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) {
    throw std::logic_error("cleaning up after a rehearsal needs " + needs->piece.name);
  }
}

void Vm::follow_working_folder() {
  if (parts_->runtime.has_booted) replace_cached_folder(parts_->runtime);
}

void Vm::launch(Options options, TraceSink* trace) {
  if (parts_ && can_resume(parts_->runtime, options)) {
    resume(parts_->runtime, std::move(options));
  } else {
    begin_cold(std::move(options));
  }
  begin_using_files();
  parts_->prepare_for_program(trace);
}

RunState Vm::Parts::run(uint64_t budget) {
  if (launcher == nullptr) {
    if (const Result<> started = start(); !started) {
      if (const auto* piece = started.error().as<MissingPiece>()) return run_state::NeedsPiece{*piece};
      throw std::logic_error("the class library cannot be loaded: " +
                             started.error().as<failure::Raise>()->message.value_or(""));
    }
  }

  for (uint64_t spent = 0; !runtime.exit_code;) {
    if (stepper && stepper->holds_threads()) return run_state::Paused{};
    if (runtime.scheduler.user_thread_count() == 0) {
      if (std::exchange(is_shutting_down, true)) return run_state::Exited{1};
      spawn("shutDown");
    }
    if (std::exchange(offered_turns, runtime.scheduler.counted_turns()) != offered_turns)
      runtime.host.offer_input(/*is_idle=*/false);
    Thread* thread = runtime.scheduler.current();
    if (thread == nullptr && runtime.host.offer_input(/*is_idle=*/true)) continue;
    if (thread == nullptr) return idle();
    if (spent >= budget) return run_state::Running{};
    if (runtime.has_booted) start_jit();
    const int32_t fuel = runtime.scheduler.turn_length();
    if (std::optional<MissingPiece> piece = interpreter.run_turn(*thread, fuel))
      return run_state::NeedsPiece{std::move(*piece)};
    spent += fuel + 1;
  }
  runtime.state<MappedFiles>().save_all(runtime);
  if (jit) jit->log_summary();
  return run_state::Exited{*runtime.exit_code};
}

RunState Vm::run(uint64_t budget) {
  RunState state = parts_->run(budget);
  if (parts_->tracer) {
    parts_->tracer->report_counts();
    parts_->tracer->threads().look_for_deadlocks(std::holds_alternative<run_state::Deadlocked>(state) ||
                                                 std::holds_alternative<run_state::Exited>(state));
  }
  return state;
}

Stepper& Vm::stepper() {
  if (!parts_->stepper) parts_->stepper = std::make_unique<Stepper>(parts_->interpreter, *parts_->tracer);
  return *parts_->stepper;
}

Tracer& Vm::tracer() { return *parts_->tracer; }

bool Vm::is_housekeeping() const {
  const Thread* thread = parts_ ? parts_->interpreter.machine().thread : nullptr;
  return thread != nullptr && thread->is_housekeeper;
}

void Vm::keep_notes() { parts_->tracer->notes().start(); }

EventNotes Vm::take_notes() { return parts_->tracer->notes().take(); }

TracePosition Vm::trace_position() const { return parts_->tracer->position_of(parts_->interpreter.machine().thread); }

bool Vm::has_read_time_zone() const { return parts_->runtime.state<TimeZoneUse>().was_read; }

bool Vm::wants_input() const { return parts_->runtime.console.wants_input(); }

void Vm::feed_input(std::span<const uint8_t> bytes) { parts_->runtime.console.feed(bytes); }

void Vm::close_input() { parts_->runtime.console.close(); }

}  // namespace glassjar
