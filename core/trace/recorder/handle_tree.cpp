#include "trace/recorder/handle_tree.h"

#include <algorithm>
#include <array>
#include <optional>

#include "dispatch/dynamic_linking.h"
#include "runtime/objects/strings.h"
#include "trace/recorder/values.h"
#include "trace/records/spelling.h"

// The library keeps no record of the combinators that made a handle. A handle that is not direct is a list of bound
// values and a LambdaForm: a straight line of calls, each on parameters, bound values and the results before it. This
// reads that line back into an expression.
namespace glassjar {
namespace {

// Handles can share parts, so a tree can be far larger than they are.
constexpr int kMaxHandles = 200;
constexpr int kMaxDepth = 24;

// A handle, or a value that a form computes.
struct Term {
  enum class Kind : uint8_t { parameter, bound, call };
  Kind kind = Kind::call;
  traced::Handle tree;
  Object object;               // a bound reference; or the call site, for a call that gets its target
  bool only_converts = false;  // by casting, boxing or unboxing
  int position = 0;            // of a parameter, from 1
};

traced::Handle in_role(traced::Handle tree, std::string role) {
  tree.role = std::move(role);
  return tree;
}

bool keeps_order(const std::vector<Term>& arguments) {
  int last = 0;
  return std::ranges::all_of(arguments, [&](const Term& term) {
    return term.kind != Term::Kind::parameter || std::exchange(last, term.position) < term.position;
  });
}

bool is_handle(Object object) { return object.is_a("java/lang/invoke/MethodHandle"); }
bool is_call_site(Object object) { return object.is_a("java/lang/invoke/CallSite"); }

std::string name_of_member(Object member) {
  const Object name = member ? member.get<Object>("name") : Object{};
  return name ? utf8_of(name) : "";
}

class HandleReader {
 public:
  explicit HandleReader(Definitions& definitions) : definitions_(definitions) {}

  Term read(Object handle);
  Term read_member(Object member);
  Term read_call_site(Object call_site);

 private:
  Term read_form(Object handle);

  Definitions& definitions_;
  std::vector<Object> open_sites_;  // a call site's target can lead back to it
  int handles_ = 0;
  int depth_ = 0;
};

// The names of one handle's LambdaForm, each read once.
class FormReader {
 public:
  FormReader(HandleReader& handles, Object handle)
      : handles_(handles),
        handle_(handle),
        form_(handle.get<Object>("form")),
        names_(form_.get<Object>("names")),
        terms_(static_cast<size_t>(names_.length())) {}

  Term result() {
    const int32_t result = form_.get<int32_t>("result");
    Term term = term_of(names_.at(static_cast<size_t>(result >= 0 ? result : names_.length() - 1)));
    if (term.kind == Term::Kind::bound)
      return {.tree = {.kind = "constant", .detail = term.tree.detail, .is_instance = term.tree.is_instance}};
    if (term.kind == Term::Kind::parameter) term = {.tree = {.kind = "identity"}, .only_converts = true};
    // A combiner that returns nothing feeds no other name.
    std::vector<traced::Handle> steps;
    for (size_t i = 0; i < terms_.size(); ++i) {
      if (!terms_[i] && function_name(names_.at(i)) == "invokeBasic")
        steps.push_back(in_role(term_of(names_.at(i)).tree, "first"));
    }
    if (steps.empty()) return term;
    steps.push_back(in_role(std::move(term.tree), "then"));
    return {.tree = {.kind = "sequence", .parts = std::move(steps)}};
  }

 private:
  static std::string function_name(Object name) {
    const auto function = name.get<Object>("function");
    return function ? name_of_member(function.get<Object>("member")) : "";
  }

  static Term parameter(int position) {
    return {.kind = Term::Kind::parameter,
            .tree = {.kind = "parameter", .detail = fmt::to_string(position)},
            .position = position};
  }

  static Term bound(Object value) {
    return {Term::Kind::bound,
            {.kind = "value", .detail = describe_value(value), .is_instance = !has_literal(value)},
            value};
  }

  Term term_of(Object argument) {
    if (!argument.is_a("java/lang/invoke/LambdaForm$Name")) return bound(argument);
    const int index = argument.get<int16_t>("index");
    std::optional<Term>& term = terms_.at(static_cast<size_t>(index));
    if (!term) term = argument.get<Object>("function") ? call(argument) : parameter(index);
    return *term;
  }

  // A bound handle that is passed as a value is shown as a handle.
  traced::Handle tree_of(const Term& term) {
    return is_handle(term.object) ? handles_.read(term.object).tree : term.tree;
  }

