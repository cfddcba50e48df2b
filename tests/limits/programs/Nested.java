import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;

/** Uses classes that the test has written, and prints how that ends. */
public class Nested {
    public static void main(String[] words) {
        try {
            System.out.println(attempt(words[0], words[1], words.length > 2 ? Integer.parseInt(words[2]) : 0));
        } catch (Throwable thrown) {
            System.out.println(thrown);
        }
    }

    static Object attempt(String what, String name, int count) throws Throwable {
        switch (what) {
            case "run":
                // Ancestors first, so that the loader's own recursion is not what gives out.
                for (int i = 0; i < count; i++) Class.forName(name.replace("#", "" + i), false, Nested.class.getClassLoader());
                ((Runnable) Class.forName(name.replace("#", "" + count)).getConstructor().newInstance()).run();
                return "ran";
            case "annotations":
                return Class.forName(name).getAnnotations().length;
            case "array":
                return Array.newInstance(int.class, new int[count]).getClass().getName().length();
            default:
                MethodHandle handle = MethodHandles.identity(int.class);
                MethodHandle never = MethodHandles.dropArguments(MethodHandles.constant(boolean.class, false), 0, int.class);
                for (int i = 0; i < count; i++) handle = MethodHandles.guardWithTest(never, handle, name.equals("shared") ? handle : MethodHandles.identity(int.class));
                return (int) handle.invokeExact(7);
        }
    }

    public static Object next(MethodHandles.Lookup lookup, String name, Class<?> type, Object... earlier) {
        return earlier.length == 0 ? 1 : (Integer) earlier[0] + 1;
    }

    public static void print(Object value) {
        System.out.println(value);
    }
}
