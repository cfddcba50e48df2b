#include "ui/features/lessons/recorded_run.h"

#include <nlohmann/json.hpp>

namespace glassjar::ui {

using Json = nlohmann::json;

std::vector<uint8_t> RecordedRun::settings_of(worker::Command launch) {
  launch.program = {};
  return worker::pack(launch);
}

std::vector<uint8_t> pack(const RecordedRuns& runs) {
  Json json = Json::object();
  for (const auto& [name, run] : runs) {
    json[name]["settings"] = Json::binary(run.settings);
    for (const auto& report : run.reports) json[name]["reports"].push_back(Json::binary(report));
  }
  return Json::to_msgpack(json);
}

RecordedRuns unpack_recorded_runs(std::span<const uint8_t> bytes) {
  RecordedRuns runs;
  const Json json = Json::from_msgpack(bytes.data(), bytes.data() + bytes.size());
  for (const auto& [name, run] : json.items()) {
    runs[name].settings = run.at("settings").get_binary();
    for (const Json& report : run.at("reports")) runs[name].reports.push_back(report.get_binary());
  }
  return runs;
}

}  // namespace glassjar::ui
