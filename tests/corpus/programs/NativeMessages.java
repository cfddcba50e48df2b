import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;

/** What the VM's own methods say when they refuse. */
public class NativeMessages {
    interface Action { Object run() throws Throwable; }
    interface Step { void run() throws Throwable; }
    abstract static class Shape { abstract int sides(); private static int secret; Shape() {} }
    static class Broken { static int value = Integer.parseInt("x"); static void touch() {} }
    enum Colour { RED }
    record Point(int x) {}

    static void show(Action action) {
        try {
            System.out.println(action.run());
        } catch (Throwable thrown) {
            for (Throwable each = thrown; each != null; each = each.getCause()) {
                StackTraceElement[] trace = each.getStackTrace();
                System.out.println((each == thrown ? "" : "  <- ") + each.toString().replaceAll("@(0x)?[0-9a-f]+", "@")
                        + (trace.length == 0 ? "" : " in " + trace[0].getMethodName()));
            }
        }
    }

    static void step(Step step) { show(() -> { step.run(); return "done"; }); }

    static void arrays() {
        Object[] samples = {new int[2], new long[2], new boolean[2], new String[] {"a", "b"}, new Object[] {1, 2}, new Integer[2], new int[2][1], "text", null};
        for (Object from : samples) {
            for (Object to : new Object[] {new int[2], new String[2], new Runnable[2], new long[2][], 1}) step(() -> System.arraycopy(from, 0, to, 0, 2));
            step(() -> System.arraycopy(from, -1, from, 0, 1));
            step(() -> System.arraycopy(from, 0, from, 2, 1));
            step(() -> System.arraycopy(from, 1, from, 0, Integer.MAX_VALUE));
            show(() -> Array.get(from, 2));
            show(() -> Array.getInt(from, 0));
            show(() -> Array.getLong(from, -1));
            step(() -> Array.setInt(from, 0, 1));
            step(() -> Array.setLong(from, 5, 1));
            for (Object value : new Object[] {null, "s", 1L}) {
                step(() -> Array.set(from, 0, value));
                step(() -> Array.set(from, 9, value));
            }
        }
        show(() -> Array.newInstance(void.class, 1));
        show(() -> Array.newInstance(void.class, -1));
        show(() -> Array.newInstance(int.class));
        show(() -> Array.newInstance(int.class, new int[256]));
        show(() -> Array.newInstance(int[].class, new int[255]));
        show(() -> Array.newInstance(int.class, 0, -2));
        show(() -> Array.newInstance(null, 1));
        show(() -> new int[0][-3]);
        show(() -> new long[Integer.MAX_VALUE]);
        show(() -> new byte[Integer.MAX_VALUE - 1]);
        show(() -> new int[1][Integer.MAX_VALUE]);
    }

    static void classes() {
        for (String name : List.of("", "a/b", "[", "[V", "[[I", "[La.B;", "[Ljava/lang/String;", "Ljava.lang.String;", "int", "a..b", "a;b", "[".repeat(256) + "I")) {
            show(() -> Class.forName(name));
            show(() -> Class.forName(name, false, null));
        }
        show(() -> Class.forName(null));
        show(() -> Class.forName("no.Such", false, null));
        show(() -> Object.class.isAssignableFrom(null));
        show(() -> Shape.class.getDeclaredConstructor().newInstance());
        show(() -> Colour.class.getDeclaredConstructors()[0].newInstance("X", 1));
        show(() -> Shape.class.getDeclaredMethod("sides").invoke("text"));
        show(() -> Shape.class.getDeclaredMethod("sides").invoke(null));
        show(() -> Math.class.getMethod("abs", int.class).invoke(null, 1L));
        show(() -> Math.class.getMethod("abs", int.class).invoke(null));
        show(() -> Object.class.getMethod("hashCode").invoke(1, 2));
        show(() -> System.class.getMethod("identityHashCode", Object.class).invoke(null, (Object) null));
        show(() -> Float.class.getMethod("intBitsToFloat", int.class).invoke(null, (Object) null));
        step(() -> String.class.getDeclaredField("value").setAccessible(true));
        step(() -> Point.class.getDeclaredField("x").set(new Point(1), 2));
        for (int round = 0; round < 2; round++) show(() -> Broken.class.getDeclaredMethod("touch").invoke(null));
        show(() -> Broken.value);
        for (Class<?> type : List.of(int.class, void.class, int[].class, Shape[].class, Colour.class, Point.class, Action.class)) {
            System.out.println(type.toGenericString() + " " + type.getModifiers() + " " + type.accessFlags() + " " + type.getNestHost()
                    + " " + type.getNestMembers().length + " " + type.getSuperclass() + " " + Arrays.toString(type.getInterfaces()));
        }
        var lookup = MethodHandles.lookup();
        var returnsInt = MethodType.methodType(int.class);
        show(() -> lookup.findVirtual(String.class, "size", returnsInt));
        show(() -> lookup.findStatic(String.class, "length", returnsInt));
        show(() -> lookup.findVirtual(List.class, "of", MethodType.methodType(List.class)));
        show(() -> lookup.findVirtual(String.class, "coder", MethodType.methodType(byte.class)));
        show(() -> lookup.findSpecial(Shape.class, "sides", returnsInt, NativeMessages.class));
        show(() -> MethodHandles.privateLookupIn(Shape.class, lookup).findSpecial(Shape.class, "sides", returnsInt, Shape.class));
        show(() -> lookup.findConstructor(Shape.class, MethodType.methodType(void.class)).invoke());
        show(() -> lookup.findConstructor(Action.class, MethodType.methodType(void.class)));
        show(() -> lookup.findGetter(Shape.class, "secret", int.class));
        show(() -> lookup.findGetter(Shape.class, "none", int.class));
        show(() -> lookup.findVirtual(List.class, "size", returnsInt).invoke("text"));
        show(() -> lookup.findVirtual(List.class, "size", returnsInt).invoke((List<?>) null));
        show(() -> lookup.findVirtual(List.class, "toString", MethodType.methodType(String.class)).invoke(List.of(1)));
        show(() -> lookup.findVirtual(int[].class, "clone", MethodType.methodType(Object.class)));
        show(() -> lookup.defineClass(new byte[] {1, 2, 3}));
        show(() -> new Object() { Object copy() throws Exception { return clone(); } }.copy());
    }

    static void threads() {
        Object lock = new Object();
        step(lock::wait);
        step(lock::notify);
        step(() -> lock.wait(-1));
        step(() -> Thread.sleep(-1));
        show(() -> Thread.holdsLock(null));
        step(() -> Thread.currentThread().start());
        step(() -> { Thread.currentThread().interrupt(); Thread.sleep(0); });
        step(() -> { Thread.currentThread().interrupt(); synchronized (lock) { lock.wait(); } });
        step(() -> { Thread.currentThread().interrupt(); Thread.currentThread().join(); });
        step(() -> { synchronized ((Object) null) {} });
    }

    public static void main(String[] args) {
        arrays();
        classes();
        threads();
    }
}
