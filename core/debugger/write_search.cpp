#include "debugger/write_search.h"

#include "classfile/bytecode.h"
#include "debugger/stepper.h"
#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

Object holder_of(Runtime& runtime, const debug::HeapSnapshot& heap, const debug::Location& location) {
  const bool exists = location.holder < (location.is_static ? heap.statics.size() : heap.objects.size());
  return {runtime, Ref{exists ? heap.address_of_holder(location) : 0}};
}

auto instance_fields(const Class& klass) {
  return klass.lineage | std::views::transform([](const Class* each) { return std::span(each->fields); }) |
         std::views::join | std::views::filter([](const Field& field) { return !field.flags.is_static(); });
}

const Field* field_at(Object holder, const debug::Location& location) {
  if (location.is_static) {
    for (const Field& field : holder.mirrored().fields) {
      if (field.flags.is_static() && field.offset == location.offset) return &field;
    }
    return nullptr;
  }
  for (const Field& field : instance_fields(holder.klass())) {
    if (field.offset == location.offset) return &field;
  }
  return nullptr;
}

bool stores_element(Opcode opcode) { return is_between(opcode, Opcode::iastore, Opcode::sastore); }

// The value of the target at the last event. A reference is held in a cell, since objects move.
class Lookout {
 public:
  Lookout(Runtime& runtime, ValueSpeller& speller, const WriteTarget& target)
      : runtime_(runtime), speller_(speller), target_(target) {}
  Lookout(const Lookout&) = delete;
  Lookout& operator=(const Lookout&) = delete;
  ~Lookout() {
    cells().remove(numbered_);
    cells().remove(reference_);
  }

  [[nodiscard]] Object holder() const {
    const Object numbered{runtime_, numbered_};
    return numbered && target_.array_offset != 0 ? numbered.get<Object>(target_.array_offset) : numbered;
  }

  bool has_changed() {
    const bool was_known = static_cast<bool>(numbered_);
    if (!was_known) {
      if (target_.number == 0 || target_.number > speller_.numbers_given()) return false;
      numbered_ = cells().add(speller_.object_numbered(target_.number), Cells::Hold::strong);
    }
    const bool is_reference = is_reference_descriptor({&target_.location.type, 1});
    const uint64_t now = read();
    const bool differs = now != (is_reference ? cells()[reference_].offset : bits_);
    bits_ = now;
    if (is_reference && differs) cells().set(reference_, Ref{static_cast<uint32_t>(now)});
    return was_known && differs;
  }

 private:
  [[nodiscard]] Cells& cells() const { return runtime_.heap.cells(); }
  // An element that a list has yet to make room for reads as 0.
  [[nodiscard]] uint64_t read() const {
    const Object object = holder();
    const uint32_t size = size_of_type(target_.location.type);
    uint64_t bits = 0;
    if (object && target_.location.offset + size <= runtime_.heap.size_of(object.ref()))
      std::memcpy(&bits, runtime_.heap.address(object.ref(), target_.location.offset), size);
    return bits;
  }

  Runtime& runtime_;
  ValueSpeller& speller_;
  const WriteTarget& target_;
  Cell numbered_;
  Cell reference_ = cells().add({}, Cells::Hold::strong);
  uint64_t bits_ = 0;
};

// Which object the target belongs to is known only back at the present, so it notes the last write to each.
class WriteSearch final : public Search {
 public:
  WriteSearch(const Stepper& stepper, WriteTarget target) : stepper_(stepper), target_(std::move(target)) {
    lookout_.has_changed();
  }

  std::vector<uint32_t> stops_in(const Method& method) override {
    std::vector<uint32_t> bcis;
    const auto& bytecode = method.info->code->bytecode;
    for (Bytecode each{}; each.next_bci < bytecode.size();) {
      each = decode_bytecode(bytecode, each.next_bci);
      if (may_write(method, each)) bcis.push_back(each.bci);
    }
    return bcis;
  }

