#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/reasons.h"
#include "trace/records/decision_kinds.h"

// The trace as the VM gives it. Whatever repeats is defined once, before its first use, and is then named by its
// number: definitions of each kind count from 0 in order of arrival. Text is UTF-8.
namespace glassjar::traced {

using Id = uint32_t;
inline constexpr Id kNone = UINT32_MAX;

// What fills a slot of a method table.
struct TableEntry {
  Id owner = kNone;
  uint16_t method = 0;  // its place among those of the owner's class file
};

struct Class {
  std::string name;  // "zoo.Dog" or "[I"; a hidden class without its suffix
  Id super = kNone;
  std::vector<Id> interfaces;
  Id loader = 0;  // equal for classes of one defining loader
  bool in_program = false;
  bool hidden = false;
  std::vector<uint8_t> bytes;       // its class file; none for an array
  bool is_traced = false;           // the calls that it makes are
  bool is_defined_by_code = false;  // by the program or one of its libraries, rather than found on a class path
  std::vector<TableEntry> table;
};

struct Method {
  Id owner = kNone;
  std::string name, descriptor;
  uint16_t flags = 0;
  Id table_slot = kNone;  // in the method table, for a virtual method of a class
};

struct Thread {
  std::string name;
};

// A monitor, or a lock of java.util.concurrent.
struct Lock {
  std::string name;          // printable: "Bank.LOCK" or "Account #2"
  bool is_programs = false;  // traced code was the first to be seen with it
};

enum class Binding : uint8_t { static_binding, dynamic, bootstrap, handle };

// An invoke instruction (or an ldc of a dynamic constant), and what linking made of it.
struct Site {
  Id caller = kNone;
  uint16_t bci = 0;
  int32_t line = -1;
  uint8_t opcode = 0;
  std::string symbolic_class, symbolic_name, symbolic_descriptor;  // the class is dotted; none for invokedynamic
  Id referenced_class = kNone;                                     // what `symbolic_class` resolved to
  Id resolved = kNone;                                             // none if resolution failed, or for invokedynamic
  std::vector<Id> searched;                                        // the classes that resolution looked in, in order
  Binding binding = Binding::static_binding;
  std::vector<Id> first_arguments;  // the class of each argument of its first call; none for a primitive or null
};

using glassjar::Rule;

// A method of the call's name and descriptor that did not run.
struct Loser {
  Id method = kNone;
  Loss loss = Loss::is_private;
};

// A method handle, down to the methods it reaches.
struct Handle {
  std::string kind;  // "invokeStatic", "guardWithTest", "bind"...
  std::string type;  // "(String)int"
  std::string role;  // what it is to its parent: "test", "target"...
  std::string detail;
  Id method = kNone;
  std::vector<Handle> parts;
  Id call_site = kNone;      // for a call site's invoker, whose one part is the site's present target
  bool is_instance = false;  // `detail` is the class of a value that has no literal
};

// What a bootstrap method of the program was given.
struct Preparation {
  std::string lookup_class, name, type;
  bool by_hand = false;  // the program called it, rather than the JVM
};

// One way that a call at a site went.
struct Call {
  Id site = kNone;
  Id receiver = kNone;
  Id selected = kNone;
  Rule rule = Rule::none;
  std::vector<Id> searched;  // the classes that selection looked in, in order
  std::string error;         // the error's class, if the call failed
  std::string error_message;

  // For programs that use java.lang.invoke by hand.
  std::optional<Handle> target;         // the handle that this call invokes, or gives to a new call site
  Id call_site = kNone;                 // the call site that this call constructs
  std::optional<Preparation> prepared;  // if a bootstrap method constructs it

  std::vector<Loser> losers;
  Fault fault = Fault::none;  // none too for an error that is no fault of the call's, such as a stack overflow
  std::vector<Id> culprits;   // the methods that it found and could not use
  Id handler = kNone;         // the class of the invocation handler, if the receiver is a proxy
  Id bypassed = kNone;  // the class of the proxy that led to `this`, for a call on `this` that it would have taken
};

enum class Via : uint8_t { library, lambda, handle, reflection, proxy, initializer, launcher };

struct Callback {
  Id selected = kNone;
  Id receiver = kNone;
  Via via = Via::library;
  Id from = kNone;              // the nearest visible method below it on the stack
  Id named = kNone;             // what the virtual call that entered it resolved to
  Id asker = kNone;             // the method that used reflection
  Id proxy = kNone;             // the method of a proxy, if one was called since the last traced method
  bool is_within_call = false;  // of the traced method beneath it, rather than before that method's next instruction
};

struct Link {
  Id site = kNone;
  Id bootstrap = kNone;
  Id call_site_class = kNone;  // none for a dynamic constant
  Id call_site = kNone;        // tells call site objects apart
  Handle target;               // for a dynamic constant, its value is in `detail`
  Id made_class = kNone;       // that of the objects which a lambda or a method reference gives
};

struct Retarget {
  Id call_site_class = kNone;
  Id call_site = kNone;
  Handle target;
};

// An instruction of a traced method.
struct Place {
  Id method = kNone;
  uint16_t bci = 0;
  int32_t line = -1;
};

// JVMS 5.5.
enum class Trigger : uint8_t { new_instance, static_call, static_read, static_write, subclass, main_class, request };

// A class's turn has come: its supertypes are done, and its static initialiser, if it has one, runs next.
struct Initialization {
  Id type = kNone;
  Trigger trigger = Trigger::request;
  Id subclass = kNone;  // the one that needs it first
  Place place;          // the innermost traced instruction in progress, if any
  Id asker = kNone;     // the untraced method that this instruction called, or that holds the triggering instruction
  Id named = kNone;     // the class through which the triggering instruction names the member
  std::string member;   // that member's name
};

// The first run of an instruction whose field may not be the one, or have the value, that its author expects.
struct FieldUse {
  enum class Surprise : uint8_t { hidden_in_object, hides_inherited, not_yet_assigned };

