import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** What the programs that use Unsafe share. */
class Unsafely extends Attempts {
    static final Unsafe UNSAFE = find();

    static class Holder {
        static String shared = "shared";
        static long total;
        int count;
        int[] numbers = {1, 2, 3};
        Number number = 1;
        Runnable task;
        byte flag;
    }

    private static Unsafe find() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException unexpected) {
            throw new AssertionError(unexpected);
        }
    }

    static long offset(Class<?> owner, String name) throws NoSuchFieldException {
        return UNSAFE.objectFieldOffset(owner.getDeclaredField(name));
    }

    static long staticOffset(String name) throws NoSuchFieldException {
        return UNSAFE.staticFieldOffset(Holder.class.getDeclaredField(name));
    }
}
