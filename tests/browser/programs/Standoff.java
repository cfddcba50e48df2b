import java.util.concurrent.CountDownLatch;

public class Standoff {
    static final CountDownLatch BOTH_HOLD_ONE = new CountDownLatch(2);

    static void take(Object first, Object second) {
        synchronized (first) {
            BOTH_HOLD_ONE.countDown();
            while (BOTH_HOLD_ONE.getCount() > 0) Thread.yield();
            synchronized (second) {
                System.out.println("got both");
            }
        }
    }

    public static void main(String[] args) {
        Object fork = new Object();
        Object knife = new Object();
        new Thread(() -> take(fork, knife), "left").start();
        new Thread(() -> take(knife, fork), "right").start();
    }
}
