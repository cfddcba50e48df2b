#include "worker/messages.h"

#include <cstring>
#include <nlohmann/json.hpp>

#include "replay/journey.h"

namespace glassjar {

using Json = nlohmann::json;

namespace {

// A list that can be long travels as its bytes.
template <typename T>
Json as_binary(const std::vector<T>& list) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(list.data());
  return Json::binary({bytes, bytes + (list.size() * sizeof(T))});
}

template <typename T>
std::vector<T> from_binary(const Json& json) {
  const std::vector<uint8_t>& bytes = json.get_binary();
  std::vector<T> list(bytes.size() / sizeof(T));
  if (!list.empty()) std::memcpy(list.data(), bytes.data(), list.size() * sizeof(T));
  return list;
}

}  // namespace

// Bytes travel as MessagePack's binary, not as arrays of numbers.
static void to_json(Json& json, const InputFile& file) {
  json = Json::array({file.path, Json::binary(file.bytes.copy())});
}
static void from_json(const Json& json, InputFile& file) {
  file = {json.at(0), std::vector<uint8_t>(json.at(1).get_binary())};
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Program, compiled, folder, encoding, is_compiled)

}  // namespace glassjar

namespace glassjar::debug {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LineName, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InstructionName, class_name, method, bci)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Breakpoints, lines, instructions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Step, way, unit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variable, slot, name, type, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PausedFrame, method, full_name, bci, line, locals, operands)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position::Local, slot, bits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, event, next, visit, locals, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stop, reason, activity, thread, frames, omitted_frames, events)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, is_static, holder, offset, type)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Seek, id, kind, position, step, breakpoints, location, object_count, events)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Landing, id, outcome)

}  // namespace glassjar::debug

namespace glassjar {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recording::Input, chances, while_idle, bytes, ends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recording::Size, readings, inputs, marks)
static void to_json(Json& json, const Recording& recording) {
  json = Json::array({as_binary(recording.readings), recording.inputs, Json::binary(recording.marks), recording.chances,
                      recording.nanos});
}
static void from_json(const Json& json, Recording& recording) {
  recording = {from_binary<int64_t>(json.at(0)), json.at(1), json.at(2).get_binary(), json.at(3), json.at(4)};
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, events, counted_event, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Checkpoints::Entry, standing, recorded, last_use)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Checkpoints, entries, uses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WriteTarget, location, field_name, number, array_offset)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Journey, seek, stage, goal, reach, target, checkpoints, more)

}  // namespace glassjar

namespace glassjar::worker {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mains, chosen, found)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Command, kind, program, main_class, preferred_main, arguments, trace_include,
                                   trace_exclude, vm_options, trace_libraries, schedule, valued_events, time_zone,
                                   most_nanos, input, wants_notes, starts_paused, breakpoints, step, recording, seek)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Output, stream, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ending, kind, exit_code, nanos, cause, written, too_large)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Compiled, succeeded, classes, output, report)

std::vector<uint8_t> pack(const Command& command) {
  Json json = command;
  json["paths"] = command.program.files | std::views::transform(&InputFile::path) | std::ranges::to<std::vector>();
  return Json::to_msgpack(json);
}

Command unpack_command(std::span<const uint8_t> bytes, std::vector<SharedBytes> file_bytes) {
  const Json json = Json::from_msgpack(bytes.data(), bytes.data() + bytes.size());
  Command command = json;
  for (size_t index = 0; index < file_bytes.size(); ++index) {
    command.program.files.push_back({json.at("paths").at(index), std::move(file_bytes[index])});
  }
  return command;
}

std::vector<uint8_t> pack(const Report& report) {
  Json json = {{"problems", report.problems},
               {"output_dropped", report.output_dropped},
               {"output", report.output},
               {"trace", Json::binary(report.trace)},
               {"values", report.notes.values},
               {"results", report.notes.results},
               {"interruptions", as_binary(report.notes.interruptions)},
               {"marks", as_binary(report.marks)},
               {"time_zone", report.time_zone},
               {"wants_input", report.wants_input}};
  if (report.mains) json["mains"] = *report.mains;
  if (report.stop) json["stop"] = *report.stop;
  if (report.stop && report.stop->position) json["position"] = *report.stop->position;
  if (report.landing) json["landing"] = *report.landing;
  json["recording"] = report.recording;
  if (report.stop) json["heap"] = Json::binary(report.heap);
  if (report.ending) json["ending"] = *report.ending;
  if (report.compiled) json["compiled"] = *report.compiled;
  return Json::to_msgpack(json);
}

Report unpack_report(std::span<const uint8_t> bytes) {
  Json json = Json::from_msgpack(bytes.data(), bytes.data() + bytes.size());
  Report report{.problems = json["problems"],
                .output_dropped = json["output_dropped"],
                .output = json["output"],
                .trace = std::move(json["trace"].get_binary()),
                .notes = {json["values"], from_binary<uint32_t>(json["interruptions"]), json["results"]},
                .marks = from_binary<OutputMark>(json["marks"]),
                .time_zone = json["time_zone"],
                .wants_input = json["wants_input"]};
  if (json.contains("mains")) report.mains = json["mains"].get<Mains>();
  if (json.contains("stop")) report.stop = json["stop"].get<debug::Stop>();
  if (json.contains("position")) report.stop->position = json["position"].get<debug::Position>();
  if (json.contains("landing")) report.landing = json["landing"].get<debug::Landing>();
  report.recording = json["recording"];
  if (json.contains("heap")) report.heap = std::move(json["heap"].get_binary());
  if (json.contains("ending")) report.ending = json["ending"].get<Ending>();
  if (json.contains("compiled")) report.compiled = json["compiled"].get<Compiled>();
  return report;
}

std::vector<uint8_t> pack(const Journey& journey) { return Json::to_msgpack(journey); }

Journey unpack_journey(std::span<const uint8_t> bytes) {
  return Json::from_msgpack(bytes.data(), bytes.data() + bytes.size());
}

}  // namespace glassjar::worker
