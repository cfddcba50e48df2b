#include "worker/messages.h"

#include <nlohmann/json.hpp>

namespace glassjar {

using Json = nlohmann::json;

// Bytes travel as MessagePack's binary, not as arrays of numbers.
static void to_json(Json& json, const InputFile& file) { json = Json::array({file.path, Json::binary(file.bytes)}); }
static void from_json(const Json& json, InputFile& file) { file = {json.at(0), json.at(1).get_binary()}; }

}  // namespace glassjar

namespace glassjar::worker {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Program, files, compiled, folder)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Command, kind, program, main_class, arguments, trace_include, trace_exclude, input)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Output, stream, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ending, kind, exit_code, deadlock, written, too_large)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Compiled, succeeded, classes, output, report)

std::vector<uint8_t> pack(const Command& command) { return Json::to_msgpack(command); }

Command unpack_command(std::span<const uint8_t> bytes) {
  return Json::from_msgpack(bytes.data(), bytes.data() + bytes.size());
}

std::vector<uint8_t> pack(const Report& report) {
  Json json = {{"output_dropped", report.output_dropped},
               {"output", report.output},
               {"trace", Json::binary(report.trace)},
               {"wants_input", report.wants_input}};
  if (report.ending) json["ending"] = *report.ending;
  if (report.compiled) json["compiled"] = *report.compiled;
  return Json::to_msgpack(json);
}

Report unpack_report(std::span<const uint8_t> bytes) {
  Json json = Json::from_msgpack(bytes.data(), bytes.data() + bytes.size());
  Report report{.output_dropped = json["output_dropped"],
                .output = json["output"],
                .trace = std::move(json["trace"].get_binary()),
                .wants_input = json["wants_input"]};
  if (json.contains("ending")) report.ending = json["ending"].get<Ending>();
  if (json.contains("compiled")) report.compiled = json["compiled"].get<Compiled>();
  return report;
}

}  // namespace glassjar::worker
