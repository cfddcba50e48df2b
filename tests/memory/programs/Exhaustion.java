import java.lang.ref.SoftReference;
import java.util.*;

/** Runs out of memory in several ways, again and again, and carries on. */
public class Exhaustion {
    record Link(Link next) {}

    static void fill(int way) {
        List<Object> kept = new ArrayList<>();
        StringBuilder text = new StringBuilder("x");
        Link chain = null;
        while (true) {
            switch (way) {
                case 0 -> kept.add(new long[100_000]);
                case 1 -> chain = new Link(chain);
                case 2 -> text.append(text);
                case 3 -> kept.add(new int[100][100]);
                case 4 -> kept.add(new Throwable("kept"));
                default -> kept.add(String.valueOf(kept.size()).repeat(100).intern());
            }
        }
    }

    public static void main(String[] args) {
        int caught = 0;
        for (int round = 0; round < 12; round++) {
            SoftReference<byte[]> cache = new SoftReference<>(new byte[1 << 20]);
            try {
                fill(round % 6);
            } catch (OutOfMemoryError e) {
                if (cache.get() == null) caught++;
            }
        }
        System.out.println(caught);
    }
}
