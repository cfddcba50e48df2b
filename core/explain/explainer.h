#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "classfile/class_file.h"
#include "explain/compile_time/source_account.h"
#include "explain/compile_time/source_call.h"
#include "explain/event_index.h"
#include "explain/explanation.h"
#include "explain/run_time/class_pictures.h"
#include "trace/records/catalog.h"
#include "trace/records/stored_trace.h"

namespace glassjar {

class ClassIndex;

// Turns a trace's records into explanations. The catalog may go on growing. It and `sources` must outlive this.
class Explainer {
 public:
  explicit Explainer(const Catalog& catalog, const SourceAccount* sources = nullptr);
  ~Explainer();

  // Cheap enough for every visible row of a list.
  [[nodiscard]] Headline headline(traced::Id outcome) const;
  // Whether a list shows it only on request: a call that javac added, or a class that has no static initialiser.
  [[nodiscard]] bool is_folded(traced::Id outcome) const;
  // What holds each time that `outcome` occurs.
  [[nodiscard]] Explanation explain(traced::Id outcome) const;
  // The same for one kept event, with what the events around it add: the receivers so far, the calls that a bootstrap
  // method made, the changes of target, and the method that a handle reached.
  [[nodiscard]] Explanation explain(const StoredTrace& trace, size_t event_index) const;
  // Apart from `explain`, which says the same whichever code was hot.
  [[nodiscard]] Step compiler_step(traced::Id site, size_t events_before) const;
  [[nodiscard]] DecisionText tell(const traced::Decision& decision) const;
  [[nodiscard]] ClassPictures pictures(traced::Id outcome) const;

  // Up to date with `trace`, which must be the catalog's.
  const EventIndex& index_of(const StoredTrace& trace) const;
  // The expression behind a site, when its class was compiled from source.
  [[nodiscard]] std::optional<SourceRange> source_of(traced::Id site) const;
  // As people know it: "the lambda on line 6".
  [[nodiscard]] Message name_of_class(traced::Id class_id) const;
  // A traced class's file, read once; null for an array.
  [[nodiscard]] const ClassFile* class_file(traced::Id class_id) const;

  // For a trace that keeps no events. `catalog` is the one that this was made with.
  void forget(Catalog& catalog, const traced::Forgotten& gone);

 private:
  const Catalog& catalog_;
  const SourceAccount* sources_;
  std::unique_ptr<ClassIndex> classes_;
  mutable EventIndex events_;
};

}  // namespace glassjar
