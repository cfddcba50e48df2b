#include "worker/runner.h"

#include "base/try.h"
#include "debugger/heap_wire.h"
#include "debugger/stepper.h"
#include "engine/system_time_zone.h"
#include "launch/vm_options.h"
#include "messages/launch.h"
#include "trace/recorder/tracer.h"
#include "trace/records/stored_trace.h"
#include "worker/run.h"

namespace glassjar::worker {
namespace {

constexpr size_t kReportBytes = size_t{1} << 20;
constexpr uint64_t kMaxWrittenBytes = uint64_t{128} << 20;
constexpr double kLongestSleepMilliseconds = 3'600'000;  // a browser's timer overflows on a long one

std::expected<Launch::Wishes, std::string> wishes_of(const Command& job) {
  Launch::Wishes wishes{.preferred_main = job.preferred_main,
                        .debug_information = true,  // for the names of locals
                        .decoder = decoder_for(job.program)};
  wishes.runs_processors = true;  // natively too, since a worker is in a fenced process
  Options& options = wishes.options;
  options.main_class = job.main_class;
  options.arguments = job.arguments;
  options.trace_include = job.trace_include;
  options.trace_exclude = job.trace_exclude;
  options.trace_libraries = job.trace_libraries;
  options.schedule = job.schedule;
  job.time_zone.empty() ? use_system_time_zone(options) : void(options.time_zone = job.time_zone);
  TRY(apply_vm_options(job.vm_options, options));
  return wishes;
}

void collect_written_files(FileSystem& files, Ending& ending) {
  const std::string folder = files.working_folder() + "/";
  uint64_t room = kMaxWrittenBytes;
  for (const auto& [path, size] : files.written_files()) {
    std::string name = path.starts_with(folder) ? path.substr(folder.size()) : path;
    if (size > room) {
      ending.too_large.push_back(std::move(name));
    } else if (auto bytes = files.read_file(path)) {
      room -= size;
      ending.written.push_back({std::move(name), std::move(*bytes)});
    }
  }
}

}  // namespace

void Runner::Run::start(Options options) {
  launch.reset();
  started_at = world.monotonic_nanos();
  if (job.wants_notes) host.use(recorder.emplace(world, vm));
  trace.want_values(job.valued_events);
  vm.launch(std::move(options), &trace);
  feed(job.input);
  if (recorder) {
    recorder->follow_trace();
    vm.keep_notes();
  }
  if (job.breakpoints == debug::Breakpoints{} && !job.starts_paused) return;
  // So that a late pause shows the numbers that a replay does.
  vm.tracer().notes().number_objects();
  vm.stepper().set_breakpoints(std::move(job.breakpoints));
  if (job.starts_paused) vm.stepper().step({});
}

void Runner::Run::feed(std::string_view input) {
  recorder ? recorder->feed_input(input)
           : vm.feed_input({reinterpret_cast<const uint8_t*>(input.data()), input.size()});
}

int64_t Runner::Run::nanos_taken() {
  const int64_t now = world.monotonic_nanos();
  started_at += now - std::exchange(needs_piece_since, std::nullopt).value_or(now);
  return now - started_at;
}

Runner::Runner(bool has_checkpoints)
    : compiler_(host_, library_),
      next_run_(std::make_unique<Run>(host_, library_)),
      has_checkpoints_(has_checkpoints) {}
Runner::~Runner() = default;

void Runner::receive(Command command) {
  switch (command.kind) {
    case Command::Kind::seek: replay_->extend(command.recording); return replay_->seek(std::move(command.seek));
    case Command::Kind::replay: replay_.emplace(host_, TraceLimits{}.events, has_checkpoints_); [[fallthrough]];
    case Command::Kind::compile:
    case Command::Kind::launch: waiting_job_ = std::move(command); break;
    case Command::Kind::stop: stop_requested_ = true; break;
    default:
      if (waiting_job_ || (run_ && run_->launch)) {
        waiting_commands_.push_back(std::move(command));
      } else if (run_) {
        steer(std::move(command));
      }
  }
}

void Runner::steer(Command command) {
  using enum Command::Kind;
  Vm& vm = run_->vm;
  if (command.kind == step || command.kind == resume) reported_stop_ = false;
  switch (command.kind) {
    case feed_input:
      reported_wants_input_ = false;  // so that a wait for the next line is reported too
      return run_->feed(command.input);
    case close_input: return run_->recorder ? run_->recorder->close_input() : vm.close_input();
    case set_breakpoints: return vm.stepper().set_breakpoints(std::move(command.breakpoints));
    case pause: return vm.stepper().pause();
    case step: return vm.stepper().step(command.step);
    case resume: return vm.stepper().resume();
    default: return;
  }
}

Runner::Step Runner::step() {
  if (std::exchange(stop_requested_, false)) return end_run({.kind = Ending::Kind::stopped});
  if (auto pieces = foresee_pieces(); !pieces.empty()) return {.foreseen = std::move(pieces), .idle_milliseconds = 0};
  if (preparation_ != Preparation::done) return step_preparation();
  if (waiting_job_) return begin(*std::exchange(waiting_job_, std::nullopt));
  if (!run_) return {};
  if (run_->launch) return step_launch();
  return replay_ ? step_replay() : step_program();
}

Runner::Step Runner::begin(Command job) {
  auto wishes = wishes_of(job);
  if (!wishes) return end_run({.kind = Ending::Kind::bad_options, .cause = wishes.error()});
  job.time_zone = wishes->options.time_zone;
  run_ = std::exchange(next_run_, std::make_unique<Run>(host_, library_));
  const Launch& launch =
      run_->launch.emplace(run_->files, replay_ ? job.program : std::move(job.program), *std::move(wishes));
  run_->job = std::move(job);
  Step step{.idle_milliseconds = 0};
  if (replay_) return step;
  if (!launch.problems().empty()) step.report.emplace();
  for (const InputProblem& problem : launch.problems()) step.report->problems.push_back(problem.message);
  return step;
}

Runner::Step Runner::step_launch() {
  const int64_t deadline = host_.monotonic_nanos() + kSliceNanos;
  Launch::State state;
  do {
    state = run_->launch->advance(compiler_, kBudget);
  } while (std::holds_alternative<run_state::Running>(state) && host_.monotonic_nanos() < deadline);

  if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) return {.need = needs->piece};
  if (std::holds_alternative<run_state::Running>(state)) return {.idle_milliseconds = 0};
  const bool only_compiles = run_->job.kind == Command::Kind::compile;
  if (only_compiles && !std::holds_alternative<Compilation>(state)) {
    state = Compilation{.output = msg::launch_no_source().plain() + "\n"};
  }
  if (auto* done = std::get_if<Compilation>(&state)) {
    if (only_compiles || !done->succeeded) drop_run();
    Compiled compiled{done->succeeded, std::move(done->classes), std::move(done->output), std::move(done->report)};
    return {.report = Report{.compiled = std::move(compiled)}, .idle_milliseconds = 0};
  }
  if (auto* none = std::get_if<Launch::NoMain>(&state)) {
    Step step = end_run({.kind = Ending::Kind::no_main, .cause = std::move(none->why)});
    step.report->mains = {.found = std::move(none->main_classes)};
    return step;
  }

