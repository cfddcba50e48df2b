// narrator CLASSES MAIN [ACCOUNT]: runs a program, and prints as JSON all that the page and the text trace can say of
// it. It speaks a language in which every message starts with its id, as «id».
#include <deque>
#include <iostream>
#include <nlohmann/json.hpp>

#include "explain/explainer.h"
#include "explain/instruction.h"
#include "explain/output/text_trace.h"
#include "explain/run_time/threads.h"
#include "support/java_program.h"
#include "support/test_files.h"

namespace glassjar {
namespace {

using Json = nlohmann::json;

// A loop says nothing new after a few turns.
constexpr size_t kMaxEventsOfOutcome = 8;

class Tagged {
 public:
  Tagged() {
    for (Language::Entry& entry : entries_) {
      for (std::string_view& form : entry.forms) {
        if (!form.empty()) form = texts_.emplace_back(fmt::format("«{}»{}", entry.id, form));
      }
    }
  }
  [[nodiscard]] const Language& language() const { return language_; }

 private:
  std::vector<Language::Entry> entries_{english().entries.begin(), english().entries.end()};
  std::deque<std::string> texts_;
  Language language_{entries_, english().plural_form};
};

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

Json tell_event(const Explainer& explainer, const StoredTrace& trace, size_t index, const Language& language) {
  const traced::Id outcome = trace.events()[index].outcome;
  const Headline headline = explainer.headline(outcome, language);
  const Explanation explanation = explainer.explain(trace, index);
  std::string beside;
  if (const auto tables = explainer.pictures(outcome).tables) beside += tables->note.in(language).plain();
  if (const auto question = explainer.question(outcome)) {
    for (const Message& clue : question->clues) beside += clue.in(language).plain();
  }
  return {{"line", headline.line},
          {"headline", fmt::format("{} -> {} [{}]", headline.call, headline.target, headline.reason)},
          {"shown", to_text(explanation, Folding::folded, language)},
          {"all", to_text(explanation, Folding::unfolded, language) + beside}};
}

// Those of the program's classes, and a place past the end of each method.
Json tell_instructions(const Explainer& explainer, const Catalog& catalog, const Language& language) {
  Json told = Json::array();
  for (traced::Id id = 0; id < catalog.class_count(); ++id) {
    if (!catalog.class_at(id).is_traced || explainer.class_file(id) == nullptr) continue;
    const ClassFile& file = *explainer.class_file(id);
    for (const MethodInfo& method : file.methods) {
      for (uint32_t bci = 0; method.code && bci <= method.code->bytecode.size(); ++bci) {
        told.push_back({{"line", method.code->line_at(bci)},
                        {"shown", to_text(explain_instruction(file, method, bci), Folding::folded, language)}});
      }
    }
  }
  return told;
}

Json tell_threads(const StoredTrace& trace, const Language& language) {
  Json told = Json::array();
  LockHolders holders;
  for (const KeptChange& kept : trace.thread_changes()) {
    holders.follow(kept.change);
    const Message sentence = describe_change(trace.catalog(), kept.change, holders.holder_of(kept.change.lock));
    if (!sentence.empty()) told.push_back(sentence.in(language).plain());
  }
  for (const traced::Deadlock& deadlock : trace.deadlocks()) {
    for (const Message& sentence : describe_deadlock(trace.catalog(), deadlock))
      told.push_back(sentence.in(language).plain());
  }
  return told;
}

Json narrate(const std::vector<std::string>& arguments) {
  SourceAccount account;
  if (arguments.size() > 2) {
    const std::vector<uint8_t> report = read_bytes(arguments[2]);
    account.add(std::string(report.begin(), report.end())).value();
  }
  const Tagged tagged;
  std::string text;
  TextTrace text_trace([&](std::string_view lines) { text += lines; }, &account, TextTrace::Detail::everything,
                       tagged.language());
  StoredTrace trace;
  BothSinks sinks(trace, text_trace);
  const JavaResult result = run_java({.classes = arguments.at(0),
                                      .options = {.main_class = arguments.at(1), .stack_bytes = 64 << 10},
                                      .sink = &sinks});

  const Explainer explainer(trace.catalog(), &account);
  Json events = Json::array();
  std::vector<size_t> told(trace.catalog().outcome_count());
  for (size_t index = 0; index < trace.events().size(); ++index) {
    if (++told[trace.events()[index].outcome] <= kMaxEventsOfOutcome)
      events.push_back(tell_event(explainer, trace, index, tagged.language()));
  }
  return {{"out", result.out},
          {"err", result.err},
          {"events", events},
          {"text", text},
          {"threads", tell_threads(trace, tagged.language())},
          {"instructions", tell_instructions(explainer, trace.catalog(), tagged.language())}};
}

}  // namespace
}  // namespace glassjar

int main(int count, char** words) {
  std::cout
      << glassjar::narrate({words + 1, words + count}).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}
