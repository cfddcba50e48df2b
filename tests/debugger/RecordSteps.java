import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.util.*;

/**
 * Prints each instruction that HotSpot steps through in Walk.run, with the named locals. To make Walk.steps again:
 * java tests/debugger/RecordSteps.java build/native/tests/fixtures/debugger
 */
public class RecordSteps {
    static String spell(Value value) {
        return switch (value) {
            case null -> "null";
            case StringReference string -> '"' + string.value() + '"';
            case ObjectReference object -> object.referenceType().name().replaceAll(".*\\.", "");
            case CharValue letter -> "'" + letter.value() + "'";
            case LongValue number -> number.value() + "L";
            case FloatValue number -> number.value() + "f";
            case DoubleValue number -> Double.toString(number.value());
            default -> value.toString();
        };
    }

    static void print(StackFrame frame) throws Exception {
        StringBuilder line = new StringBuilder(frame.location().method().name() + " " + frame.location().codeIndex());
        Map<String, Value> locals = new TreeMap<>();
        if (frame.thisObject() != null) locals.put("this", frame.thisObject());
        for (LocalVariable local : frame.visibleVariables()) locals.put(local.name(), frame.getValue(local));
        locals.forEach((name, value) -> line.append(" " + name + "=" + spell(value)));
        System.out.println(line);
    }

    public static void main(String[] args) throws Exception {
        var connector = Bootstrap.virtualMachineManager().defaultConnector();
        var settings = connector.defaultArguments();
        settings.get("main").setValue("Walk");
        settings.get("options").setValue("-cp " + args[0]);
        VirtualMachine vm = connector.launch(settings);
        EventRequestManager requests = vm.eventRequestManager();
        ClassPrepareRequest prepared = requests.createClassPrepareRequest();
        prepared.addClassFilter("Walk");
        prepared.enable();
        while (true) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent walk) {
                    requests.createBreakpointRequest(walk.referenceType().methodsByName("run").getFirst().location()).enable();
                } else if (event instanceof LocatableEvent stop) {
                    if (stop.location().method().name().equals("main")) {
                        vm.exit(0);
                        return;
                    }
                    if (stop instanceof BreakpointEvent) {
                        requests.createStepRequest(stop.thread(), StepRequest.STEP_MIN, StepRequest.STEP_INTO).enable();
                    }
                    print(stop.thread().frame(0));
                }
            }
            events.resume();
        }
    }
}
