import java.util.concurrent.Semaphore;

public class Floods {
    public static void main(String[] words) throws Exception {
        if (words[0].equals("output")) {
            byte[] megabyte = new byte[1 << 20];
            for (int i = 0; i < 3000; i++) System.out.write(megabyte);
            return;
        }
        // Each thread asks for the largest stack, and uses it up.
        Semaphore overflowed = new Semaphore(0);
        for (int i = 0; i < 2; i++) {
            Thread thread = new Thread(null, () -> descend(overflowed), "deep", Long.MAX_VALUE);
            thread.start();
            overflowed.acquire();
        }
        System.out.println("all overflowed");
    }

    static void descend(Semaphore overflowed) {
        try {
            wide(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
        } catch (StackOverflowError expected) {
            overflowed.release();
        }
    }

    static void wide(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j, long k, long l, long m, long n, long o, long p) {
        wide(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
    }
}