  // The fields are called argL0, argI1 and so on, by type and position.
  [[nodiscard]] Term bound_field(const std::string& field) const {
    const char type = field[3];
    const Value value = load_value(handle_, handle_.klass().field_named(field).offset, type);
    if (type == 'L') return bound(value.object(handle_.runtime()));
    return {Term::Kind::bound, {.kind = "value", .detail = describe_value({type, value})}};
  }

  Term call(Object name) {
    const std::string function = function_name(name);
    const auto member = name.get<Object>("function").get<Object>("member");
    const auto given = name.get<Object>("arguments");
    const bool is_library = member && member.get<Object>("clazz").mirrored().package() == "java/lang/invoke";
    if (is_library && function.starts_with("arg") && given.length() == 1 &&
        &member.get<Object>("clazz").mirrored() == &handle_.klass()) {
      return bound_field(function);
    }
    std::vector<Term> arguments;
    for (int32_t i = 0; i < given.length(); ++i) arguments.push_back(term_of(given.at(static_cast<size_t>(i))));
    if (is_library && function == "invokeBasic") return invoke(std::move(arguments));
    if (is_library && function == "profileBoolean") return arguments.at(0);
    if (std::optional<Term> combined = is_library ? control_flow(function, arguments) : std::nullopt)
      return *std::move(combined);
    const auto resolved = name.get<Object>("function").get<Object>("resolvedHandle");
    return apply(member ? handles_.read_member(member) : handles_.read(resolved), arguments);
  }

  Term invoke(std::vector<Term> arguments) {
    Term callee = std::move(arguments.at(0));
    arguments.erase(arguments.begin());
    if (callee.kind == Term::Kind::parameter) return apply({.tree = {.kind = "invoker"}}, arguments);
    if (is_handle(callee.object)) return apply(handles_.read(callee.object), arguments);
    if (callee.kind == Term::Kind::call && is_call_site(callee.object))
      return apply(handles_.read_call_site(callee.object), arguments);
    if (callee.tree.kind == "guardWithTest" && callee.tree.type.empty()) return apply(std::move(callee), arguments);
    return apply({.tree = {.kind = "invoker", .parts = {in_role(callee.tree, "handle")}}}, arguments);
  }

  Term apply(Term callee, const std::vector<Term>& arguments) {
    const auto is_bound = [](const Term& term) { return term.kind == Term::Kind::bound; };
    if (callee.only_converts && arguments.size() == 1) return arguments[0];
    const bool in_order = keeps_order(arguments);
    traced::Handle tree{.kind = in_order ? "bind" : "permute"};
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (arguments[i].kind == Term::Kind::parameter && in_order) continue;
      if (arguments[i].kind == Term::Kind::call) tree.kind = "filter";
      tree.parts.push_back(in_role(tree_of(arguments[i]), fmt::format("argument {}", i + 1)));
    }
    if (tree.parts.empty()) return callee;
    const bool gets_target = arguments.size() == 1 && is_bound(arguments[0]) && is_call_site(arguments[0].object);
    tree.parts.push_back(in_role(std::move(callee.tree), "target"));
    return {.tree = std::move(tree),
            .object = gets_target ? arguments[0].object : Object{},
            .only_converts =
                callee.only_converts && arguments.size() == 2 && is_bound(arguments[0]) && !is_bound(arguments[1])};
  }

  void add_each(traced::Handle& tree, std::string_view role, Object handles) {
    for (int32_t i = 0; i < handles.length(); ++i) {
      tree.parts.push_back(
          in_role(handles_.read(handles.at(static_cast<size_t>(i))).tree, fmt::format("{} {}", role, i)));
    }
  }

  // What a straight line cannot express is left to a method of MethodHandleImpl.
  std::optional<Term> control_flow(std::string_view function, const std::vector<Term>& arguments) {
    const auto combine = [&](const char* kind, std::initializer_list<const char*> roles) {
      Term term{.tree = {.kind = kind}};
      for (size_t i = 0; const char* role : roles) {
        if (const Term& argument = arguments.at(i++); role != nullptr)
          term.tree.parts.push_back(in_role(tree_of(argument), role));
      }
      return term;
    };
    if (function == "selectAlternative") return combine("guardWithTest", {"test", "if true", "if false"});
    if (function == "guardWithCatch") return combine("catchException", {"target", "exception", "handler"});
    if (function == "tryFinally") return combine("tryFinally", {"target", "cleanup"});
    if (function == "tableSwitch") {
      Term term = combine("tableSwitch", {nullptr, "default"});
      add_each(term.tree, "case", arguments.at(2).object.get<Object>("cases"));
      return term;
    }
    if (function != "loop") return std::nullopt;
    Term term = combine("loop", {});
    const auto clauses = arguments.at(1).object.get<Object>("clauses");
    for (size_t i = 0; const char* role : {"init", "step", "test", "result"})
      add_each(term.tree, role, clauses.at(i++));
    return term;
  }

