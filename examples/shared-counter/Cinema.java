import java.util.concurrent.*;

public class Cinema {
    static final Counter SOLD = new Counter();
    static final CountDownLatch BOTH = new CountDownLatch(2);

    public static void main(String[] args) throws Exception {
        Thread ann = new Thread(Cinema::sell, "Ann");
        Thread bao = new Thread(Cinema::sell, "Bao");
        ann.start();
        bao.start();
        ann.join();
        bao.join();
        IO.println("sold: " + SOLD.get());
    }

    static void sell() {
        int seen = SOLD.get();
        meet();
        SOLD.set(seen + 1);
    }

    static void meet() {
        BOTH.countDown();
        try {
            BOTH.await(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}

class Counter {
    private int count;

    synchronized int get() { return count; }
    synchronized void set(int value) { count = value; }
}
