#include "javac/compiler.h"

#include <optional>
#include <stdexcept>

#include "base/try.h"
#include "file_system/file_system.h"
#include "javac/workspace.h"
#include "messages/javac.h"

namespace glassjar {
namespace {

using namespace std::string_view_literals;

constexpr char kRunsProcessors = 'P';  // as in Driver.java

constexpr std::pair<std::string_view, std::string_view> kSamples[] = {
#include "samples.inc"
};
constexpr size_t kSamplesUntilWarm = 15;

// A compilation that failed for a reason other than its sources.
Compilation breakdown(std::string_view cause) {
  return {.output = msg::javac_broke_down({std::string(cause)}).plain() + "\n",
          .report = R"({"diagnostics":[],"classes":{}})"};
}

}  // namespace

// One VM with the driver in it. It is that VM's host, and keeps what it writes.
class Compiler::Session final : public Host {
 public:
  Session(Host& host, ClassLibrary& library, FileSystem* shared)
      : host_(host),
        library_(library),
        files_(shared != nullptr ? *shared : own_files_.emplace(library)),
        workspace_(files_) {}

  // The file system would otherwise keep asking this VM for the time.
  ~Session() override {
    files_.begin_run([&host = host_] { return host.epoch_nanos(); },
                     [&host = host_](std::span<uint8_t> bytes) { host.fill_random(bytes); });
  }

  void write(Stream stream, std::span<const uint8_t> bytes) override {
    (stream == Stream::out ? answer_ : output_).append(bytes.begin(), bytes.end());
  }
  int64_t monotonic_nanos() override { return host_.monotonic_nanos(); }
  int64_t epoch_nanos() override { return host_.epoch_nanos(); }
  void fill_random(std::span<uint8_t> bytes) override { host_.fill_random(bytes); }
  CodeInstaller* code_installer() override { return host_.code_installer(); }

  // Whether it cannot take a request, being in the middle of one, broken, or changed by a processor.
  [[nodiscard]] bool is_occupied() const { return occupied_; }

  void start(CompileRequest request) {
    occupied_ = true;
    request_ = std::move(request);
    answer_.clear();
    output_.clear();
  }

  FileResult<CompileState> run(uint64_t budget) {
    if (auto opened = library_.open(); !opened) return run_state::NeedsPiece{opened.error()};
    if (!vm_) vm_.emplace(*this, library_, files_, TRY(workspace_.install_driver()));
    if (request_) {
      vm_->follow_working_folder();
      const std::string line = TRY(workspace_.lay_out(*std::exchange(request_, std::nullopt)));
      vm_->feed_input(std::vector<uint8_t>(line.begin(), line.end()));
    }
    const RunState state = vm_->run(budget);
    // The driver says this before any processor has run, so none can hide that it did.
    const bool runs_processors = answer_.starts_with(kRunsProcessors);
    if (const size_t code = runs_processors ? 1 : 0; answer_.size() > code) {
      occupied_ = runs_processors;
      return TRY(workspace_.collect(answer_[code] == 0, output_));
    }
    if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) return *needs;
    if (const auto* deadlocked = std::get_if<run_state::Deadlocked>(&state)) return breakdown(deadlocked->report);
    if (std::holds_alternative<run_state::Exited>(state)) {
      return breakdown(runs_processors ? msg::javac_ended_by_processor().plain() + "\n" + output_ : output_);
    }
    return run_state::Running{};
  }

  void settle() { vm_->settle(); }

 private:
  Host& host_;
  ClassLibrary& library_;
  std::optional<FileSystem> own_files_;
  FileSystem& files_;
  Workspace workspace_;
  std::optional<Vm> vm_;
  std::optional<CompileRequest> request_;
  std::string answer_, output_;
  bool occupied_ = false;
};

Compiler::Compiler(Host& host, ClassLibrary& library, FileSystem* shared)
    : host_(host), library_(library), shared_(shared) {}

Compiler::~Compiler() = default;

void Compiler::start(CompileRequest request) {
  if (session_ && session_->is_occupied()) session_.reset();
  if (!session_) session_ = std::make_unique<Session>(host_, library_, shared_);
  session_->start(std::move(request));
}

CompileState Compiler::run(uint64_t budget) {
  FileResult<CompileState> state = session_->run(budget);
  return state ? *std::move(state) : breakdown(describe(state.error().code));
}

ClassLibrary::Fetched<bool> Compiler::rehearse(uint64_t budget) {
  if (!session_ || !session_->is_occupied()) {
    const auto& [name, text] = kSamples[samples_done_ % std::size(kSamples)];
    start({.sources = {{std::string(name), {text.begin(), text.end()}}}, .options = {"-g"}, .runs_processors = true});
  }
  CompileState state = run(budget);
  if (auto* needs = std::get_if<run_state::NeedsPiece>(&state)) return std::unexpected(std::move(needs->piece));
  const auto* done = std::get_if<Compilation>(&state);
  if (done == nullptr) return false;
  if (session_->is_occupied()) throw std::logic_error("javac broke down on a sample: " + done->output);
  ++samples_done_;
  return true;
}

bool Compiler::is_warm() const { return samples_done_ >= kSamplesUntilWarm; }

void Compiler::settle() { session_->settle(); }

}  // namespace glassjar
