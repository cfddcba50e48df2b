#include "trace_output.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "explain/compile_time/source_call.h"
#include "explain/output/json_trace.h"
#include "explain/output/text_trace.h"
#include "messages/cli.h"
#include "text/printable.h"

namespace glassjar {

std::expected<void, std::string> TraceOutput::prepare(const CommandLine& line) {
  path_ = line.trace_out;
  descriptor_ = path_.empty() ? STDERR_FILENO : ::open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) return failure(errno);
  return {};
}

std::expected<void, std::string> TraceOutput::open(const CommandLine& line, Output& console,
                                                   const SourceAccount* sources) {
  if (line.trace == TraceFormat::none) return {};
  if (!path_.empty()) std::ignore = ftruncate(descriptor_, 0);  // which a pipe or a device does not need
  Output* output = path_.empty() ? &console : &file_;
  format_ = line.trace;
  write_ = [output, descriptor = descriptor_](std::string_view lines) { output->write(descriptor, lines); };
  const auto use = [&](auto sink) {
    if (line.traces_compiler) sink->add_decisions();
    sink_ = std::move(sink);
  };
  if (line.trace == TraceFormat::json) {
    use(std::make_unique<JsonTrace>(write_, sources));
  } else {
    auto detail = TextTrace::Detail::traps;
    if (line.trace == TraceFormat::explain) detail = TextTrace::Detail::explanation;
    if (line.trace == TraceFormat::full) detail = TextTrace::Detail::everything;
    use(std::make_unique<TextTrace>(write_, sources, detail));
  }
  return {};
}

void TraceOutput::write_rejected_calls(const SourceAccount& sources) {
  for (const Diagnostic& diagnostic : sources.diagnostics()) {
    if (!diagnostic.call || format_ == TraceFormat::none) continue;
    write_(format_ == TraceFormat::json ? rejected_call_json(*diagnostic.call)
                                        : to_text(explain_rejected_call(*diagnostic.call),
                                                  format_ == TraceFormat::full ? Folding::unfolded : Folding::folded));
  }
}

std::expected<void, std::string> TraceOutput::write_source_line(const SourceAccount& sources, const FileLine& line) {
  const std::vector<Explanation> explanations = explain_source_line(sources, line.file, line.number);
  if (explanations.empty()) {
    return std::unexpected(msg::cli_nothing_on_line({printable(line.file), line.number}).plain());
  }
  for (const Explanation& explanation : explanations) {
    write_(format_ == TraceFormat::json ? source_json(explanation) : to_text(explanation));
  }
  return flush();
}

std::expected<void, std::string> TraceOutput::flush() {
  file_.flush();
  if (file_.error() != 0) return failure(file_.error());
  return {};
}

std::unexpected<std::string> TraceOutput::failure(int error) const {
  return std::unexpected(msg::cli_cannot_write_trace({printable(path_), printable(std::strerror(error))}).plain());
}

}  // namespace glassjar
