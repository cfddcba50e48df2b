import java.lang.classfile.ClassFile;
import java.lang.constant.*;
import java.lang.invoke.*;
import java.lang.invoke.MethodHandles.Lookup;

public class Switchboard {
    public static void main(String[] args) throws Throwable {
        // 1. Prepare: who asks, for which name and type.
        Lookup lookup = MethodHandles.lookup();
        String name = "answer";
        MethodType type =
            MethodType.methodType(String.class, String.class);

        // 2. Link: the bootstrap method finds the target.
        CallSite line = connect(lookup, name, type);

        // 3. Invoke.
        IO.println(
            line.dynamicInvoker().invokeWithArguments("Ada"));

        // The invokedynamic instruction takes the same
        // steps, and links only once.
        MethodHandle dial = buildDial(lookup, name, type);
        IO.println((String) dial.invokeExact("Bao"));
        IO.println((String) dial.invokeExact("Chidi"));

        // A mutable call site changes its target without
        // linking again.
        var desk = new MutableCallSite(line.getTarget());
        MethodHandle ring = desk.dynamicInvoker();
        IO.println((String) ring.invokeExact("Dara"));
        desk.setTarget(lookup.findStatic(
            Switchboard.class, "voicemail", type));
        IO.println((String) ring.invokeExact("Dara"));
    }

    // A bootstrap method turns a name and a type into
    // a call site.
    static CallSite connect(Lookup lookup, String name,
            MethodType type) throws Exception {
        IO.println("connecting " + name);
        return new ConstantCallSite(
            lookup.findStatic(Switchboard.class, name, type));
    }

    private static String answer(String caller) {
        return "Good morning, " + caller;
    }

    private static String voicemail(String caller) {
        return "Leave a message, " + caller;
    }

    // Java has no syntax for invokedynamic, so this builds
    // a class whose one method holds the instruction.
    static MethodHandle buildDial(Lookup lookup, String name,
            MethodType type) throws Exception {
        var shape = type.describeConstable().orElseThrow();
        var bootstrap = ConstantDescs.ofCallsiteBootstrap(
            ClassDesc.of("Switchboard"), "connect",
            ConstantDescs.CD_CallSite);
        var site =
            DynamicCallSiteDesc.of(bootstrap, name, shape);
        byte[] bytes = ClassFile.of().build(
            ClassDesc.of("Phone"),
            phone -> phone.withMethodBody(
                "dial", shape, ClassFile.ACC_STATIC,
                code -> code.aload(0)
                    .invokedynamic(site)
                    .areturn()));

        // As a nestmate, Phone may reach Switchboard's
        // private methods.
        Lookup phone = lookup.defineHiddenClass(
            bytes, true, Lookup.ClassOption.NESTMATE);
        return phone.findStatic(
            phone.lookupClass(), "dial", type);
    }
}
