import com.sun.jdi.*;
import com.sun.jdi.event.*;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Instruction;
import java.nio.file.*;
import java.util.*;
import java.util.function.BiConsumer;
import java.util.stream.*;

/**
 * Asks HotSpot's debugger interface how things stand before seeded random instructions of a program, counting all that
 * its classes run. To make moments/NAME.txt again: java tests/replay/RecordMoments.java CLASSES NAME
 */
public class RecordMoments {
    static final int MOMENTS = 24;
    static Path classes;
    static final List<ObjectReference> seen = new ArrayList<>();

    static boolean inProgram(ReferenceType type) {
        return Files.exists(classes.resolve(type.name() + ".class"));
    }

    static Value field(Value object, String name) {
        return ((ObjectReference) object).getValue(((ObjectReference) object).referenceType().fieldByName(name));
    }

    static String list(List<Value> values) {
        return values.stream().map(RecordMoments::spell).collect(Collectors.joining(",", "[", "]"));
    }

    static String spell(Value value) {
        return switch (value) {
            case null -> "null";
            case StringReference string -> string.value().matches("[ -~&&[^\"\\\\]]{0,60}") ? '"' + string.value() + '"' : "text";
            case ClassObjectReference _ -> "class";
            case ObjectReference object -> spellObject(object);
            case CharValue letter -> "'" + letter.value() + "'";
            case LongValue number -> number.value() + "L";
            case FloatValue number -> number.value() + "f";
            case DoubleValue number -> Double.toString(number.value());
            default -> value.toString();
        };
    }

    // An object is numbered where it first appears, so the text also tells which references are the same.
    static String spellObject(ObjectReference object) {
        String name = object.referenceType().name();
        if (name.matches("java\\.lang\\.(Boolean|Character|Byte|Short|Integer|Long|Float|Double)"))
            return name.substring("java.lang.".length()) + " " + spell(field(object, "value"));
        if (object.referenceType() instanceof ClassType type && type.isEnum() && field(object, "name") instanceof StringReference constant)
            return constant.value();
        if (seen.contains(object)) return "@" + seen.indexOf(object);
        seen.add(object);
        return "@" + (seen.size() - 1) + contents(object);
    }

    static String contents(ObjectReference object) {
        if (object instanceof ArrayReference array) return list(array.getValues());
        String name = object.referenceType().name();
        if (name.equals("java.util.ArrayList") && field(object, "elementData") instanceof ArrayReference array)
            return list(array.getValues().subList(0, ((IntegerValue) field(object, "size")).value()));
        if (name.equals("java.util.LinkedList")) {
            return list(Stream.iterate(field(object, "first"), Objects::nonNull, node -> field(node, "next"))
                    .map(node -> field(node, "item")).toList());
        }
        if (!inProgram(object.referenceType())) return "";
        Deque<ClassType> lineage = new ArrayDeque<>();
        for (var type = (ClassType) object.referenceType(); inProgram(type); type = type.superclass()) lineage.push(type);
        return lineage.stream().flatMap(type -> type.fields().stream()).filter(field -> !field.isStatic() && !field.isSynthetic())
                .map(field -> field.name() + "=" + spell(object.getValue(field))).collect(Collectors.joining(",", "{", "}"));
    }

    static String place(Location location) {
        return location.declaringType().name() + "." + location.method().name() + ":" + location.codeIndex();
    }

    static String describe(BreakpointEvent stop, String main) throws Exception {
        seen.clear();
        StringBuilder text = new StringBuilder();
        for (StackFrame frame : stop.thread().frames()) {
            if (!inProgram(frame.location().declaringType())) continue;
            text.append(" | ").append(place(frame.location()));
            Map<String, Value> locals = new TreeMap<>();
            if (frame.thisObject() != null) locals.put("this", frame.thisObject());
            try {
                for (LocalVariable local : frame.visibleVariables()) locals.put(local.name(), frame.getValue(local));
            } catch (AbsentInformationException none) {
                // javac writes no table for a method that has no variables.
            }
            locals.forEach((name, value) -> text.append(" " + name + "=" + spell(value)));
        }
        ReferenceType type = stop.virtualMachine().classesByName(main).getFirst();
        for (Field field : type.fields()) {
            if (field.isStatic() && !field.isSynthetic()) text.append(" | " + field.name() + "=" + spell(type.getValue(field)));
        }
        return text.toString();
    }

    // A step would skip the initialisers that an instruction sets off, so each instruction gets a breakpoint.
    static void breakEverywhere(ReferenceType type) throws Exception {
        for (var model : ClassFile.of().parse(classes.resolve(type.name() + ".class")).methods()) {
            Method method = type.methodsByName(model.methodName().stringValue(), model.methodType().stringValue()).getFirst();
            long bci = 0;
            for (var element : model.code().map(code -> code.elementList()).orElse(List.of())) {
                if (!(element instanceof Instruction instruction)) continue;
                type.virtualMachine().eventRequestManager().createBreakpointRequest(method.locationOfCodeIndex(bci)).enable();
                bci += instruction.sizeInBytes();
            }
        }
    }

    static int run(String main, BiConsumer<Integer, BreakpointEvent> visit) throws Exception {
        var connector = Bootstrap.virtualMachineManager().defaultConnector();
        var settings = connector.defaultArguments();
        settings.get("main").setValue(main);
        settings.get("options").setValue("-Xint -cp " + classes);
        VirtualMachine vm = connector.launch(settings);
        var prepared = vm.eventRequestManager().createClassPrepareRequest();
        for (String library : List.of("java.*", "jdk.*", "sun.*")) prepared.addClassExclusionFilter(library);
        prepared.enable();
        for (int count = 0; ; ) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDeathEvent) return count;
                if (event instanceof BreakpointEvent stop) visit.accept(count++, stop);
                if (event instanceof ClassPrepareEvent loaded && inProgram(loaded.referenceType())) breakEverywhere(loaded.referenceType());
            }
            events.resume();
        }
    }

    public static void main(String[] args) throws Exception {
        classes = Path.of(args[0]);
        List<String> places = new ArrayList<>();
        int count = run(args[1], (_, stop) -> places.add(place(stop.location())));
        System.out.println(count);
        Set<Integer> chosen = new Random(args[1].hashCode()).ints(1, count).distinct().limit(MOMENTS).boxed().collect(Collectors.toSet());
        // Each line: the instruction's number, the place of the one before it, and what there is to see.
        run(args[1], (index, stop) -> {
            try {
                if (chosen.contains(index)) System.out.println(index + " " + places.get(index - 1) + describe(stop, args[1]));
            } catch (Exception failure) {
                throw new IllegalStateException(failure);
            }
        });
    }
}
