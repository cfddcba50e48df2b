#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/compile_time/source_account.h"
#include "explain/explainer.h"
#include "explain/nesting.h"
#include "trace/records/catalog.h"
#include "trace/records/records.h"

namespace glassjar {

// The trace for a person: a line for each event, indented by depth. `write` gets whole lines and should buffer them.
class TextTrace final : public TraceSink {
 public:
  // What follows a call the first time that it goes a given way.
  enum class Detail : uint8_t { traps, explanation, everything };

  explicit TextTrace(std::function<void(std::string_view)> write, const SourceAccount* sources = nullptr,
                     Detail detail = Detail::traps);

  void define(traced::Definition definition) override;
  void record(const traced::Event& event) override;
  void remark(const traced::Remark& remark) override;
  [[nodiscard]] uint64_t valued_events() const override { return UINT64_MAX; }
  void forget(const traced::Forgotten& gone) override;
  void add_decisions() { has_decisions_ = true; }
  [[nodiscard]] bool wants_decisions() const override { return has_decisions_; }

 private:
  struct OpenCall {
    uint32_t event, level;
  };

  [[nodiscard]] std::string notes_on(traced::Id outcome) const;
  [[nodiscard]] std::string values_in_words() const;
  void turn_to(traced::Id thread);
  void write_end(const traced::CallEnd& end);

  std::function<void(std::string_view)> write_;
  Detail detail_;
  Nesting nesting_;
  Catalog catalog_;
  Explainer explainer_;
  ankerl::unordered_dense::map<traced::Id, std::string> lines_;    // by outcome
  ankerl::unordered_dense::map<traced::Id, std::string> callees_;  // likewise
  uint32_t events_ = 0;
  traced::Values values_;                          // of the next event
  std::vector<std::vector<OpenCall>> open_calls_;  // by thread
  traced::Id thread_ = traced::kNone;
  bool has_decisions_ = false;
};

}  // namespace glassjar
