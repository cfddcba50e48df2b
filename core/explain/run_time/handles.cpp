#include "explain/run_time/handles.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "explain/compile_time/compile_step.h"
#include "explain/labels.h"
#include "explain/link_time/link_step.h"
#include "explain/run_time/handle_path.h"
#include "messages/call_sites.h"
#include "messages/labels.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

std::string label_of(const Catalog& catalog, const traced::Handle& handle) {
  std::string label = handle.kind == "none yet" ? msg::label_no_target().plain() : printable(handle.kind);
  if (handle.method != traced::kNone) label += " " + short_method_name(catalog, handle.method);
  if (const std::string detail = detail_of(handle).plain(); !detail.empty())
    label += (label.empty() ? "" : " ") + detail;
  return label;
}

constexpr size_t kMaxNamed = 3;

// One direct handle for each method of the tree.
void collect_methods(const traced::Handle& handle, std::vector<const traced::Handle*>& into) {
  if (handle.method != traced::kNone && !std::ranges::contains(into, handle.method, &traced::Handle::method))
    into.push_back(&handle);
  for (const traced::Handle& part : handle.parts) collect_methods(part, into);
}

// The direct handle that every call comes to, through whatever only prepares its arguments; null if there is none.
const traced::Handle* final_target(const traced::Handle& handle) {
  if (handle.method != traced::kNone) return &handle;
  const auto target = std::ranges::find(handle.parts, "target", &traced::Handle::role);
  return target != handle.parts.end() ? final_target(*target) : nullptr;
}

Message where_it_leads(const Names& names, const traced::Handle& handle) {
  if (const traced::Handle* direct = has_branches(handle) ? nullptr : final_target(handle)) {
    const Message method = names.of_method(direct->method);
    return selects_by_receiver(names, *direct) ? msg::handle_calls_virtually({.method = method})
                                               : msg::handle_calls({.method = method});
  }
  std::vector<const traced::Handle*> directs;
  collect_methods(handle, directs);
  std::vector<Message> methods;
  for (const traced::Handle* direct : directs) methods.push_back(names.of_method(direct->method));
  return methods.empty() ? msg::handle_holds_nothing() : msg::handle_holds({.methods = shortened(methods, kMaxNamed)});
}

// The steps that led to `made`, a call of a call site's constructor.
void add_making(const Names& names, const traced::Call& made, std::vector<Step>& steps) {
  const Message maker = names.of_method(names.catalog.site(made.site).caller);
  const std::string site = code(short_class_name(names.catalog, made.receiver));
  Message linked = msg::handle_no_bootstrap({.site = site, .maker = maker});
  if (const auto& given = made.prepared) {
    Step& prepare = steps.emplace_back(Stage::prepare, msg::title_prepare(), "JVMS 5.4.3.6");
    prepare.sentences.push_back(given->by_hand ? msg::handle_prepared_by_hand() : msg::handle_prepared_by_jvm());
    prepare.facts = {{msg::fact_lookup(), msg::handle_lookup({.type = code(short_class_name(given->lookup_class))})},
                     {msg::fact_name(), as_message(given->name)},
                     {msg::fact_type(), as_message(given->type)}};
    linked = given->by_hand ? msg::handle_linked_by_hand({.maker = maker, .site = site})
                            : msg::handle_linked_by_jvm({.maker = maker, .site = site});
  }
  steps.push_back({Stage::link, msg::title_call_site(), "JVMS 5.4.3.6", {linked}});
}

Step invoke_step(const Catalog& catalog, const traced::Handle& target, Message sentence) {
  return {.stage = Stage::invoke,
          .title = msg::title_invoke(),
          .rule = "JVMS 6.5",
          .sentences = {std::move(sentence)},
          .handle = handle_tree(catalog, target)};
}

}  // namespace

bool selects_by_receiver(const Names& names, const traced::Handle& direct) {
  const KnownMethod method = names.classes.method(direct.method);
  return (direct.kind == "invokeVirtual" || direct.kind == "invokeInterface") && method &&
         !method.info->flags.is_private() && !method.info->flags.is_final() && !method.owner->file().flags.is_final();
}

Message detail_of(const traced::Handle& handle) {
  if (is_repeated_site(handle)) return msg::label_same_site();
  if (handle.is_instance) return msg::label_instance({.type = code(handle.detail)});
  return as_message(handle.detail);
}

HandleNode handle_tree(const Catalog& catalog, const traced::Handle& handle) {
  HandleNode node{printable(handle.role), label_of(catalog, handle), printable(handle.type)};
  for (const traced::Handle& part : handle.parts) node.parts.push_back(handle_tree(catalog, part));
  return node;
}

std::string handle_line(const Catalog& catalog, const traced::Handle& handle, Roles roles) {
  std::vector<std::string> parts;
  for (const traced::Handle& part : handle.parts) {
    const std::string role = roles == Roles::in_words ? role_in_words(part.role).plain() : printable(part.role);
    parts.push_back((role.empty() ? "" : role + ": ") + handle_line(catalog, part, roles));
  }
  return label_of(catalog, handle) + (parts.empty() ? "" : fmt::format(" {{{}}}", fmt::join(parts, ", ")));
}

const traced::Handle* call_site_in(const traced::Handle& handle) {
  if (handle.call_site != traced::kNone) return &handle;
  for (const traced::Handle& part : handle.parts) {
    if (const traced::Handle* found = call_site_in(part)) return found;
  }
  return nullptr;
}

const traced::Link* link_of(const Catalog& catalog, traced::Id site) {
  for (const traced::Id outcome : catalog.outcomes_at(site)) {
    if (const auto* link = std::get_if<traced::Link>(&catalog.outcome(outcome))) return link;
  }
  return nullptr;
}

Explanation explain_handle_call(const CallScene& scene) {
  const Catalog& catalog = scene.catalog;
  const Names names = names_in(scene);
  const traced::Handle& target = scene.call.target.value();
  Explanation explanation{.steps = {compile_step(scene), link_step(scene)}};
  if (scene.call.call_site != traced::kNone) {
    explanation.summary = msg::handle_site_made();
    add_making(names, scene.call, explanation.steps);
    explanation.steps.push_back(invoke_step(catalog, target, msg::handle_site_target()));
    return explanation;
  }
  explanation.summary = type_mismatch(scene).value_or(where_it_leads(names, target));
  if (const auto& answer = explanation.steps.front().answer) explanation.also.push_back(*answer);
  const traced::Handle* invoker = call_site_in(target);
  const traced::Id origin = invoker != nullptr ? catalog.origin_of(invoker->call_site) : traced::kNone;
  if (const auto* made = origin != traced::kNone ? std::get_if<traced::Call>(&catalog.outcome(origin)) : nullptr) {
    add_making(names, *made, explanation.steps);
  }
  explanation.steps.push_back(invoke_step(catalog, target, msg::handle_decides()));
  return explanation;
}

Explanation explain_retarget(const Names& names, const traced::Retarget& retarget) {
  return {.summary = msg::handle_retargeted({.site = code(short_class_name(names.catalog, retarget.call_site_class))}),
          .steps = {invoke_step(names.catalog, retarget.target, msg::handle_new_target())}};
}

}  // namespace glassjar
