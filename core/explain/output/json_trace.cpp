#include "explain/output/json_trace.h"

#include <nlohmann/json.hpp>
#include <vector>

#include "classfile/descriptor.h"
#include "classfile/opcodes.h"
#include "explain/run_time/handles.h"
#include "trace/records/spelling.h"

namespace glassjar {

using Json = nlohmann::ordered_json;

static void to_json(Json& json, const Message& message) { json = message.plain(); }

static Json id_of(const Message& message) { return message.id().empty() ? Json() : Json(message.id()); }

static void to_json(Json& json, const Candidate& candidate) {
  json = {{"method", candidate.method},
          {"chosen", candidate.verdict == Verdict::chosen},
          {"verdict", name_of(candidate.verdict)},
          {"phase", candidate.phase ? Json(*candidate.phase) : Json()},
          {"reason", candidate.reason},
          {"reasonId", id_of(candidate.reason)},
          {"label", candidate.label},
          {"folded", candidate.folded}};
}

static void to_json(Json& json, const Fact& fact) {
  json = {{"name", fact.name}, {"value", fact.value}, {"reason", id_of(fact.value)}};
}

static void to_json(Json& json, const Trap& trap) {
  json = {{"kind", name_of(trap.kind)}, {"text", trap.text}, {"reason", id_of(trap.text)}};
}

static void to_json(Json& json, const HandleNode& node) {
  json = {{"role", node.role}, {"label", node.label}, {"type", node.type}, {"parts", node.parts}};
}

static void to_json(Json& json, const Step& step) {
  json = {{"stage", name_of(step.stage)}, {"rule", step.rule},   {"sentences", step.sentences},
          {"reasons", Json::array()},     {"facts", step.facts}, {"folded", step.folded}};
  for (const Message& sentence : step.sentences) json["reasons"].push_back(id_of(sentence));
  if (step.handle) json["handle"] = *step.handle;
}

static std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

static void add_lead(Json& json, const Explanation& explanation) {
  json["summary"] = explanation.summary;
  json["reason"] = id_of(explanation.summary);
  json["also"] = Json::array();
  for (const Message& sentence : explanation.also)
    json["also"].push_back({{"text", sentence}, {"reason", id_of(sentence)}});
}

static void add_explanation(Json& json, const Explanation& explanation) {
  json["candidates"] = explanation.steps.empty() ? std::vector<Candidate>() : explanation.steps.front().candidates;
  add_lead(json, explanation);
  if (!explanation.call.empty()) json["text"] = explanation.call;
  json["steps"] = explanation.steps;
  json["traps"] = explanation.traps;
  if (const auto& source = explanation.source) {
    json["source"] = {{"file", source->file},
                      {"line", source->line},
                      {"column", source->column},
                      {"start", source->start},
                      {"end", source->end}};
  }
}

// An event's line differs from the last one of its outcome only in thread and depth, so the rest is written once.
class JsonTrace::Lines {
 public:
  Lines(const Catalog& catalog, const SourceAccount* sources) : catalog_(catalog), explainer_(catalog, sources) {}

  void write(const traced::Event& event, const std::function<void(std::string_view)>& write) {
    threads_.resize(catalog_.thread_count());
    std::string& thread = threads_.at(event.thread);
    if (thread.empty()) thread = text_of(catalog_.thread(event.thread).name);
    const auto finish = [&](const std::string& start) {
      line_ = start;
      if (std::exchange(is_first_line_, false)) line_ += fmt::format(R"(,"version":{})", kTraceFormatVersion);
      fmt::format_to(std::back_inserter(line_), ",\"thread\":{},\"depth\":{}}}\n", thread, event.depth);
      write(line_);
    };

    std::string& start = outcomes_[event.outcome];
    if (start.empty()) {
      const traced::Outcome& outcome = catalog_.outcome(event.outcome);
      const auto* call = std::get_if<traced::Call>(&outcome);
      if (call != nullptr && sites_written_.insert(call->site).second) finish(left_open(site_event(event.outcome)));
      start = left_open(std::visit([&](const auto& held) { return event_of(held, event.outcome); }, outcome));
    }
    finish(start);
  }

  void forget(Catalog& catalog, const traced::Forgotten& gone) {
    explainer_.forget(catalog, gone);
    for (const traced::Id outcome : gone.outcomes) outcomes_.erase(outcome);
    for (const traced::Id site : gone.sites) sites_written_.erase(site);
  }

 private:
  static std::string left_open(const Json& object) {
    std::string text = text_of(object);
    text.pop_back();
    return text;
  }

  [[nodiscard]] Json method(traced::Id id) const {
    return id == traced::kNone ? Json() : Json(full_method_name(catalog_, id));
  }
  [[nodiscard]] Json class_name(traced::Id id) const {
    return id == traced::kNone ? Json() : Json(catalog_.class_at(id).name);
  }

  [[nodiscard]] Json at_place(const char* event, traced::Id outcome) const {
    const traced::Place place = catalog_.place_of(outcome);
    if (place.method == traced::kNone) return {{"event", event}};
    return {{"event", event},
            {"caller", method(place.method)},
            {"bci", place.bci},
            {"line", place.line < 0 ? Json() : Json(place.line)}};
  }

