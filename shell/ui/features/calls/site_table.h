#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/features/pictures/diagram.h"
#include "ui/features/run/run.h"

namespace glassjar::ui {

// "monomorphic", "bimorphic" or "megamorphic", for a site that has seen so many receiver classes.
Message morphism(size_t receiver_classes);

// "1,000 calls".
Message count_of_calls(uint64_t calls);

// The call sites that pass the list's filter, with their counts over the whole run.
class SiteTable {
 public:
  static constexpr float kRowHeight = 46;

  enum class Order : bool { first_run, most_calls };
  struct Row {
    traced::Id site;
    uint64_t calls;
    std::string summary;  // "bimorphic: Up 80%, Down 20%"; made when first shown
  };

  SiteTable(const Run& run, Order order);

  [[nodiscard]] size_t size() const { return rows_.size(); }
  [[nodiscard]] traced::Id site(size_t row) const { return rows_[row].site; }
  [[nodiscard]] std::optional<size_t> row_of(traced::Id site) const;
  // "Animal.feed(int) at Main:10, 5 calls, bimorphic: Dog 80%, Cat 20%", and the compiler's last decision.
  std::string describe(size_t row);
  // Below what the diagram already holds.
  void add_row(Diagram& diagram, size_t row);

 private:
  const std::string& summary(size_t row);
  const std::string& call(size_t row);
  [[nodiscard]] std::string last_decision(size_t row) const;

  const Run* run_;
  std::vector<Row> rows_;
};

}  // namespace glassjar::ui
