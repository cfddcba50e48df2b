import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;

// Stresses monitors, explicit locks, atomics, a concurrent map and hand-overs between threads.
public class ThreadsAndLocks {
    static final int WORKERS = 4, STEPS = 5_000;

    private final ReentrantLock lock = new ReentrantLock();
    private final AtomicLong atomic = new AtomicLong();
    private final ConcurrentHashMap<Integer, Integer> counts = new ConcurrentHashMap<>();
    private final BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(64);
    private long monitored, locked;

    synchronized void addMonitored(int value) { monitored += value; }

    void addLocked(int value) {
        lock.lock();
        try {
            locked += value;
        } finally {
            lock.unlock();
        }
    }

    void work(int seed) {
        for (int step = 0; step < STEPS; step++) {
            int value = (seed + step) * 31 & 1023;
            addMonitored(value);
            addLocked(value >> 1);
            atomic.addAndGet(value >> 2);
            counts.merge(value & 63, 1, Integer::sum);
            try {
                if (step % 10 == 0) queue.put(value);
            } catch (InterruptedException interrupted) {
                throw new AssertionError(interrupted);
            }
        }
    }

    long run(int round) throws InterruptedException {
        List<Thread> workers = new ArrayList<>();
        for (int worker = 0; worker < WORKERS; worker++) {
            int seed = round * WORKERS + worker;
            workers.add(Thread.ofPlatform().start(() -> work(seed)));
        }
        long taken = 0;
        for (int count = 0; count < WORKERS * STEPS / 10; count++) taken += queue.take();
        for (Thread worker : workers) worker.join();
        return taken + monitored + locked + atomic.get() + counts.hashCode();
    }

    public static void main(String[] args) throws InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 50;
        long checksum = 0;
        for (int round = 0; round < rounds; round++) checksum = checksum * 31 + new ThreadsAndLocks().run(round);
        System.out.println("ThreadsAndLocks " + checksum);
    }
}
