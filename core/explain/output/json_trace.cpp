#include "explain/output/json_trace.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "classfile/descriptor.h"
#include "classfile/opcodes.h"
#include "explain/run_time/compiler_step.h"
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
  using Writer = std::function<void(std::string_view)>;

  Lines(const Catalog& catalog, const SourceAccount* sources, Writer write)
      : catalog_(catalog), explainer_(catalog, sources), write_(std::move(write)) {}

  void write(const traced::Values& /*values*/) {}

  void write(const traced::CallEnd& end) {
    if (end.thrown != traced::kNone) return;
    std::string& start = returns_[end.outcome];
    const auto* call = std::get_if<traced::Call>(&catalog_.outcome(end.outcome));
    const traced::Id selected =
        call != nullptr ? call->selected : std::get<traced::Callback>(catalog_.outcome(end.outcome)).selected;
    if (start.empty()) {
      Json json = at_place(call != nullptr ? "return" : "callback-return", end.outcome);
      json["selected"] = method(selected);
      const std::string& descriptor =
          call != nullptr ? catalog_.site(call->site).symbolic_descriptor : catalog_.method(selected).descriptor;
      if (descriptor.ends_with(")V")) json["value"] = nullptr;
      start = left_open(json);
    }
    finish(end.value ? fmt::format(R"({},"value":{})", start, text_of(*end.value)) : start, end.thread, end.depth);
  }

  void write(const traced::ThreadChange& change) {
    Json json = at_place("thread", change.place);
    json["change"] = name_of(change.kind);
    if (change.lock != traced::kNone) json["lock"] = catalog_.lock(change.lock).name;
    if (change.other != traced::kNone) json["other"] = catalog_.thread(change.other).name;
    finish(left_open(json), change.thread, 0);
  }

  void write(const traced::Deadlock& deadlock) {
    Json json = {{"event", "deadlock"}};
    for (const auto& [thread, lock, place] : deadlock.cycle) {
      Json& waiter = json["cycle"].emplace_back(
          Json{{"thread", catalog_.thread(thread).name}, {"lock", catalog_.lock(lock).name}});
      add_place(waiter, "caller", place);
    }
    finish(left_open(json), deadlock.cycle.front().thread, 0);
  }

  void write(const traced::Event& event) {
    std::string& start = outcomes_[event.outcome];
    if (start.empty()) {
      const traced::Outcome& outcome = catalog_.outcome(event.outcome);
      const auto* call = std::get_if<traced::Call>(&outcome);
      if (call != nullptr && sites_written_.insert(call->site).second)
        finish(left_open(site_event(event.outcome)), event.thread, event.depth);
      start = left_open(std::visit([&](const auto& held) { return event_of(held, event.outcome); }, outcome));
    }
    finish(start, event.thread, event.depth);
  }

  void write(const traced::Decision& decision) {
    const traced::Site& site = catalog_.site(decision.site);
    const DecisionText text = explainer_.tell(decision);
    const auto or_null = [](const std::string& name) { return name.empty() ? Json() : Json(name); };
    Json json = at_place("compile", {site.caller, site.bci, site.line});
    json["decision"] = name_of(decision.treatment);
    json["reason"] = id_of(text.ground);
    json["summary"] = text.brief;
    json["selected"] =
        or_null(decision.name.empty() ? "" : decision.owner.name + "." + decision.name + decision.descriptor);
    json["receivers"] = Json::array();
    for (const traced::ClassMention& receiver : decision.receivers) json["receivers"].push_back(receiver.name);
    json["class"] = or_null(decision.culprit.name);
    if (std::exchange(is_first_line_, false)) json["version"] = kTraceFormatVersion;
    json["thread"] = nullptr;
    json["depth"] = 0;
    write_(text_of(json) + '\n');
  }

  void forget(Catalog& catalog, const traced::Forgotten& gone) {
    explainer_.forget(catalog, gone);
    for (const traced::Id outcome : gone.outcomes) {
      outcomes_.erase(outcome);
      returns_.erase(outcome);
    }
    for (const traced::Id site : gone.sites) sites_written_.erase(site);
  }

 private:
  void finish(const std::string& start, traced::Id thread_id, uint32_t depth) {
    threads_.resize(catalog_.thread_count());
    std::string& thread = threads_.at(thread_id);
    if (thread.empty()) thread = text_of(catalog_.thread(thread_id).name);
    line_ = start;
    if (std::exchange(is_first_line_, false)) line_ += fmt::format(R"(,"version":{})", kTraceFormatVersion);
    fmt::format_to(std::back_inserter(line_), ",\"thread\":{},\"depth\":{}}}\n", thread, depth);
    write_(line_);
  }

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

  void add_place(Json& json, const char* key, const traced::Place& place) const {
    if (place.method == traced::kNone) return;
    json[key] = method(place.method);
    json["bci"] = place.bci;
    json["line"] = place.line < 0 ? Json() : Json(place.line);
  }
  [[nodiscard]] Json at_place(const char* event, const traced::Place& place) const {
    Json json = {{"event", event}};
    add_place(json, "caller", place);
    return json;
  }
  [[nodiscard]] Json at_place(const char* event, traced::Id outcome) const {
    return at_place(event, catalog_.place_of(outcome));
  }

  // A target is named by the method that it calls, when it does nothing else.
  void add_target(Json& json, const traced::Handle& target) const {
    const bool is_direct = target.method != traced::kNone && target.parts.empty();
    json["target"] = is_direct ? method(target.method) : Json(handle_line(catalog_, target, Roles::as_named));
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

  [[nodiscard]] Json event_of(const traced::Throw& record, traced::Id outcome) const {
    Json json = at_place("throw", outcome);
    json["exception"] = class_name(record.exception);
    json["message"] = record.message ? Json(*record.message) : Json();
    json["handler"] = nullptr;
    if (record.fate == traced::Throw::Fate::caught) {
      add_place(json["handler"], "method", record.handler.place);
      json["handler"]["type"] = class_name(record.caught_as);
    }
    json["framesLeft"] = record.frames_left;
    json["left"] = Json::array();
    for (const traced::Place& place : record.left) add_place(json["left"].emplace_back(), "method", place);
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
  Writer write_;
  ankerl::unordered_dense::map<traced::Id, std::string> outcomes_, returns_;
  ankerl::unordered_dense::set<traced::Id> sites_written_;
  std::vector<std::string> threads_;
  std::string line_;
  bool is_first_line_ = true;
};

JsonTrace::JsonTrace(std::function<void(std::string_view)> write, const SourceAccount* sources)
    : lines_(std::make_unique<Lines>(catalog_, sources, std::move(write))) {}

JsonTrace::~JsonTrace() = default;

void JsonTrace::define(traced::Definition definition) {
  const auto* decision = std::get_if<traced::Decision>(&definition);
  if (decision == nullptr) return catalog_.add(std::move(definition));
  if (has_decisions_) lines_->write(*decision);
}

void JsonTrace::record(const traced::Event& event) { lines_->write(event); }

void JsonTrace::forget(const traced::Forgotten& gone) { lines_->forget(catalog_, gone); }

void JsonTrace::remark(const traced::Remark& remark) {
  std::visit([&](const auto& held) { lines_->write(held); }, remark);
}

void write_json(const StoredTrace& trace, const SourceAccount* sources,
                const std::function<void(std::string_view)>& write, const ResultLookup& result_of) {
  JsonTrace::Lines lines(trace.catalog(), sources, write);
  std::vector<traced::Decision> decisions;
  for (traced::Id site = 0; site < trace.catalog().site_count(); ++site)
    decisions.append_range(trace.catalog().decisions_at(site));
  std::ranges::stable_sort(decisions, {}, &traced::Decision::events_before);
  auto decision = decisions.begin();
  const auto write_decisions_before = [&](size_t event) {
    for (; decision != decisions.end() && decision->events_before <= event; ++decision) lines.write(*decision);
  };
  size_t events = 0, ends = 0;
  const auto write_up_to = [&](size_t event_count, size_t end_count) {
    while (events < event_count || ends < end_count) {
      if (ends == end_count || trace.ends()[ends].events_before > events) {
        write_decisions_before(events);
        lines.write(trace.events()[events++]);
        continue;
      }
      const KeptEnd& kept = trace.ends()[ends++];
      const auto [outcome, thread, depth] = trace.events()[kept.event];
      traced::CallEnd end{kept.event, outcome, thread, depth, kept.thrown};
      if (const auto value = result_of ? result_of(kept.event) : std::nullopt) end.value = *value;
      lines.write(end);
    }
  };
  for (const auto& [change, events_before, ends_before] : trace.thread_changes()) {
    write_up_to(events_before, ends_before);
    lines.write(change);
  }
  write_up_to(trace.events().size(), trace.ends().size());
  write_decisions_before(SIZE_MAX);
  for (const traced::Deadlock& deadlock : trace.deadlocks()) lines.write(deadlock);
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
