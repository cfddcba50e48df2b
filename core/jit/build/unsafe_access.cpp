// Unsafe's accesses within an object, with the checks of natives/misc/unsafe_place.h. Whatever fails here is left to
// the native method, as are unaligned places, and null and mirrors, whose rows have no size.
#include "jit/build/memory.h"
#include "jit/build/natives.h"
#include "jit/build/objects.h"

namespace glassjar::jit {
namespace {

enum class Action : uint8_t { get, put, compare_and_set };

class UnsafeAccess {
 public:
  UnsafeAccess(Builder& out, const InterpretedCode& body, Arguments arguments, Action action, char type)
      : out_(out), body_(body), arguments_(arguments), action_(action), type_(type) {}

  Node* build() {
    if (const Field* field = known_field()) return access_field(*field);
    const Class* klass = out_.bound_of(object_).klass;
    const bool is_array = klass != nullptr && klass->is_array();
    const bool fits_array = is_array && klass->component->is_primitive() == (type_ != 'L');
    Join join(out_);
    out_.checkpoint();
    fits_array ? check_in_array(*klass) : check_by_row();
    const Access access{type_, location::kVolatile, object_, 0, offset_};
    join.arrive(act(
        [&] { return out_.load(access); },
        [&] { out_.store(access, value_, type_ != 'L' && is_array ? Effect::primitive_elements : Effect::anything); }));
    if (!failures_.empty()) {
      out_.merge(failures_);
      join.arrive(call_native(out_, body_, arguments_));
    }
    return join.finish();
  }

 private:
  template <typename Load, typename Store>
  Node* act(Load load, Store store) {
    if (action_ == Action::get) return load();
    if (action_ == Action::put) return store(), nullptr;
    return choose(
        out_, out_.equal(load(), arguments_[3]), [&] { return store(), out_.i32(1); }, [&] { return out_.i32(0); });
  }

  // The usual case: a constant offset, in an object of a known class.
  const Field* known_field() {
    const Class* klass = out_.bound_of(object_).klass;
    if (klass == nullptr || !arguments_[2]->is_constant() || arguments_[2]->bits > UINT32_MAX ||
        !out_.is_non_null(object_))
      return nullptr;
    const Object constant = constant_object(out_, object_);
    const bool is_static =
        constant && klass == out_.runtime.known.class_class && arguments_[2]->bits >= klass->instance_size;
    const Field* field =
        field_at(is_static ? constant.mirrored() : *klass, static_cast<uint32_t>(arguments_[2]->bits), is_static);
    if (field == nullptr || (type_of(field->descriptor[0]) == Type::ref ? 'L' : field->descriptor[0]) != type_)
      return nullptr;
    if (type_ != 'L' || action_ == Action::get || value_->is_constant()) return field;
    WordMap& words = is_static ? field->owner->mirror_words : field->owner->instance_words;
    int32_t wanted = words.at(field->offset);
    if (wanted == WordMap::kUnresolvedReference && !is_static)
      wanted = out_.runtime.classes[klass->id].instance_words.at(field->offset);
    const Class* type = wanted != WordMap::kUnresolvedReference
                            ? &out_.runtime.classes[wanted]
                            : declared_bound(out_, *field->owner, field->descriptor).klass;
    if (field->descriptor == "Ljava/lang/Object;") return field;
    if (type == nullptr) return nullptr;
    check_cast(out_, value_, *type);
    return field;
  }

  Node* access_field(const Field& field) {
    return act([&] { return load_field(out_, field, object_); }, [&] { store_field(out_, field, object_, value_); });
  }

  void require(Condition condition) {
    constexpr float kNearlyAlways = 0.999F;
    if (out_.truth(condition) != true) failures_.push_back(out_.fork(condition, kNearlyAlways));
  }

  Node* add(Node* left, uint32_t right) { return out_.apply(Op::i32_add, left, out_.i32(right)); }

  void require_small_offset(uint32_t alignment) {
    const auto other_bits = static_cast<int64_t>(~(uint64_t{INT32_MAX} & ~uint64_t{alignment - 1}));
    require(out_.equal(out_.apply(Op::i64_and, arguments_[2], out_.i64(other_bits)), out_.i64(0)));
  }

  void check_in_array(const Class& klass) {
    require_small_offset(type_ == 'L' ? sizeof(Ref) : 1);
    Node* bytes =
        out_.apply(Op::i32_shl, length_of(out_, object_), out_.i32(out_.runtime.heap.layout(klass.id).element_shift));
    require(!out_.below(offset_, out_.i32(kElementsOffset)));
    require(!out_.below(bytes, add(offset_, size_ - kElementsOffset)));
    if (type_ == 'L' && action_ != Action::get) require(can_hold(out_, object_, value_));
  }

  void check_by_row() {
    const auto column = [&](size_t offset) { return class_row_word(out_, object_, offset); };
    require_small_offset(size_);
    Node* elements = out_.apply(Op::i32_mul, out_.load({'I', location::kFixed, object_, kLengthOffset}),
                                column(offsetof(ClassRow, element_size)));
    require(
        !out_.below(out_.apply(Op::i32_add, elements, column(offsetof(ClassRow, fixed_size))), add(offset_, size_)));
    const auto word = [&](uint32_t step) {
      Node* number = add(out_.apply(Op::i32_shr_u, offset_, out_.i32(std::countr_zero(WordMap::kWordBytes))), step);
      Node* last = column(offsetof(ClassRow, last_word));
      Node* place =
          out_.apply(Op::i32_mul, out_.select(out_.below(number, last), number, last), out_.i32(sizeof(int32_t)));
      return out_.load_word(out_.apply(Op::i32_add, column(offsetof(ClassRow, words)), place), 0);
    };
    if (type_ != 'L') {
      for (uint32_t step = 0; step * WordMap::kWordBytes < size_; ++step)
        require(out_.equal(word(step), out_.i32(WordMap::kPrimitive)));
      return;
    }
    Node* wanted = word(0);
    require(!out_.less(wanted, out_.i32(WordMap::kUnresolvedReference)));
    if (action_ != Action::get && !value_->is_constant())
      require({out_.call_helper(helpers::fits_word, {out_.address(&out_.runtime), wanted, class_id(out_, value_)})});
  }

  Builder& out_;
  const InterpretedCode& body_;
  Arguments arguments_;
  Action action_;
  char type_;
  uint32_t size_ = size_of_type(type_);
  Node* object_ = arguments_[1];
  Node* offset_ = out_.apply(Op::i32_wrap_i64, arguments_[2]);
  Node* value_ = arguments_.back();
  std::vector<Path> failures_;
};

}  // namespace

std::optional<Node*> access_unsafely(Builder& out, const InterpretedCode& body, Arguments arguments) {
  constexpr std::string_view kPlace = "(Ljava/lang/Object;J";
  const Method& method = *body.method;
  // With a null base it is an address, which the native method must check.
  if (!method.descriptor.starts_with(kPlace) || arguments[1]->is_constant()) return {};
  Action action = Action::get;
  if (method.name.starts_with("put")) {
    action = Action::put;
  } else if (method.name.starts_with("compareAndSet")) {
    action = Action::compare_and_set;
  } else if (!method.name.starts_with("get") || arguments.size() != 3) {
    return {};
  }
  const char type = method.descriptor[kPlace.size() + (action == Action::get ? 1 : 0)];
  if (type == 'Z') return {};
  return UnsafeAccess(out, body, arguments, action, type).build();
}

}  // namespace glassjar::jit
