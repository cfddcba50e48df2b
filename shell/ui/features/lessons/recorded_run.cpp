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
  for (const auto& [title, run] : runs) {
    json[title]["settings"] = Json::binary(run.settings);
    for (const auto& report : run.reports) json[title]["reports"].push_back(Json::binary(report));
  }
  return Json::to_msgpack(json);
}

RecordedRuns unpack_recorded_runs(std::span<const uint8_t> bytes) {
  RecordedRuns runs;
  const Json json = Json::from_msgpack(bytes.data(), bytes.data() + bytes.size());
  for (const auto& [title, run] : json.items()) {
    runs[title].settings = run.at("settings").get_binary();
    for (const Json& report : run.at("reports")) runs[title].reports.push_back(report.get_binary());
  }
  return runs;
}

}  // namespace glassjar::ui
