#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "explain/compile_time/source_account.h"
#include "explain/explainer.h"
#include "trace/records/catalog.h"
#include "trace/records/records.h"
#include "trace/records/stored_trace.h"

// The trace as one JSON object a line. docs/trace-format.md is its reference.
namespace glassjar {

inline constexpr int kTraceFormatVersion = 1;

// The result of the call with that index, if it is known.
using ResultLookup = std::function<std::optional<std::string_view>(size_t event)>;

// Writes events as they happen, without limit. `write` gets whole lines and should buffer them.
class JsonTrace final : public TraceSink {
 public:
  explicit JsonTrace(std::function<void(std::string_view)> write, const SourceAccount* sources = nullptr);
  ~JsonTrace() override;

  void define(traced::Definition definition) override;
  void record(const traced::Event& event) override;
  void remark(const traced::Remark& remark) override;
  [[nodiscard]] uint64_t valued_events() const override { return UINT64_MAX; }
  void forget(const traced::Forgotten& gone) override;
  void add_decisions() { has_decisions_ = true; }
  [[nodiscard]] bool wants_decisions() const override { return has_decisions_; }

 private:
  class Lines;
  friend void write_json(const StoredTrace& trace, const SourceAccount* sources,
                         const std::function<void(std::string_view)>& write, const ResultLookup& result_of);

  Catalog catalog_;
  std::unique_ptr<Lines> lines_;
  bool has_decisions_ = false;
};

// The same lines for the events that `trace` kept, and for the compiler's decisions.
void write_json(const StoredTrace& trace, const SourceAccount* sources,
                const std::function<void(std::string_view)>& write, const ResultLookup& result_of = nullptr);

// The line for a call that does not compile.
std::string rejected_call_json(const CallAccount& call);
// The line of a `source` event, for what javac's account alone tells.
std::string source_json(const Explanation& explanation);

}  // namespace glassjar