  Place place;
  Surprise surprise = Surprise::hidden_in_object;
  std::string name;
  Id named = kNone, owner = kNone;
  Id other = kNone;  // the class that declares another field of the name
};

// The VM refused an instruction that is no call.
struct FailedInstruction {
  Place place;
  Fault fault = Fault::none;
  std::string error, error_message;
  Id named = kNone;   // the class that the instruction names, if that was resolved
  Id owner = kNone;   // the class that declares its field, if that was resolved
  Id actual = kNone;  // the class of the object that failed a cast
};

// A class that the trace may not have defined. A decision defines nothing, so that ids do not depend on the compiler.
struct ClassMention {
  std::string name;  // empty for none
  Id id = kNone;
};

// What the compiler did with a call. It is no event, since it depends on which code was hot.
struct Decision {
  Id site = kNone;
  Treatment treatment = Treatment::inlined;
  Ground ground = Ground::bound;
  std::vector<ClassMention> receivers;
  ClassMention owner;  // of the body, if there is only one
  std::string name, descriptor;
  ClassMention culprit;        // the class whose loading took it back
  uint32_t events_before = 0;  // at most the sink's limit
};

// An entry of a method's exception table.
struct Handler {
  Place place;       // its first instruction
  std::string type;  // dotted; empty if it takes every exception
};

// JVMS 2.10: an exception's way from the first traced frame that it met to whatever took it.
struct Throw {
  enum class Origin : uint8_t { athrow, jvm, call };
  // `vm` is for any other method that the VM itself had called.
  enum class Fate : uint8_t { caught, uncaught, initializer, vm };
  static constexpr size_t kMaxListed = 16;

  Place place;
  Id exception = kNone;  // its class
  std::optional<std::string> message;
  Origin origin = Origin::athrow;
  Id call = kNone;  // the outcome of the call that it came out of
  bool was_thrown_before = false;
  std::vector<Place> left;  // the first of the traced frames that it left
  uint32_t frames_left = 0;
  std::vector<Handler> passed;  // the first of the traced handlers that were in range and did not take it
  Fate fate = Fate::vm;
  Handler handler;
  Id caught_as = kNone;  // the class that the handler names
};

// What an event can be. Each has an id among the outcomes.
using Outcome = std::variant<Call, Callback, Link, Retarget, Initialization, FieldUse, FailedInstruction, Throw>;
using Definition = std::variant<Class, Method, Thread, Site, Outcome, Decision, Lock>;

struct Event {
  Id outcome;
  Id thread;
  uint32_t depth;  // traced methods on the stack: 0 for the callback that enters main, 1 for main's calls
};

// Unloaded classes, and the definitions that end with them. Each list is sorted.
struct Forgotten {
  std::vector<Id> classes, methods, sites, outcomes;
};

// The values of the next event, as printable text, each followed by a tab.
struct Values {
  bool has_receiver = false;
  std::string text;
};

// A call or a callback is over. A call that the JVM refused never began.
struct CallEnd {
  uint32_t event = 0;  // its index
  Id outcome = kNone, thread = kNone;
  uint32_t depth = 0;
  uint32_t thrown = kNone;           // the index of the event whose exception ended it
  std::optional<std::string> value;  // printable; none for void, and where values are not wanted
};

// What a thread does from here on. There are none until the program starts a thread.
struct ThreadChange {
  enum class Kind : uint8_t {
    started,  // by `other`
    runs,
    preempted,  // its turn is over, though it could go on
    woken,
    awaits_lock,
    awaits_signal,  // in Object.wait
    joins,          // `other`
    awaits_class,   // which `other` is initialising
    sleeps,
    parks,
    reads,
    ended,
    holds,
    released,
    cut_short,  // no more changes are recorded
  };
  static constexpr size_t kMax = 100'000;

  Kind kind = Kind::runs;
  Id thread = kNone, lock = kNone, other = kNone;
  Place place;  // its innermost traced instruction; for `started`, that of `other`
};

// Each thread awaits a lock that the next holds, and the last one that the first holds.
struct Deadlock {
  struct Waiter {
    Id thread = kNone, lock = kNone;
    Place place;
  };
  std::vector<Waiter> cycle;
};

// What a trace holds between its events. These have no index, and do not count towards its limit.
using Remark = std::variant<Values, CallEnd, ThreadChange, Deadlock>;

}  // namespace glassjar::traced

namespace glassjar {

class TraceSink {
 public:
  virtual ~TraceSink() = default;
  virtual void define(traced::Definition definition) = 0;
  virtual void record(const traced::Event& event) = 0;
  virtual void remark(const traced::Remark& /*remark*/) {}
  // For so many events, the remarks spell the receivers, arguments and results.
  [[nodiscard]] virtual uint64_t valued_events() const { return 0; }

  // After this many events, calls are only counted, by outcome, and callbacks are left out. That lets them be compiled.
  [[nodiscard]] virtual uint64_t event_limit() const { return UINT64_MAX; }
  virtual void add_calls(traced::Id /*outcome*/, uint32_t /*count*/) {}

  [[nodiscard]] virtual bool wants_decisions() const { return false; }
  // Nothing that follows names these, so a sink that keeps no events can let go of them.
  virtual void forget(const traced::Forgotten& /*gone*/) {}
};

}  // namespace glassjar
