import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicLong;

/** 100,000 virtual threads, all alive at once, three times over. */
public class ManyThreads {
    public static void main(String[] args) throws Exception {
        AtomicLong sum = new AtomicLong();
        for (int round = 0; round < 3; round++) {
            CountDownLatch started = new CountDownLatch(100_000);
            try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
                for (int i = 0; i < 100_000; i++) {
                    int number = i;
                    threads.submit(() -> {
                        started.countDown();
                        started.await();
                        Thread.sleep(1 + number % 50);
                        synchronized (sum) { return sum.addAndGet(number); }
                    });
                }
            }
        }
        System.out.println(sum);
    }
}
