import java.util.Arrays;
import sun.misc.Unsafe;

/** Uses Unsafe as libraries do. */
public class FairUse extends Unsafely {
    public static void main(String[] words) throws Exception {
        Holder holder = (Holder) UNSAFE.allocateInstance(Holder.class);
        long count = offset(Holder.class, "count");
        long number = offset(Holder.class, "number");
        Number[] ring = new Number[3];
        for (int i = 0; i < 5000; i++) {
            UNSAFE.getAndAddInt(holder, count, 2);
            UNSAFE.compareAndSwapObject(holder, number, holder.number, i % 2 == 0 ? (Number) i : (Number) 0.5f);
            UNSAFE.putOrderedObject(ring, Unsafe.ARRAY_OBJECT_BASE_OFFSET + i % 3 * Unsafe.ARRAY_OBJECT_INDEX_SCALE, holder.number);
            UNSAFE.getAndAddLong(Holder.class, staticOffset("total"), i);
        }
        UNSAFE.putObject(holder, offset(Holder.class, "task"), (Runnable) () -> System.out.println("task"));
        UNSAFE.putObject(Holder.class, staticOffset("shared"), "replaced");
        UNSAFE.putByte(holder, offset(Holder.class, "flag"), (byte) 7);
        holder.task.run();
        System.out.println(holder.count + " " + holder.flag + Arrays.toString(ring) + Holder.total + Holder.shared);

        byte[] bytes = new byte[11];
        UNSAFE.putLong(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET + 3, 0x0102030405060708L);
        long block = UNSAFE.allocateMemory(11);
        UNSAFE.copyMemory(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET, null, block, 11);
        System.out.println(UNSAFE.getInt(block + 5) + Arrays.toString(bytes));

        String text = (String) UNSAFE.allocateInstance(String.class);
        UNSAFE.putObject(text, offset(String.class, "value"), "built".getBytes());
        System.out.println(text);
    }
}
