#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "ui/features/pictures/diagram.h"

namespace glassjar::ui {

// Gives every byte the same width.
class EvenRuler final : public Ruler {
 public:
  [[nodiscard]] float width(Face, std::string_view text) const override { return static_cast<float>(text.size()) * 7; }
  [[nodiscard]] std::string_view fit(Face, std::string_view text, float width) const override {
    return text.substr(0, static_cast<size_t>(std::max(width, 0.0F) / 7));
  }
};

inline std::vector<std::string> labels_of(const Diagram& diagram) {
  std::vector<std::string> labels;
  for (const Diagram::Shape& shape : diagram.shapes) {
    if (const auto* label = std::get_if<Diagram::Label>(&shape)) labels.push_back(label->text);
  }
  return labels;
}

}  // namespace glassjar::ui
