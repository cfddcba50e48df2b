// What javac compiles to invokedynamic, and calls that pass through handles, reflection and proxies.
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

public class Indirect {
    record Pair(int left, int right) {}

    static class Silent implements InvocationHandler {
        public Object invoke(Object proxy, Method method, Object[] arguments) { return null; }
    }

    static boolean isShort(String word) { return word.length() < 4; }
    static String repeat(String word, int times) { return word.repeat(times); }
    static String shout(String word) { return word.toUpperCase(); }

    static MethodHandle find(String name, Class<?> result, Class<?>... parameters) throws Exception {
        return MethodHandles.lookup().findStatic(Indirect.class, name, MethodType.methodType(result, parameters));
    }

    public static void main(String[] args) throws Throwable {
        Object value = new Pair(1, 2);
        IO.println("pair " + value.hashCode());
        IO.println(switch (value) { case Pair p -> 1; default -> 0; });

        MethodHandle shout = find("shout", String.class, String.class);
        MethodHandle thrice = MethodHandles.insertArguments(find("repeat", String.class, String.class, int.class), 1, 3);
        MethodHandle guarded = MethodHandles.guardWithTest(find("isShort", boolean.class, String.class), thrice, shout);
        IO.println((String) guarded.invokeExact("ho"));
        MethodHandle filtered = MethodHandles.filterArguments(thrice, 0, shout);
        IO.println((String) filtered.invokeExact("hi"));
        MethodHandle adapted = MethodHandles.dropArguments(shout.asType(shout.type().generic()), 0, Object.class);
        IO.println(adapted.invokeExact(value, (Object) "hm"));
        MethodHandle compare = MethodHandles.lookup().findStatic(Integer.class, "compare", MethodType.methodType(
                int.class, int.class, int.class));
        MethodHandle swapped = MethodHandles.permuteArguments(compare, compare.type(), 1, 0);
        IO.println((int) swapped.invokeExact(1, 2));

        IO.println(Indirect.class.getDeclaredMethod("shout", String.class).invoke(null, "hey"));
        Class<?>[] runnable = {Runnable.class};
        Runnable proxy = (Runnable) Proxy.newProxyInstance(Indirect.class.getClassLoader(), runnable, new Silent());
        proxy.run();
    }
}
