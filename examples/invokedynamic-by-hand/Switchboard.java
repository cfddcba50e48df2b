import java.lang.classfile.ClassFile;
import java.lang.constant.*;
import java.lang.invoke.*;
import java.lang.invoke.MethodHandles.Lookup;

public class Switchboard {
    public static void main(String[] args) throws Throwable {
        Lookup lookup = MethodHandles.lookup();
        String name = "answer";
        MethodType type =
            MethodType.methodType(String.class, String.class);

        CallSite line = connect(lookup, name, type);

        IO.println(
            line.dynamicInvoker().invokeWithArguments("Ada"));

        MethodHandle dial = buildDial(lookup, name, type);
        IO.println((String) dial.invokeExact("Bao"));
        IO.println((String) dial.invokeExact("Chidi"));

        var desk = new MutableCallSite(line.getTarget());
        MethodHandle ring = desk.dynamicInvoker();
        IO.println((String) ring.invokeExact("Dara"));
        desk.setTarget(lookup.findStatic(
            Switchboard.class, "voicemail", type));
        IO.println((String) ring.invokeExact("Dara"));
    }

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

        Lookup phone = lookup.defineHiddenClass(
            bytes, true, Lookup.ClassOption.NESTMATE);
        return phone.findStatic(
            phone.lookupClass(), "dial", type);
    }
}
