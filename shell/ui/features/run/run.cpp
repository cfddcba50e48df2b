#include "ui/features/run/run.h"

#include <algorithm>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "explain/compile_time/source_call.h"
#include "explain/instruction.h"
#include "explain/output/json_trace.h"
#include "explain/run_time/handles.h"
#include "ui/features/calls/call_facts.h"
#include "ui/features/workspace/inspection.h"

namespace glassjar::ui {
namespace {

using traced::kNone;

constexpr int kFailureInterest = 5;

// The calls that say most are those where the receiver or the program's own bootstrap method made a difference, then
// any other that ran one of the program's methods. A failure matters more still.
int interest_of(const Catalog& catalog, traced::Id outcome) {
  // Where the JVM refused a call or a cast, the event before the throw says why.
  if (const auto* thrown = std::get_if<traced::Throw>(&catalog.outcome(outcome)))
    return thrown->fate == traced::Throw::Fate::uncaught && thrown->origin != traced::Throw::Origin::jvm
               ? kFailureInterest
               : 0;
  const auto* call = std::get_if<traced::Call>(&catalog.outcome(outcome));
  if (call == nullptr)
    return std::holds_alternative<traced::FailedInstruction>(catalog.outcome(outcome)) ? kFailureInterest : 0;
  if (!call->error.empty()) return kFailureInterest;
  const traced::Site& site = catalog.site(call->site);
  const auto in_program = [&](traced::Id method) { return catalog.class_at(catalog.method(method).owner).in_program; };
  if (const traced::Link* link = link_of(catalog, call->site)) return in_program(link->bootstrap) ? 4 : 2;
  if (call->selected == kNone) return 2;
  if (!in_program(call->selected) || call->rule == traced::Rule::constructor) return 1;
  return site.binding == traced::Binding::dynamic && call->selected != site.resolved ? 4 : 3;
}

// A retarget has no instruction of its own. The call that caused it comes just before.
traced::Id site_before(const StoredTrace& trace, size_t event) {
  for (size_t earlier = event; earlier-- > 0;) {
    const traced::Id site = trace.catalog().site_of(trace.events()[earlier].outcome);
    if (site != kNone && trace.events()[earlier].thread == trace.events()[event].thread) return site;
  }
  return kNone;
}

}  // namespace

Run::Run(std::shared_ptr<const Build> from)
    : build(std::move(from)), explainer(trace.catalog(), &build->account), calls(trace, explainer) {
  classes.add(build->classes);
}

void Run::write_json(const std::function<void(std::string_view)>& write) const {
  glassjar::write_json(trace, &build->account, write, [this](size_t event) { return timeline.result_of(event); });
}

void Run::shelve(const Workspace& workspace) {
  if (!std::exchange(is_shelved_, true)) classes.add(Inspection(workspace.program()).inputs().class_path_files());
}

void Run::keep_selection_in_sight() {
  const auto position = selection_.event ? selection_.event : selection_.events_before;
  if (curtain_.hides_selection) {
    if (selection_.event != curtain_.question) select(*curtain_.question);
  } else if (!position || *position >= curtain_.events) {
    select(curtained_.event && *curtained_.event < curtain_.events ? *curtained_.event : *curtain_.question);
  }
}

void Run::set_curtain(const Curtain& curtain) {
  curtain_ = curtain;
  if (!curtain.is_drawn()) return;
  if (curtain.question) keep_selection_in_sight();
  if (!curtain.hides_selection) {
    curtained_ = selection_;
    if (selection_.event) curtained_.facts = facts_of(trace, timeline, *selection_.event, curtain.events);
  } else if (curtain.question) {
    curtained_ = {.revision = selection_.revision,
                  .event = selection_.event,
                  .method = selection_.method,
                  .code = selection_.code,
                  .bci = selection_.bci,
                  .line = selection_.line,
                  .explanation = {.source = selection_.explanation.source},
                  .is_hidden = true};
  } else {
    curtained_ = {.is_hidden = true};
  }
}

ClassPictures Run::pictures() const {
  return selection_.outcome == kNone || curtain_.is_drawn() ? ClassPictures() : explainer.pictures(selection_.outcome);
}

const std::vector<Question>& Run::questions() const {
  // Later events only repeat their outcomes, and a long run has very many.
  constexpr size_t kEventsThatMatter = 10'000;
  const std::tuple now(trace.catalog().outcome_count(), std::min(trace.events().size(), kEventsThatMatter),
                       std::min(trace.ends().size(), kEventsThatMatter));
  if (std::exchange(questions_from_, now) == now) return questions_;
  const SpelledValues values{.given =
                                 [this](size_t event) {
                                   return event < timeline.valued_events() ? timeline.values_of(event)
                                                                           : std::vector<std::string_view>();
                                 },
                             .result = [this](size_t event) { return timeline.result_of(event); }};
  return questions_ = questions_about(trace, &build->account, values);
}

// A class file keeps only its source's name. Of several files of that name, the one in its package's folder is taken.
const SourceText* Run::source_of(const ClassFile& file) const {
  if (!file.source_file || !build->account.covers(traced_name_of(file))) return nullptr;
  if (build->sources.size() == 1) return &build->sources.front();
  const std::string name = "/" + modified_to_utf8(*file.source_file);
  for (const std::string& ending : {"/" + modified_to_utf8(package_of(file.name)) + name, name}) {
    for (const SourceText& source : build->sources) {
      if (("/" + source.path()).ends_with(ending)) return &source;
    }
  }
  return nullptr;
}

void Run::place_selection(traced::Id method, uint32_t bci) {
  selection_.method = method;
  place_selection(classes.code_of(method), bci);
}

void Run::place_selection(const MethodCode& method, uint32_t bci) {
  selection_.code = method;
  selection_.bci = bci;
  const int line = method && method.info->code ? method.info->code->line_at(bci) : -1;
  if (const auto& range = selection_.explanation.source) {
    selection_.line = {range->file, range->line};
  } else if (const SourceText* source = line > 0 ? source_of(*method.file) : nullptr) {
    selection_.line = {source->path(), static_cast<uint32_t>(line)};
  }
}

void Run::select_outcome(traced::Id outcome, Explanation explanation, size_t events_before) {
  const Catalog& catalog = trace.catalog();
  selection_ = {.revision = selection_.revision + 1,
                .site = catalog.site_of(outcome),
                .outcome = outcome,
                .explanation = std::move(explanation),
                .facts = facts_of(catalog, catalog.outcome(outcome))};
  if (const traced::Place place = catalog.place_of(outcome); place.method != kNone)
    place_selection(place.method, place.bci);
  std::vector<Step>& steps = selection_.explanation.steps;
  if (trace.is_truncated() && std::holds_alternative<traced::Call>(catalog.outcome(outcome)) && !steps.empty()) {
    steps.back().facts.push_back(whole_run_at(trace, selection_.site));
  }
  if (const auto* call = std::get_if<traced::Call>(&catalog.outcome(outcome)); call != nullptr && call->error.empty())
    steps.push_back(explainer.compiler_step(call->site, events_before));
  if (const auto* callback = std::get_if<traced::Callback>(&catalog.outcome(outcome))) {
    place_selection(callback->selected, 0);
  }
}

void Run::select(size_t event) {
  const traced::Id outcome = trace.events()[event].outcome;
  select_outcome(outcome, explainer.explain(trace, event), event);
  selection_.event = event;
  selection_.facts = facts_of(trace, timeline, event, SIZE_MAX);
  const bool is_retarget = std::holds_alternative<traced::Retarget>(trace.catalog().outcome(outcome));
  if (const traced::Id site = is_retarget ? site_before(trace, event) : kNone; site != kNone) {
    place_selection(trace.catalog().site(site).caller, trace.catalog().site(site).bci);
  }
}

void Run::select(const Diagnostic& diagnostic) {
  selection_ = {.revision = selection_.revision + 1};
  if (diagnostic.call) selection_.explanation = explain_rejected_call(*diagnostic.call);
  selection_.explanation.source = diagnostic.range;
  if (diagnostic.range) selection_.line = {diagnostic.range->file, diagnostic.range->line};
}

void Run::select_without_call(const MethodCode& method, uint32_t bci) {
  selection_ = {.revision = selection_.revision + 1};
  if (method) {
    selection_.method = classes.id_of(method);
    selection_.explanation = explain_instruction(*method.file, *method.info, bci);
  }
  place_selection(method, bci);
}

void Run::select_instruction(traced::Id method, uint32_t bci, size_t events_before) {
  select_without_call(classes.code_of(method), bci);
  selection_.events_before = events_before;
  selection_.method = method;
}

void Run::select_instruction(const MethodCode& method, uint32_t bci) {
  const traced::Id site = classes.site_at(method, bci);
  if (site != kNone && !trace.catalog().outcomes_at(site).empty()) return select_next_at(site);
  select_without_call(method, bci);
}

void Run::select_line(const std::string& file, uint32_t line) {
  // The line of a lambda is also that of the method around it, which comes first.
  std::optional<std::pair<MethodCode, uint32_t>> in_lambda;
  for (const std::string& name : classes.names()) {
    const ClassFile* type = build->account.covers(name) ? classes.find(name) : nullptr;
    const SourceText* source = type != nullptr ? source_of(*type) : nullptr;
    if (source == nullptr || source->path() != file) continue;
    for (const MethodInfo& method : type->methods) {
      if (!method.code) continue;
      const auto entry = std::ranges::find(method.code->lines, line, &LineNumber::line);
      if (entry == method.code->lines.end()) continue;
      if (!method.flags.has(AccessFlags::kSynthetic)) return select_instruction({type, &method}, entry->start);
      if (!in_lambda) in_lambda = {{type, &method}, entry->start};
    }
  }
  if (in_lambda) select_instruction(in_lambda->first, in_lambda->second);
}

void Run::select_written(const std::string& file, uint32_t offset) {
  auto explanation = explain_source_at(build->account, file, offset);
  if (!explanation || !explanation->source) return;
  const SourceRange written = *explanation->source;
  for (traced::Id site = 0; site < trace.catalog().site_count(); ++site) {
    const auto range = explainer.source_of(site);
    // A click among the arguments of a call that ran only places the cursor.
    if (range && range->file == file && range->start == written.start && range->end == written.end) return;
  }
  selection_ = {.revision = selection_.revision + 1,
                .line = SourceLine{file, written.line},
                .explanation = *std::move(explanation)};
}

void Run::select_next_at(traced::Id site) {
  const auto outcomes = trace.catalog().outcomes_at(site);
  const EventIndex& index = explainer.index_of(trace);
  const auto next = index.first_of(outcomes, selection_.event ? *selection_.event + 1 : 0);
  if (const auto event = next ? next : index.first_of(outcomes)) return select(*event);
  // It first ran after the list was full.
  if (!outcomes.empty()) select_outcome(outcomes.back(), explainer.explain(outcomes.back()), SIZE_MAX);
}

std::optional<size_t> Run::event_after_moving(int64_t rows) const {
  const auto events = calls.rows().first(calls.row_from(curtain_.events));
  if (events.empty()) return std::nullopt;
  // The filter may hide the selected event, so count the rows on either side of the selection.
  const size_t before = selection_.event.value_or(selection_.events_before.value_or(rows == -1 ? SIZE_MAX : 0));
  const auto edge = static_cast<int64_t>(calls.row_from(rows > 0 && selection_.event ? before + 1 : before));
  if (rows > 0 ? edge >= std::ssize(events) : edge == 0) return std::nullopt;
  return events[static_cast<size_t>(std::clamp<int64_t>(edge + rows - (rows > 0), 0, std::ssize(events) - 1))];
}

void Run::move_selection(int64_t rows) {
  if (const auto event = event_after_moving(rows)) select(*event);
}

bool Run::can_move_selection(int64_t rows) const { return event_after_moving(rows).has_value(); }

void Run::carry_selection(size_t event) {
  select(event);
  suggested_ = selection_.revision;
  is_selection_carried_ = true;
}

void Run::settle_selection() {
  if (selection_.event && !is_selection_suggested()) return select(*selection_.event);
  if (selection_.event && is_selection_carried_) return carry_selection(*selection_.event);
  constexpr size_t kRowsConsidered = 200;
  const auto first_rows = calls.rows().first(std::min(calls.rows().size(), kRowsConsidered));
  const auto interest = [&](size_t event) { return interest_of(trace.catalog(), trace.events()[event].outcome); };
  // A run that ends in an error ends near its cause, however long it was.
  const auto last_rows = calls.rows().last(first_rows.size()) | std::views::reverse;
  const auto failure = std::ranges::find(last_rows, kFailureInterest, interest);
  if (!first_rows.empty())
    select(failure != last_rows.end() ? *failure : *std::ranges::max_element(first_rows, {}, interest));
  suggested_ = selection_.revision;
}

}  // namespace glassjar::ui
