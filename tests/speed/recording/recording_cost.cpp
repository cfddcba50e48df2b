// recording_cost FOLDER MAIN ARGUMENT: prints the least milliseconds of a traced run, without and with its recording.
#include <fmt/format.h>

#include <algorithm>

#include "engine/system_host.h"
#include "file_system/file_system.h"
#include "replay/recorder.h"
#include "support/packed_library.h"
#include "trace/records/wire.h"
#include "vm/vm.h"

namespace glassjar {
namespace {

constexpr int kRuns = 9;
constexpr uint64_t kBudget = 200'000;

struct SilentHost final : SystemHost {
  void write(Stream /*stream*/, std::span<const uint8_t> /*bytes*/) override {}
};

double milliseconds_to_run(const std::string& folder, const Options& options, bool records) {
  SilentHost world;
  HostSwitch host(world);
  FileSystem files(shared_library());
  Vm vm(host, shared_library(), files);
  with_pieces(shared_library(), [&] { return vm.boot_ahead().transform([] { return true; }); });
  for (const std::string& path : files_beneath(folder))
    files.add_file("/app/" + path, read_bytes(folder + "/" + path)).value();

  TraceEncoder trace;
  Recorder recorder(world, vm);
  const int64_t start = world.monotonic_nanos();
  if (records) host.use(recorder);
  vm.launch(options, &trace);
  vm.keep_notes();
  if (records) recorder.follow_trace();
  for (RunState state; !std::holds_alternative<run_state::Exited>(state); state = vm.run(kBudget)) {
    if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) supply_piece(shared_library(), needs->piece);
    trace.take_batch();
    recorder.take();
  }
  return static_cast<double>(world.monotonic_nanos() - start) / 1e6;
}

}  // namespace
}  // namespace glassjar

int main(int count, char** arguments) {
  using namespace glassjar;
  if (count != 4) return 2;
  const Options options{.class_path = {"/app"}, .main_class = arguments[2], .arguments = {arguments[3]}};
  double plain = 1e9, recorded = 1e9;
  for (int run = 0; run < kRuns; ++run) {
    plain = std::min(plain, milliseconds_to_run(arguments[1], options, false));
    recorded = std::min(recorded, milliseconds_to_run(arguments[1], options, true));
  }
  fmt::println("[{}, {}]", plain, recorded);
}