  auto& [options, main_classes] = std::get<Launch::Ready>(state);
  if (replay_) {
    run_->launch.reset();
    replay_->launch(run_->vm, run_->host, std::move(options));
    return {.idle_milliseconds = 0};
  }
  Mains mains{options.main_class, std::move(main_classes)};
  if (run_->job.wants_notes) host_.trace_position = [&vm = run_->vm] { return vm.trace_position(); };
  run_->start(std::move(options));
  for (Command& command : std::exchange(waiting_commands_, {})) steer(std::move(command));
  return {.report = Report{.mains = std::move(mains)}, .idle_milliseconds = 0};
}

Runner::Step Runner::step_program() {
  const int64_t nanos_left = (run_->job.most_nanos > 0 ? run_->job.most_nanos : INT64_MAX) - run_->nanos_taken();
  if (nanos_left <= 0) return end_run({.kind = Ending::Kind::stopped});
  const int64_t deadline = host_.monotonic_nanos() + kSliceNanos;
  RunState state;
  do {
    state = run_->vm.run(kBudget);
  } while (std::holds_alternative<run_state::Running>(state) && host_.monotonic_nanos() < deadline &&
           host_.pending_bytes() + run_->trace.pending_bytes() < kReportBytes);

  if (const auto* exited = std::get_if<run_state::Exited>(&state)) return end_run({.exit_code = exited->code});
  if (auto* deadlock = std::get_if<run_state::Deadlocked>(&state)) {
    return end_run({.kind = Ending::Kind::deadlocked, .cause = std::move(deadlock->report)});
  }

  Step step;
  if (std::holds_alternative<run_state::Paused>(state)) {
    if (std::exchange(reported_stop_, true)) return step;
    step.report = take_report();
    add_stop_to(*step.report);
    return step;
  }
  if (host_.pending_bytes() + run_->trace.pending_bytes() > 0 || wants_input() != reported_wants_input_) {
    step.report = take_report();
  }
  if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) {
    step.need = needs->piece;
    run_->needs_piece_since = host_.monotonic_nanos();
  } else if (const auto* waiting = std::get_if<run_state::Waiting>(&state)) {
    const double milliseconds = std::ceil(static_cast<double>(std::min(waiting->nanos, nanos_left)) / 1e6);
    if (waiting->nanos >= 0) step.idle_milliseconds = std::min(milliseconds, kLongestSleepMilliseconds);
  } else {
    step.idle_milliseconds = 0;
  }
  return step;
}

void Runner::add_stop_to(Report& report) {
  report.stop = run_->vm.stepper().stop();
  report.heap = debug::pack(run_->vm.stepper().read_objects());
}

bool Runner::wants_input() const {
  return run_->vm.wants_input() && !(run_->recorder && run_->recorder->holds_input());
}

Report Runner::take_report() {
  reported_wants_input_ = wants_input();
  Report report{
      .trace = run_->trace.take_batch(), .notes = run_->vm.take_notes(), .wants_input = reported_wants_input_};
  if (run_->vm.has_read_time_zone()) report.time_zone = run_->job.time_zone;
  if (run_->recorder) report.recording = run_->recorder->take();
  host_.move_output_to(report);
  return report;
}

Runner::Step Runner::end_run(Ending ending) {
  Report report;
  if (run_ && !run_->launch) {
    report = take_report();
    ending.nanos = run_->nanos_taken();
    collect_written_files(run_->files, ending);
  }
  report.ending = std::move(ending);
  waiting_job_.reset();
  drop_run();
  return {.report = std::move(report)};
}

void Runner::drop_run() {
  waiting_commands_.clear();
  host_.trace_position = nullptr;
  reported_stop_ = false;
  if (replay_) replay_->let_go();
  run_.reset();
}

}  // namespace glassjar::worker
