import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

// Calls through a MutableCallSite whose target was changed once.
public class MutableSite {
    static final MutableCallSite SITE = new MutableCallSite(MethodHandles.identity(int.class));
    static final MethodHandle INVOKER = SITE.dynamicInvoker();

    static int next(int value) {
        return value * 31 + 1;
    }

    public static void main(String[] args) throws Throwable {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 1800;
        SITE.setTarget(MethodHandles.lookup().findStatic(MutableSite.class, "next", SITE.type()));
        int value = 0;
        for (int i = 0; i < rounds * 1_000_000; i++) value = (int) INVOKER.invokeExact(value);
        System.out.println(value);
    }
}
