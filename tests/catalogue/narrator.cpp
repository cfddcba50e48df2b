// narrator LANGUAGE CLASSES MAIN [ACCOUNT]: runs a program, and prints as JSON all that its explanations and the text
// trace can say of it. LANGUAGE is the file of a compiled translation.
#include <iostream>
#include <nlohmann/json.hpp>

#include "explain/explainer.h"
#include "explain/instruction.h"
#include "explain/labels.h"
#include "explain/opcode_help.h"
#include "explain/output/text_trace.h"
#include "explain/run_time/threads.h"
#include "support/java_program.h"
#include "support/test_files.h"
#include "text/language.h"

namespace glassjar {
namespace {

using Json = nlohmann::json;

// A loop says nothing new after a few turns.
constexpr size_t kMaxEventsOfOutcome = 8;

struct BothSinks final : TraceSink {
  BothSinks(TraceSink& first, TraceSink& second) : first(first), second(second) {}
  void define(traced::Definition definition) override {
    first.define(definition);
    second.define(std::move(definition));
  }
  void record(const traced::Event& event) override {
    first.record(event);
    second.record(event);
  }
  void remark(const traced::Remark& remark) override {
    first.remark(remark);
    second.remark(remark);
  }
  [[nodiscard]] uint64_t valued_events() const override { return second.valued_events(); }
  TraceSink& first;
  TraceSink& second;
};

Json tell_event(const Explainer& explainer, const StoredTrace& trace, size_t index) {
  const traced::Id outcome = trace.events()[index].outcome;
  const Headline headline = explainer.headline(outcome);
  const Explanation explanation = explainer.explain(trace, index);
  const auto tables = explainer.pictures(outcome).tables;
  return {{"line", headline.line},
          {"headline", fmt::format("{} -> {} [{}]", headline.call, headline.target, headline.reason)},
          {"shown", to_text(explanation, Folding::folded)},
          {"all", to_text(explanation, Folding::unfolded) + (tables ? tables->note.plain() : "")}};
}

// Those of the program's classes, and a place past the end of each method.
Json tell_instructions(const Explainer& explainer, const Catalog& catalog) {
  Json told = Json::array();
  for (traced::Id id = 0; id < catalog.class_count(); ++id) {
    if (!catalog.class_at(id).is_traced || explainer.class_file(id) == nullptr) continue;
    const ClassFile& file = *explainer.class_file(id);
    for (const MethodInfo& method : file.methods) {
      for (uint32_t bci = 0; method.code && bci <= method.code->bytecode.size(); ++bci) {
        told.push_back({{"line", method.code->line_at(bci)},
                        {"shown", to_text(explain_instruction(file, method, bci), Folding::folded)}});
      }
    }
  }
  return told;
}

Json tell_threads(const StoredTrace& trace) {
  Json told = Json::array();
  LockHolders holders;
  for (const KeptChange& kept : trace.thread_changes()) {
    holders.follow(kept.change);
    const Message sentence = describe_change(trace.catalog(), kept.change, holders.holder_of(kept.change.lock));
    if (!sentence.empty()) told.push_back(sentence.plain());
  }
  for (const traced::Deadlock& deadlock : trace.deadlocks()) {
    for (const Message& sentence : describe_deadlock(trace.catalog(), deadlock)) told.push_back(sentence.plain());
  }
  return told;
}

// What the exceptions themselves say.
std::string exception_messages(const Catalog& catalog) {
  std::string text;
  for (traced::Id id = 0; id < catalog.outcome_count(); ++id) {
    if (const auto* thrown = std::get_if<traced::Throw>(&catalog.outcome(id)))
      text += thrown->message.value_or("") + '\n';
  }
  return text;
}

// No one program has every opcode, and some verdicts are only on calls that do not compile.
Json tell_vocabulary() {
  Json told;
  for (size_t code = 0; code < kOpcodes.size(); ++code) {
    const auto opcode = static_cast<Opcode>(code);
    told["opcodes"][mnemonic(opcode)] = help_for(opcode).plain();
  }
  for (int verdict = 0; verdict <= std::to_underlying(Verdict::ambiguous); ++verdict)
    told["verdicts"].push_back(in_words(static_cast<Verdict>(verdict)).plain());
  return told;
}

std::string text_of(const std::string& file) {
  const std::vector<uint8_t> bytes = read_bytes(file);
  return {bytes.begin(), bytes.end()};
}

Json narrate(const std::vector<std::string>& arguments) {
  const Language language(text_of(arguments.at(0)));
  const Speaking speaking(language);
  SourceAccount account;
  if (arguments.size() > 3) account.add(text_of(arguments[3])).value();
  std::string text;
  TextTrace text_trace([&](std::string_view lines) { text += lines; }, &account, TextTrace::Detail::everything);
  StoredTrace trace;
  BothSinks sinks(trace, text_trace);
  const JavaResult result = run_java({.classes = arguments.at(1),
                                      .options = {.main_class = arguments.at(2), .stack_bytes = 64 << 10},
                                      .sink = &sinks});

  const Explainer explainer(trace.catalog(), &account);
  Json events = Json::array();
  std::vector<size_t> told(trace.catalog().outcome_count());
  for (size_t index = 0; index < trace.events().size(); ++index) {
    if (++told[trace.events()[index].outcome] <= kMaxEventsOfOutcome)
      events.push_back(tell_event(explainer, trace, index));
  }
  return {{"out", result.out},
          {"err", result.err},
          {"events", events},
          {"text", text},
          {"messages", exception_messages(trace.catalog())},
          {"vocabulary", tell_vocabulary()},
          {"threads", tell_threads(trace)},
          {"instructions", tell_instructions(explainer, trace.catalog())}};
}

}  // namespace
}  // namespace glassjar

int main(int count, char** words) {
  std::cout
      << glassjar::narrate({words + 1, words + count}).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}