  HandleReader& handles_;
  Object handle_, form_, names_;
  std::vector<std::optional<Term>> terms_;
};

Term HandleReader::read_member(Object member) {
  // The library keeps the reference kind (JVMS 5.4.3.5) in the flags.
  const auto kind = static_cast<ReferenceKind>((member.get<int32_t>("flags") >> 24) & 0xF);
  const bool is_named = kind >= ReferenceKind::get_field && kind <= ReferenceKind::invoke_interface;
  const Class& owner = member.get<Object>("clazz").mirrored();
  Term term{.tree = {.kind = std::string(is_named ? name_of(kind) : "direct")}};
  Method* method = member.get<Object>("method") ? method_of_member(member) : nullptr;
  if (method == nullptr) {
    term.tree.detail = short_class_name(traced_name(owner)) + "." + name_of_member(member);
    return term;
  }
  if (method->is_constructor()) term.tree.kind = "newInvokeSpecial";
  term.tree.method = definitions_.of(method);
  term.only_converts =
      owner.name == "sun/invoke/util/ValueConversions" || (owner.name == "java/lang/Class" && method->name == "cast");
  return term;
}

Term HandleReader::read_call_site(Object call_site) {
  traced::Handle tree{.kind = short_class_name(traced_name(call_site.klass())),
                      .call_site = definitions_.of_call_site(call_site)};
  // One that is among its own targets has no parts the second time.
  if (!std::ranges::contains(open_sites_, call_site)) {
    open_sites_.push_back(call_site);
    tree.parts.push_back(in_role(read(call_site.get<Object>("target")).tree, "target"));
    open_sites_.pop_back();
  }
  return {.tree = std::move(tree)};
}

Term HandleReader::read_form(Object handle) {
  ++depth_;
  Term term = FormReader(*this, handle).result();
  --depth_;
  return term;
}

Term HandleReader::read(Object handle) {
  if (!is_handle(handle)) return {.tree = {.kind = "none"}};
  const std::string type = describe_method_type(handle.get<Object>("type"));
  if (++handles_ > kMaxHandles || depth_ > kMaxDepth) return {.tree = {.kind = "...", .type = type}};
  while (handle.is_a("java/lang/invoke/DelegatingMethodHandle")) handle = handle.get<Object>("target");
  Term term = handle.is_a("java/lang/invoke/DirectMethodHandle") ? read_member(handle.get<Object>("member"))
                                                                 : read_form(handle);
  // The library calls a method that nothing can override directly, whatever kind of handle was asked for.
  if (term.tree.kind == "invokeSpecial" && handle.is_a("java/lang/invoke/DirectMethodHandle") &&
      !handle.is_a("java/lang/invoke/DirectMethodHandle$Special")) {
    const bool is_interface = handle.get<Object>("member").get<Object>("clazz").mirrored().is_interface();
    term.tree.kind = name_of(is_interface ? ReferenceKind::invoke_interface : ReferenceKind::invoke_virtual);
  }
  // The form did no more than convert or drop arguments.
  if (!term.tree.type.empty() && term.tree.type != type)
    term.tree = {.kind = "adapt", .parts = {in_role(std::move(term.tree), "target")}};
  term.tree.type = type;
  return term;
}

}  // namespace

const Class* class_made_by(Object factory) {
  const Class* made = nullptr;
  if (factory.is_a("java/lang/invoke/DirectMethodHandle")) {
    made = &factory.get<Object>("member").get<Object>("clazz").mirrored();
  } else if (factory.is_a("java/lang/invoke/BoundMethodHandle$Species_L")) {
    // What captures nothing is made once, and bound as a constant.
    if (const auto only = factory.get<Object>("argL0")) made = &only.klass();
  }
  return made != nullptr && made->is_hidden && !made->in_program ? made : nullptr;
}

traced::Handle describe_handle(Definitions& definitions, Object handle) {
  return HandleReader(definitions).read(handle).tree;
}

}  // namespace glassjar
