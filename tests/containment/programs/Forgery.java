import java.util.Set;
import java.util.TreeSet;
import sun.misc.Unsafe;

/** Asks Unsafe for what would break the heap, more than once, so that linked and compiled code is asked too. */
public class Forgery extends Unsafely {
    static void insist(String name, Action action) {
        Set<String> outcomes = new TreeSet<>();
        for (int i = 0; i < 20; i++) {
            outcomes.add(outcome(() -> {
                action.take();
                return "nothing";
            }));
        }
        System.out.println(name + ": " + String.join(", ", outcomes));
    }

    public static void main(String[] words) throws Exception {
        Holder holder = new Holder();
        long count = offset(Holder.class, "count");
        long numbers = offset(Holder.class, "numbers");
        long number = offset(Holder.class, "number");
        long shared = staticOffset("shared");
        long total = staticOffset("total");
        long elements = Unsafe.ARRAY_OBJECT_BASE_OFFSET;
        long block = UNSAFE.allocateMemory(8);
        long freed = UNSAFE.allocateMemory(8);
        UNSAFE.freeMemory(freed);
        String[] strings = {"one"};
        ClassLoader loader = Forgery.class.getClassLoader();

        insist("wild address", () -> UNSAFE.putLong(0x7ffd_0000_1000L, 1));
        insist("small address", () -> UNSAFE.getInt(64));
        insist("past a block", () -> UNSAFE.putInt(block + 6, 1));
        insist("freed block", () -> UNSAFE.getByte(freed));
        insist("past an object", () -> UNSAFE.putInt(holder, 4096L, 1));
        insist("before an object", () -> UNSAFE.getInt(holder, -8L));
        insist("far past an object", () -> UNSAFE.putInt(holder, (1L << 32) + count, 1));
        insist("class id", () -> UNSAFE.putInt(holder, 0L, 1));
        insist("array length", () -> UNSAFE.putInt(holder.numbers, 8L, Integer.MAX_VALUE));
        insist("id of a class", () -> UNSAFE.putInt(Holder.class, 8L, 1));
        insist("id of a loader", () -> UNSAFE.putInt(loader, 8L, 1));
        insist("id of a module", () -> UNSAFE.putInt(Object.class.getModule(), 8L, 9999));
        insist("int into a reference", () -> UNSAFE.putInt(holder, numbers, 1 << 30));
        insist("byte into a reference", () -> UNSAFE.putByte(holder, numbers + 3, (byte) 1));
        insist("long across a reference", () -> UNSAFE.putLong(holder, count, -1));
        insist("swap of a reference as an int", () -> UNSAFE.compareAndSwapInt(holder, number, 0, 1));
        insist("int into a static reference", () -> UNSAFE.putInt(Holder.class, shared, 1 << 30));
        insist("int into an array of references", () -> UNSAFE.putInt(strings, elements, 1 << 30));
        insist("reference from an int", () -> UNSAFE.getObject(holder, count));
        insist("reference from a static long", () -> UNSAFE.getObject(Holder.class, total));
        insist("reference from an int array", () -> UNSAFE.getObject(holder.numbers, elements));
        insist("reference from a block", () -> UNSAFE.getObject(null, block));
        insist("reference from two halves", () -> UNSAFE.getObject(holder, numbers + 2));
        insist("reference into an int", () -> UNSAFE.putObject(holder, count, holder));
        insist("reference into padding", () -> UNSAFE.putObject(strings, elements + 4, "two"));
        insist("wrong class of array", () -> UNSAFE.putObject(holder, numbers, new byte[1]));
        insist("wrong class in a swap", () -> UNSAFE.getAndSetObject(holder, number, "text"));
        insist("wrong class of element", () -> UNSAFE.putObject(strings, elements, holder));
        insist("wrong class in a static", () -> UNSAFE.putObject(Holder.class, shared, holder));
    }
}
