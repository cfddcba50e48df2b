// java.lang.reflect.Array.
#include "classfile/descriptor.h"
#include "natives/natives.h"
#include "runtime/classes/class_creation.h"

namespace glassjar {
namespace {

struct Element {
  Object array;
  uint32_t offset;
  char primitive;  // 0 in an array of references
};

Result<Object> as_array(Object object) {
  if (!object.klass().is_array()) return raise(kIllegalArgumentException, "Argument is not an array");
  return object;
}

Result<Element> element_of(Object object, int32_t index) {
  const Object array = TRY(as_array(object));
  if (index < 0 || index >= array.length()) return raise(kArrayIndexOutOfBounds);
  const uint32_t shift = array.runtime().heap.layout(array.klass().id).element_shift;
  return Element{array, kElementsOffset + (static_cast<uint32_t>(index) << shift), array.klass().component->primitive};
}

Result<Element> primitive_element_of(Object object, int32_t index) {
  if (!TRY(as_array(object)).klass().component->is_primitive())
    return raise(kIllegalArgumentException, "Argument is not an array of primitive type");
  return element_of(object, index);
}

Result<Value> converted(Primitive primitive, char type) {
  if (const auto widened = widen(primitive, type)) return *widened;
  return raise(kIllegalArgumentException, "argument type mismatch");
}

Primitive read(const Element& element) {
  return {element.primitive, load_value(element.array, element.offset, element.primitive)};
}

Result<> write(const Element& element, Primitive primitive) {
  store_value(element.array, element.offset, element.primitive, TRY(converted(primitive, element.primitive)));
  return {};
}

Result<> set(Object array, int32_t index, Object value) {
  const Class& component = *TRY(as_array(array)).klass().component;
  if (component.is_primitive()) {
    if (!value) return raise(kIllegalArgumentException);
    const Element element = TRY(element_of(array, index));
    return write(element, unbox(value).value_or(Primitive{'L', {}}));
  }
  TRY(element_of(array, index));
  if (value && !value.klass().is_subtype_of(component))
    return raise(kIllegalArgumentException, "array element type mismatch");
  array.set_at(index, value);
  return {};
}

Result<Object> new_instance(Runtime& runtime, Class& component, std::span<const int32_t> lengths) {
  for (const int32_t length : lengths) {
    if (length < 0) return raise("java/lang/NegativeArraySizeException", "{}", length);
  }
  if (component.primitive == 'V' || array_dimensions(component.name) + lengths.size() > kMaxArrayDimensions)
    return raise(kIllegalArgumentException);
  Class* array_class = &component;
  for (size_t dimension = 0; dimension < lengths.size(); ++dimension) array_class = &array_of(runtime, *array_class);
  return new_checked_array(runtime, *array_class, lengths);
}

// `Bits` has the size of the type's slots.
template <char kType, typename Bits>
void add_accessors(NativeTable& natives, std::string_view name) {
  natives.add_leaf(fmt::format("java/lang/reflect/Array.get{}(Ljava/lang/Object;I){}", name, kType), kOnlyReads,
                   [](NonNull array, int32_t index) -> Result<Value> {
                     return converted(read(TRY(primitive_element_of(array, index))), kType);
                   });
  natives.add_leaf(fmt::format("java/lang/reflect/Array.set{}(Ljava/lang/Object;I{})V", name, kType),
                   kWritesPrimitiveElements, [](NonNull array, int32_t index, Bits bits) -> Result<> {
                     return write(TRY(primitive_element_of(array, index)), {kType, {static_cast<uint64_t>(bits)}});
                   });
}

}  // namespace

void add_array_natives(NativeTable& natives) {
  natives.add_leaf("java/lang/reflect/Array.getLength(Ljava/lang/Object;)I", kOnlyReads,
                   [](NonNull array) -> Result<int32_t> { return TRY(as_array(array)).length(); });
  natives.add_leaf("java/lang/reflect/Array.get(Ljava/lang/Object;I)Ljava/lang/Object;", kAllocates,
                   [](Thread& thread, Framing framing, NonNull array, int32_t index) -> Result<Object> {
                     const Element element = TRY(element_of(array, index));
                     if (element.primitive == 0) return array.at(index);
                     TRY(framing.require_frame());  // the box's class may need initialising
                     return box(thread, read(element));
                   });
  natives.add_leaf("java/lang/reflect/Array.set(Ljava/lang/Object;ILjava/lang/Object;)V", kWrites,
                   [](NonNull array, int32_t index, Object value) { return set(array, index, value); });
  add_accessors<'Z', int32_t>(natives, "Boolean");
  add_accessors<'B', int32_t>(natives, "Byte");
  add_accessors<'C', int32_t>(natives, "Char");
  add_accessors<'S', int32_t>(natives, "Short");
  add_accessors<'I', int32_t>(natives, "Int");
  add_accessors<'J', int64_t>(natives, "Long");
  add_accessors<'F', int32_t>(natives, "Float");
  add_accessors<'D', int64_t>(natives, "Double");

  natives.add_leaf("java/lang/reflect/Array.newArray(Ljava/lang/Class;I)Ljava/lang/Object;", kAllocates,
                   [](Runtime& runtime, Framing framing, Class& component, int32_t length) -> Result<Object> {
                     if (component.array_class != nullptr)
                       return new_checked_array(runtime, *component.array_class, {&length, 1});
                     TRY(framing.require_frame());
                     return new_instance(runtime, component, {&length, 1});
                   });
  natives.add("java/lang/reflect/Array.multiNewArray(Ljava/lang/Class;[I)Ljava/lang/Object;",
              [](Runtime& runtime, Class& component, NonNull array) -> Result<Object> {
                const std::span<int32_t> lengths = array.elements<int32_t>();
                if (lengths.empty() || lengths.size() > kMaxArrayDimensions) return raise(kIllegalArgumentException);
                return new_instance(runtime, component, std::vector(lengths.begin(), lengths.end()));
              });
}

}  // namespace glassjar
