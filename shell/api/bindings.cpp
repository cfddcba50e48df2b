// The `Job` of packaging/npm/module.d.ts.
#include <emscripten/bind.h>

#include "api/job.h"
#include "worker/js_bytes.h"

namespace glassjar {
namespace {

using emscripten::val;

constexpr std::array kEndings = {"exited", "did-not-compile", "did-not-start", "deadlocked", "timed-out", "failed"};

val bytes_of(std::string_view text) { return to_js({reinterpret_cast<const uint8_t*>(text.data()), text.size()}); }

// To embind, a std::string is a string in UTF-8 or the bytes of a Uint8Array.
std::unique_ptr<Job> job_for(const val& asked) {
  const auto list = [&](const char* name) { return emscripten::vecFromJSArray<std::string>(asked[name]); };
  RunRequest request{.main_class = asked["mainClass"].as<std::string>(),
                     .arguments = list("args"),
                     .input = asked["input"].as<std::string>(),
                     .trace = asked["trace"].as<bool>() ? RunRequest::Trace::json : RunRequest::Trace::none,
                     .trace_include = list("traceInclude"),
                     .trace_exclude = list("traceExclude"),
                     .max_events = static_cast<size_t>(std::clamp(asked["maxEvents"].as<double>(), 0.0, 1e9)),
                     .options = list("options"),
                     .trace_libraries = asked["traceLibraries"].as<bool>(),
                     .schedule = asked["schedule"].as<uint32_t>(),
                     .language = asked["language"].as<std::string>()};
  for (const val& file : asked["files"])
    request.files.push_back({file[0].as<std::string>(), file[1].as<std::string>()});
  if (const auto limit = asked["timeLimit"].as<double>(); std::isfinite(limit)) {
    request.time_limit.emplace(static_cast<int64_t>(limit));
  }
  return std::make_unique<Job>(std::move(request));
}

std::string supply(Job& job, const std::string& name, const val& bytes) {
  return job.library().supply(name, from_js(bytes)).error_or("");
}

val to_object(const RunResult& result) {
  val written = val::array();
  for (const auto& [path, bytes] : result.written) {
    written.call<void>("push", val::array(std::vector{val(path), bytes_of(bytes)}));
  }
  val object = val::object();
  object.set("ending", kEndings.at(std::to_underlying(result.ending)));
  object.set("exitCode", result.exit_code);
  object.set("stdout", bytes_of(result.out));
  object.set("stderr", bytes_of(result.err));
  object.set("trace", bytes_of(result.trace));
  object.set("written", written);
  object.set("outputTruncated", result.output_truncated);
  object.set("traceTruncated", result.trace_truncated);
  return object;
}

val step(Job& job) {
  const Job::Step step = job.step();
  val object = val::object();
  object.set("idle", step.idle_milliseconds);
  if (step.need) object.set("need", step.need->name);
  if (step.result) object.set("result", to_object(*step.result));
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(api) {
  emscripten::class_<Job>("Job").constructor(&job_for).function("supply", &supply).function("step", &step);
}

}  // namespace glassjar
