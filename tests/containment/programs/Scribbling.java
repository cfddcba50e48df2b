import java.lang.ref.WeakReference;
import java.util.Random;

/** Writes anything anywhere in its own objects, and then uses them as their classes allow. */
public class Scribbling extends Unsafely {
    public static void main(String[] words) {
        Random random = new Random(1);
        Holder holder = new Holder();
        Number[] numbers = new Number[3];
        int[][] grid = new int[3][1];
        Object[] targets = {holder, numbers, grid, new byte[5], new long[2], new Object()};
        Object[] values = {null, 1, 2L, "text", holder, numbers, new int[2], new WeakReference<>(holder)};
        int accepted = 0;
        for (int i = 0; i < 30_000; i++) {
            try {
                scribble(targets[random.nextInt(targets.length)], random.nextInt(-2, 12) * (i % 2 == 0 ? 4 : 3),
                        random.nextInt(5), random.nextLong(), values[random.nextInt(values.length)]);
                accepted++;
            } catch (InternalError refused) {
                // Most are.
            }
            if (i % 10_000 == 0) System.gc();
            require(holder.numbers, int[].class);
            require(holder.number, Number.class);
            for (Object each : numbers) require(each, Number.class);
            for (Object each : grid) require(each, int[].class);
        }
        System.out.println(accepted > 1000 ? "intact" : "nothing was written");
    }

    static void scribble(Object target, long offset, int how, long bits, Object value) {
        switch (how) {
            case 0 -> UNSAFE.putShort(target, offset, (short) bits);
            case 1 -> UNSAFE.putInt(target, offset, (int) bits);
            case 2 -> UNSAFE.putLong(target, offset, bits);
            case 3 -> UNSAFE.putObject(target, offset, value);
            default -> require(UNSAFE.getObject(target, offset), Object.class);
        }
    }

    static void require(Object value, Class<?> type) {
        if (value != null && !type.isAssignableFrom(value.getClass())) throw new AssertionError(value.getClass());
    }
}
