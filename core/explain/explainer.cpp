#include "explain/explainer.h"

#include <ranges>

#include "classfile/descriptor.h"
#include "explain/call_scene.h"
#include "explain/compile_time/added_calls.h"
#include "explain/compile_time/compile_step.h"
#include "explain/link_time/dynamic_site.h"
#include "explain/link_time/failures.h"
#include "explain/link_time/link_step.h"
#include "explain/run_time/callbacks.h"
#include "explain/run_time/compiler_step.h"
#include "explain/run_time/exceptions.h"
#include "explain/run_time/handles.h"
#include "explain/run_time/history.h"
#include "explain/run_time/initialization.h"
#include "explain/run_time/run_step.h"
#include "explain/traps/traps.h"
#include "messages/call_sites.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

// The sentences that open the explanation of a call: what each step decided, in their order.
std::vector<Message> answers_of(const CallScene& scene, const std::vector<Step>& steps) {
  std::vector<Message> answers;
  for (const Step& step : steps) {
    if (step.answer) answers.push_back(*step.answer);
  }
  // An empty array for its varargs is the everyday way to use reflection, and no surprise.
  if (uses_reflection(scene) && answers.size() > 1 && scene.account != nullptr &&
      scene.account->arguments.size() < split_method_descriptor(scene.descriptor).parameters.size())
    std::swap(answers[0], answers[1]);
  if (scene.failed()) {
    // A call that javac added means nothing to a reader before its construct is named.
    answers.insert(construct_behind(scene) ? answers.end() : answers.begin(), cause_of_failure(scene));
  } else if (scene.call.selected == traced::kNone) {
    answers.insert(answers.begin(), msg::handle_decides());
  } else if (answers.empty()) {
    answers.push_back(scene.site.binding == traced::Binding::dynamic ? plain_selection(scene) : binding_rule(scene));
  }
  return answers;
}

Explanation explain_call(const CallScene& scene) {
  Explanation explanation{.steps = {compile_step(scene), link_step(scene)}};
  const bool has_body = scene.failed() ? !failed_in_linking(scene) : scene.call.selected != traced::kNone;
  if (has_body) explanation.steps.push_back(run_step(scene));
  // How a library carries out a call that javac added is beside the point.
  if (scene.selected && !scene.selected.owner->traced.is_traced && construct_behind(scene)) {
    for (Step& step : explanation.steps | std::views::drop(1)) {
      step.answer.reset();
      step.folded = true;
    }
  }
  const std::vector<Message> answers = answers_of(scene, explanation.steps);
  explanation.summary = answers.front();
  explanation.also.assign(answers.begin() + 1, answers.end());
  return explanation;
}

}  // namespace

Explainer::Explainer(const Catalog& catalog, const SourceAccount* sources)
    : catalog_(catalog), sources_(sources), classes_(std::make_unique<ClassIndex>(catalog)) {}

Explainer::~Explainer() = default;

void Explainer::forget(Catalog& catalog, const traced::Forgotten& gone) {
  classes_->catch_up();
  classes_->forget(catalog.forget(gone));
}

Explanation Explainer::explain(traced::Id outcome) const {
  const traced::Outcome& record = catalog_.outcome(outcome);
  const Names names{catalog_, *classes_, sources_};
  if (const auto* callback = std::get_if<traced::Callback>(&record)) return explain_callback(names, *callback);
  if (const auto* retarget = std::get_if<traced::Retarget>(&record)) return explain_retarget(names, *retarget);
  if (const auto* turn = std::get_if<traced::Initialization>(&record)) return explain_initialization(names, *turn);
  if (const auto* use = std::get_if<traced::FieldUse>(&record)) return explain_field_use(names, *use);
  if (const auto* failure = std::get_if<traced::FailedInstruction>(&record)) return explain_failure(names, *failure);
  if (const auto* thrown = std::get_if<traced::Throw>(&record)) return explain_throw(names, *thrown);
  const CallScene scene(catalog_, *classes_, sources_, outcome);
  Explanation explanation = scene.site.symbolic_class.empty() ? explain_dynamic_site(scene)
                            : scene.call.target               ? explain_handle_call(scene)
                                                              : explain_call(scene);
  explanation.traps = traps_at(scene);
  explanation.source = source_of(scene.call.site);
  explanation.call = scene.account != nullptr ? printable(scene.account->text) : scene.reference();
  return explanation;
}

Explanation Explainer::explain(const StoredTrace& trace, size_t event_index) const {
  Explanation explanation = explain(trace.events().at(event_index).outcome);
  add_history({catalog_, *classes_, sources_}, trace, index_of(trace), event_index, explanation);
  return explanation;
}

Step Explainer::compiler_step(traced::Id site, size_t events_before) const {
  return glassjar::compiler_step({catalog_, *classes_, sources_}, catalog_.decisions_at(site), events_before);
}

DecisionText Explainer::tell(const traced::Decision& decision) const {
  return tell_decision({catalog_, *classes_, sources_}, decision);
}

ClassPictures Explainer::pictures(traced::Id outcome) const {
  const traced::Outcome& record = catalog_.outcome(outcome);
  if (const auto* callback = std::get_if<traced::Callback>(&record)) {
    return pictures_of(classes_->method(callback->selected), classes_->at(callback->receiver));
  }
  if (!std::holds_alternative<traced::Call>(record)) return {};
  return pictures_of(CallScene(catalog_, *classes_, sources_, outcome));
}

const EventIndex& Explainer::index_of(const StoredTrace& trace) const {
  events_.catch_up(trace);
  return events_;
}

std::optional<SourceRange> Explainer::source_of(traced::Id site) const {
  const CallAccount* account = account_of(catalog_, sources_, catalog_.site(site));
  return account != nullptr ? std::optional(account->range) : std::nullopt;
}

Message Explainer::name_of_class(traced::Id class_id) const {
  return Names{catalog_, *classes_, sources_}.of_class(class_id);
}

const ClassFile* Explainer::class_file(traced::Id class_id) const {
  const ClassFile& file = classes_->at(class_id)->file();
  return file.bytes.empty() ? nullptr : &file;
}

}  // namespace glassjar