  // A target is named by the method that it calls, when it does nothing else.
  void add_target(Json& json, const traced::Handle& target) const {
    const bool is_direct = target.method != traced::kNone && target.parts.empty();
    json["target"] = is_direct ? method(target.method) : Json(handle_line(catalog_, target));
    json["handle"] = handle_tree(catalog_, target);
  }

  [[nodiscard]] Json site_event(traced::Id outcome) const {
    Json json = at_place("site", outcome);
    add_explanation(json, explainer_.explain(outcome));
    // `candidates` are for the method that the instruction names, and invokedynamic names none.
    if (catalog_.site(catalog_.site_of(outcome)).binding == traced::Binding::bootstrap) {
      Json overloads = std::exchange(json["candidates"], Json::array());
      if (!overloads.empty()) json["referenceCandidates"] = std::move(overloads);
    }
    if (const auto construct = explainer_.headline(outcome).added_for)
      json["added"] = {{"text", *construct}, {"reason", id_of(*construct)}};
    return json;
  }

  [[nodiscard]] Json event_of(const traced::Call& call, traced::Id outcome) const {
    const traced::Site& site = catalog_.site(call.site);
    Json json = at_place("call", outcome);
    json["opcode"] = mnemonic(static_cast<Opcode>(site.opcode));
    json["symbolic"] = full_reference(site);
    json["resolved"] = method(site.resolved);
    json["receiver"] = class_name(call.receiver);
    json["selected"] = method(call.selected);
    json["binding"] = name_of(site.binding);
    json["reason"] = id_of(explainer_.explain(outcome).summary);
    if (!call.error.empty()) {
      json["error"] = dotted(call.error);
      json["message"] = call.error_message;
    }
    return json;
  }

  [[nodiscard]] Json event_of(const traced::Callback& callback, traced::Id outcome) const {
    Json json = {{"event", "callback"},
                 {"selected", method(callback.selected)},
                 {"receiver", class_name(callback.receiver)},
                 {"via", name_of(callback.via)},
                 {"from", method(callback.from)}};
    add_lead(json, explainer_.explain(outcome));
    return json;
  }

  [[nodiscard]] Json event_of(const traced::Initialization& record, traced::Id outcome) const {
    Json json = at_place("initialize", outcome);
    json["class"] = class_name(record.type);
    json["cause"] = name_of(record.trigger);
    add_explanation(json, explainer_.explain(outcome));
    return json;
  }

  [[nodiscard]] Json event_of(const traced::FieldUse& use, traced::Id outcome) const {
    Json json = at_place("field", outcome);
    json["class"] = class_name(use.owner);
    json["name"] = use.name;
    add_explanation(json, explainer_.explain(outcome));
    return json;
  }

  [[nodiscard]] Json event_of(const traced::FailedInstruction& failure, traced::Id outcome) const {
    Json json = at_place("failure", outcome);
    json["error"] = failure.error;
    json["message"] = failure.error_message;
    add_explanation(json, explainer_.explain(outcome));
    return json;
  }

  [[nodiscard]] Json event_of(const traced::Link& link, traced::Id outcome) const {
    Json json = at_place("link", outcome);
    json["bootstrap"] = method(link.bootstrap);
    json["callSite"] = class_name(link.call_site_class);
    json["callSiteId"] = link.call_site == traced::kNone ? Json() : Json(link.call_site);
    add_target(json, link.target);
    return json;
  }

  [[nodiscard]] Json event_of(const traced::Retarget& retarget, traced::Id /*outcome*/) const {
    Json json = {
        {"event", "retarget"}, {"callSite", class_name(retarget.call_site_class)}, {"callSiteId", retarget.call_site}};
    add_target(json, retarget.target);
    return json;
  }

  const Catalog& catalog_;
  Explainer explainer_;
  ankerl::unordered_dense::map<traced::Id, std::string> outcomes_;
  ankerl::unordered_dense::set<traced::Id> sites_written_;
  std::vector<std::string> threads_;
  std::string line_;
  bool is_first_line_ = true;
};

JsonTrace::JsonTrace(std::function<void(std::string_view)> write, const SourceAccount* sources)
    : write_(std::move(write)), lines_(std::make_unique<Lines>(catalog_, sources)) {}

JsonTrace::~JsonTrace() = default;

void JsonTrace::define(traced::Definition definition) { catalog_.add(std::move(definition)); }

void JsonTrace::record(const traced::Event& event) { lines_->write(event, write_); }

void JsonTrace::forget(const traced::Forgotten& gone) { lines_->forget(catalog_, gone); }

void write_json(const StoredTrace& trace, const SourceAccount* sources,
                const std::function<void(std::string_view)>& write) {
  JsonTrace::Lines lines(trace.catalog(), sources);
  for (const traced::Event& event : trace.events()) lines.write(event, write);
}

std::string source_json(const Explanation& explanation) {
  Json json = {{"event", "source"}, {"version", kTraceFormatVersion}, {"thread", nullptr}, {"depth", 0}};
  add_explanation(json, explanation);
  return text_of(json) + '\n';
}

std::string rejected_call_json(const CallAccount& call) {
  Json json = {{"event", "rejected"}, {"version", kTraceFormatVersion}, {"thread", nullptr}, {"depth", 0}};
  add_explanation(json, explain_rejected_call(call));
  return text_of(json) + '\n';
}

}  // namespace glassjar
