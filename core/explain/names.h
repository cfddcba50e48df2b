#pragma once

#include "explain/call_scene.h"
#include "text/message.h"

namespace glassjar {

// Classes and methods as people know them: "the lambda on line 6" for lambda$main$0, "the body of ADD" for Op$1.
// A name can start with a small letter, so none may open a sentence.
struct Names {
  const Catalog& catalog;
  ClassIndex& classes;
  const SourceAccount* sources;

  // "The JVM" for none.
  [[nodiscard]] Message of_method(traced::Id id) const;
  [[nodiscard]] Message of_method(const KnownMethod& method) const;
  [[nodiscard]] Message of_class(traced::Id id) const;
  // Two classes that a sentence contrasts: in full, if their short names are the same.
  [[nodiscard]] std::pair<Message, Message> of_both(traced::Id first, traced::Id second) const;
  [[nodiscard]] std::vector<Message> of_classes(std::span<const traced::Id> ids) const;
};

inline Names names_in(const CallScene& scene) { return {scene.catalog, scene.classes, scene.sources}; }

// The first few of `items`, and then how many more there are.
std::vector<Message> shortened(std::vector<Message> items, size_t most);

}  // namespace glassjar
