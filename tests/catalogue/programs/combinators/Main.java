import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;

public class Main {
    static class Pet {}

    static void rest() {}
    static void pick(int n) {}
    static void feed(Pet pet) {}
    static void recover(RuntimeException e) {}
    static void tidy(Throwable t) {}
    static int start() { return 0; }
    static int next(int n) { return n + 1; }
    static boolean isTiny(int n) { return n < 2; }
    static MethodHandle choose() throws Exception { return find("rest", void.class); }

    static MethodHandle find(String name, Class<?> result, Class<?>... parameters) throws Exception {
        return lookup().findStatic(Main.class, name, methodType(result, parameters));
    }

    public static void main(String[] args) throws Throwable {
        MethodHandle rest = choose(), pick = find("pick", void.class, int.class), next = find("next", int.class, int.class);
        find("feed", void.class, Pet.class).bindTo(new Pet()).invoke(); // => role-argument role-target "an instance of Pet"
        constant(Pet.class, new Pet()).invoke(); // => label-instance
        constant(String.class, "word").invoke(); // => !label-instance
        foldArguments(pick, rest).invoke(1); // => role-first role-then
        collectArguments(exactInvoker(rest.type()), 0, find("choose", MethodHandle.class)).invoke();
        catchException(rest, RuntimeException.class, find("recover", void.class, RuntimeException.class)).invoke(); // => role-exception role-handler
        tryFinally(rest, find("tidy", void.class, Throwable.class)).invoke(); // => role-cleanup
        tableSwitch(pick, pick, pick).invoke(1); // => role-default "case 1: invokeStatic Main.pick(int)"
        MethodHandle[] clause = {find("start", int.class), next, find("isTiny", boolean.class, int.class), next};
        System.out.println(loop(clause).invoke()); // => role-loop-init role-loop-step role-loop-test role-loop-result

        MutableCallSite site = new MutableCallSite(pick.type()); // => label-no-target
        site.setTarget(guardWithTest(clause[2], pick, site.dynamicInvoker())); // => role-test role-if-true role-if-false
        site.dynamicInvoker().invoke(1); // => label-same-site
    }
}