  void visited(Thread& thread, const Visit& visit) override {
    const Frame& frame = *thread.stack.top;
    const Method& method = *frame.method();
    const Bytecode source = decode_bytecode(method.info->code->bytecode, visit.bci);
    if (!may_write(method, source)) return;
    const InterpretedCode& code = code_of(frame);
    const Slot* top = frame.slots + code.first_operand + code.shapes->stack_depth(visit.bci);
    Write write{.visit = visit, .order = ++order_};
    Object holder;
    if (stores_element(source.opcode)) {
      top -= source.opcode == Opcode::lastore || source.opcode == Opcode::dastore ? 2 : 1;
      const uint32_t index = (target_.location.offset - kElementsOffset) / size_of_type(target_.location.type);
      if (top[-1] != index) return;
      holder = {runtime_, Ref{top[-2]}};
    } else {
      write.constant = {method.owner->id, source.pool_index()};
      top -= slot_count(method.owner->pool().member(source.pool_index()).descriptor);
      if (source.opcode == Opcode::putfield) holder = {runtime_, Ref{top[-1]}};
    }
    if (!holder && source.opcode != Opcode::putstatic) return;
    has_written_ |= holder && holder == lookout_.holder();
    std::vector<Write>& writes = writes_to(holder);
    std::erase_if(writes, [&](const Write& earlier) { return earlier.constant == write.constant; });
    writes.push_back(write);
  }

  void had_event(Thread& thread) override {
    look_for_change();
    last_event_ = thread.last_event;
  }

  std::optional<Visit> found(Thread& /*thread*/) override {
    look_for_change();
    const Object holder = holder_of(runtime_, stepper_.read_objects(), target_.location);
    if (!holder) return std::nullopt;
    const Field* field = target_.field_name.empty() ? nullptr : field_at(holder, target_.location);
    std::optional<Write> last = change_;
    for (const Write& write : writes_to(target_.location.is_static ? Object{} : holder)) {
      if (field_of(write) == field && (!last || write.order > last->order)) last = write;
    }
    return last.transform([](const Write& write) { return write.visit; });
  }

 private:
  struct Write {
    Visit visit;
    uint64_t order = 0;
    // Which field of that name it was is known once the instruction has resolved this.
    std::pair<ClassId, uint16_t> constant;
  };

  [[nodiscard]] bool may_write(const Method& method, const Bytecode& source) const {
    if (target_.field_name.empty()) return stores_element(source.opcode);
    return source.opcode == (target_.location.is_static ? Opcode::putstatic : Opcode::putfield) &&
           method.owner->pool().member(source.pool_index()).name == target_.field_name;
  }

  [[nodiscard]] const Field* field_of(const Write& write) const {
    const auto& owner = runtime_.classes.all_classes()[write.constant.first];
    return owner ? owner->constants[write.constant.second].field : nullptr;
  }

  std::vector<Write>& writes_to(Object holder) {
    if (!holder) return writes_.front();
    traced::Id id = holders_.find(holder);
    if (id == traced::kNone) {
      holders_.set(holder, id = static_cast<traced::Id>(writes_.size()));
      writes_.emplace_back();
    }
    return writes_[id];
  }

  void look_for_change() {
    if (lookout_.has_changed() && !has_written_) change_ = {.visit = {.event = last_event_}, .order = ++order_};
    has_written_ = false;
  }

  const Stepper& stepper_;
  Runtime& runtime_ = stepper_.runtime();
  WriteTarget target_;
  Lookout lookout_{runtime_, stepper_.tracer().speller(), target_};
  ObjectIds holders_{runtime_.heap};
  std::vector<std::vector<Write>> writes_{1};  // by holder; the first are those to static fields
  std::optional<Write> change_;
  uint32_t last_event_ = stepper_.tracer().event_count() - 1;
  uint64_t order_ = 0;
  bool has_written_ = false;
};

}  // namespace

std::optional<WriteTarget> describe_write_target(const Stepper& stepper, debug::Location location) {
  const debug::HeapSnapshot heap = stepper.read_objects();
  const Object holder = holder_of(stepper.runtime(), heap, location);
  if (!holder) return std::nullopt;
  WriteTarget target{.location = location, .number = location.is_static ? 0 : heap.objects[location.holder].number};
  if (!holder.klass().is_array()) {
    const Field* field = field_at(holder, location);
    if (field == nullptr) return std::nullopt;
    target.field_name = field->name;
    target.location.type = field->descriptor[0];
    return target;
  }

  target.location.type = holder.klass().name[1];
  // A list's or a builder's own array.
  for (const debug::HeapObject& each : heap.objects) {
    const Object owner{stepper.runtime(), Ref{each.address}};
    if (target.number != 0 || each.number == 0 || owner.klass().in_program) continue;
    for (const Field& field : instance_fields(owner.klass())) {
      if (!is_reference_descriptor(field.descriptor) || owner.get<Object>(field.offset) != holder) continue;
      target.number = each.number;
      target.array_offset = field.offset;
    }
  }
  return target;
}

std::unique_ptr<Search> search_for_write(const Stepper& stepper, WriteTarget target) {
  return std::make_unique<WriteSearch>(stepper, std::move(target));
}

}  // namespace glassjar
