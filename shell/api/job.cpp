#include "api/job.h"

#include "explain/output/json_trace.h"
#include "explain/output/text_trace.h"
#include "launch/named_language.h"
#include "messages/launch.h"
#include "messages/panes.h"
#include "text/printable.h"
#include "trace/records/wire.h"

namespace glassjar {
namespace {

using Ending = RunResult::Ending;
using Kind = worker::Command::Kind;

// So long, at most, may the time limit go unnoticed while the program sleeps.
constexpr double kLongestIdleMilliseconds = 50;

// Passes on a trace's first events.
class FirstEvents final : public TraceSink {
 public:
  FirstEvents(std::unique_ptr<TraceSink> next, size_t count, bool& is_truncated)
      : next_(std::move(next)), room_(count), is_truncated_(is_truncated) {}

  void define(traced::Definition definition) override {
    if (!is_truncated_) next_->define(std::move(definition));
  }
  void record(const traced::Event& event) override {
    is_truncated_ |= room_ == 0;
    if (room_ == 0) return;
    --room_;
    next_->record(event);
  }
  void remark(const traced::Remark& remark) override {
    if (!is_truncated_) next_->remark(remark);
  }
  void add_calls(traced::Id /*outcome*/, uint32_t /*count*/) override { is_truncated_ = true; }

 private:
  std::unique_ptr<TraceSink> next_;
  size_t room_;
  bool& is_truncated_;
};

std::unique_ptr<TraceSink> trace_writer(RunRequest::Trace format, const SourceAccount& account, std::string& into) {
  const auto write = [&into](std::string_view lines) { into += lines; };
  if (format == RunRequest::Trace::json) return std::make_unique<JsonTrace>(write, &account);
  const auto detail = format == RunRequest::Trace::explain ? TextTrace::Detail::explanation : TextTrace::Detail::traps;
  return std::make_unique<TextTrace>(write, &account, detail);
}

}  // namespace

Job::Job(RunRequest request) : request_(std::move(request)) {
  auto language = named_language(request_.language);
  if (!language) {
    fail(Ending::did_not_start, msg::launch_error({language.error()}).plain());
    return;
  }
  language_ = *std::move(language);

  Program program;
  for (auto& [path, bytes] : std::exchange(request_.files, {})) {
    program.files.push_back({std::move(path), {bytes.begin(), bytes.end()}});
  }
  if (request_.trace != RunRequest::Trace::none) {
    trace_ = std::make_unique<FirstEvents>(trace_writer(request_.trace, account_, result_.trace), request_.max_events,
                                           result_.trace_truncated);
  }
  runner_.receive({.kind = Kind::launch,
                   .program = std::move(program),
                   .main_class = request_.main_class,
                   .arguments = request_.arguments,
                   .trace_include = request_.trace_include,
                   .trace_exclude = request_.trace_exclude,
                   .vm_options = request_.options,
                   .trace_libraries = request_.trace_libraries,
                   .schedule = request_.schedule,
                   .valued_events = trace_ ? uint64_t{std::min<size_t>(request_.max_events, UINT32_MAX - 1)} + 1 : 0,
                   .input = std::move(request_.input)});
  runner_.receive({.kind = Kind::close_input});
}

Job::Step Job::step() {
  if (has_ended_) return {.result = std::move(result_)};
  const Speaking speaking(language_);
  const auto spent = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start_);
  if (request_.time_limit && spent >= *request_.time_limit) runner_.receive({.kind = Kind::stop});

  worker::Runner::Step step = runner_.step();
  if (step.report) take(*std::move(step.report));
  if (step.need || step.report) return {.need = std::move(step.need)};
  return {.idle_milliseconds = std::min(step.idle_milliseconds, kLongestIdleMilliseconds)};
}

void Job::take(worker::Report report) {
  for (const std::string& problem : report.problems) result_.err += problem + "\n";
  if (report.compiled) return take(*report.compiled);
  result_.output_truncated |= report.output_dropped;
  for (const worker::Output& output : report.output) {
    std::string& text = output.stream == Stream::out ? result_.out : result_.err;
    const size_t room = RunResult::kMaxOutputBytes - std::min(text.size(), RunResult::kMaxOutputBytes);
    text.append(output.bytes, 0, room);
    result_.output_truncated |= output.bytes.size() > room;
  }
  if (trace_) decode_trace(report.trace, *trace_).value();
  if (report.ending) take(*std::move(report.ending));
}

void Job::take(const worker::Compiled& compiled) {
  if (!compiled.succeeded)
    return fail(Ending::did_not_compile,
                compiled.output + msg::launch_error({msg::launch_compilation_failed()}).plain());
  result_.err += compiled.output;
  account_.add(compiled.report).value();
}

void Job::take(worker::Ending ending) {
  for (auto& [path, bytes] : ending.written) result_.written.push_back({std::move(path), {bytes.begin(), bytes.end()}});
  for (const std::string& path : ending.too_large) {
    result_.err += msg::panes_written_too_large({printable(path)}).plain() + "\n";
  }
  if (ending.kind == worker::Ending::Kind::deadlocked) return fail(Ending::deadlocked, ending.cause);
  if (ending.kind == worker::Ending::Kind::no_main || ending.kind == worker::Ending::Kind::bad_options) {
    return fail(Ending::did_not_start, ending.cause);
  }
  if (ending.kind == worker::Ending::Kind::stopped) {
    return fail(Ending::timed_out, msg::launch_timed_out({std::to_string(request_.time_limit->count())}).plain());
  }
  result_.exit_code = ending.exit_code;
  has_ended_ = true;
}

void Job::fail(Ending ending, std::string_view reason) {
  result_.ending = ending;
  result_.exit_code = 1;
  result_.err += reason;
  if (!reason.ends_with('\n')) result_.err += '\n';
  has_ended_ = true;
}

}  // namespace glassjar
