#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explain/explainer.h"
#include "explain/nesting.h"
#include "trace/records/stored_trace.h"

namespace glassjar::ui {

// The first four are `traced::Binding`'s.
enum class Tag : uint8_t {
  static_binding,
  dynamic,
  bootstrap,
  handle,
  callback,
  link,
  retarget,
  initialize,
  field,
  failure,
  thrown
};
inline constexpr auto kTagNames =
    std::to_array<std::string_view>({"static", "dynamic", "bootstrap", "handle", "callback", "link", "retarget",
                                     "initialize", "field", "failure", "throw"});

// For programs, and then for people.
inline std::string_view name_of(Tag tag) { return kTagNames[static_cast<size_t>(tag)]; }
std::string label_of(Tag tag);
inline Tag tag_of(traced::Binding binding) { return static_cast<Tag>(binding); }

struct CallFilter {
  std::string text;
  std::bitset<kTagNames.size()> hidden;
  bool shows_folded = false;  // calls that javac added, and classes that have no static initialiser

  bool operator==(const CallFilter&) const = default;
};

// The kept events that pass a filter. Text is matched once for each outcome, not for each event.
class CallList {
 public:
  CallList(const StoredTrace& trace, const Explainer& explainer) : trace_(trace), explainer_(explainer) {}

  // Takes in the events that arrived since the last call.
  void update();
  void set_filter(const CallFilter& filter);
  // Changes whenever the filter lets other outcomes pass.
  [[nodiscard]] uint32_t revision() const { return revision_; }

  // Indices of events, rising.
  [[nodiscard]] std::span<const uint32_t> rows() const { return rows_; }
  // The first row at or after an event; `rows().size()` when there is none.
  [[nodiscard]] size_t row_from(size_t event) const;
  [[nodiscard]] Tag tag(traced::Id outcome) const { return outcomes_[outcome].tag; }
  [[nodiscard]] bool shows(traced::Id outcome) const { return passes_[outcome] != 0; }
  // The same, for a row that also shows `text`.
  [[nodiscard]] bool shows(traced::Id outcome, const std::string& text) const;
  [[nodiscard]] bool is_searching() const { return !wanted_words_.empty(); }
  // How far its row is indented.
  [[nodiscard]] uint32_t level(size_t event) const { return levels_[event]; }
  const Headline& headline(traced::Id outcome) const;
  // Over the whole run, whatever was kept or filtered. What is folded away counts only as that.
  [[nodiscard]] uint64_t count(Tag tag) const { return counts_[static_cast<size_t>(tag)]; }
  // Folded or not.
  [[nodiscard]] bool has(Tag tag) const { return tags_seen_[static_cast<size_t>(tag)]; }
  [[nodiscard]] uint64_t folded_count() const { return folded_count_; }
  // Whether the trace has met a class of the program, or of its jars, whose calls it leaves out.
  [[nodiscard]] bool has_untraced_classes() const { return has_untraced_classes_; }

 private:
  struct Outcome {
    Tag tag;
    bool folded;
    mutable std::optional<Headline> headline;  // made when first shown
    mutable std::string text;                  // what the filter reads, in lower case
  };

  [[nodiscard]] bool passes(traced::Id outcome, std::string_view more_text = "") const;
  void nest_events();
  void count_events();
  void filter_again();
  void add_rows();

  const StoredTrace& trace_;
  const Explainer& explainer_;
  CallFilter filter_;
  std::vector<std::string> wanted_words_;
  std::deque<Outcome> outcomes_;
  std::vector<uint8_t> passes_;  // by outcome, and close together, since every event looks one up
  std::vector<uint32_t> rows_;
  Nesting nesting_;
  std::deque<uint32_t> levels_;  // by event
  uint64_t folded_count_ = 0;
  traced::Id classes_seen_ = 0;
  bool has_untraced_classes_ = false;
  uint32_t events_seen_ = 0, revision_ = 0;
  std::array<uint64_t, kTagNames.size()> counts_{};
  std::bitset<kTagNames.size()> tags_seen_;
};

}  // namespace glassjar::ui
