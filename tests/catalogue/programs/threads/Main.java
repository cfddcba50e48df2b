import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class Main {
    static final Object A = new Object(), B = new Object();
    static final CountDownLatch bothHoldOne = new CountDownLatch(2), initializing = new CountDownLatch(1);

    static class Slow {
        static int value = pause();
    }

    static int pause() {
        initializing.countDown();
        try {
            Thread.sleep(50); // threads: thread-sleeps "main waits for slow to initialise"
        } catch (InterruptedException unexpected) {
            throw new AssertionError(unexpected);
        }
        return 1;
    }

    static Thread start(String name, Callable<?> work) {
        Thread thread = new Thread(() -> {
            try {
                work.call();
            } catch (Exception unexpected) {
                throw new AssertionError(unexpected);
            }
        }, name);
        thread.setDaemon(true);
        thread.start(); // threads: "main starts one"
        return thread;
    }

    static Object lockBoth(Object outer, Object inner) throws InterruptedException {
        synchronized (outer) { // threads: "one holds Main.A" "two holds Main.B" "!one has let go of Main.A"
            bothHoldOne.countDown();
            bothHoldOne.await(); // threads: thread-parks
            synchronized (inner) { // threads: thread-deadlock "one waits for Main.B, held by two" "two waits for Main.A, held by one"
                return null;
            }
        }
    }

    static synchronized Object signal() {
        Main.class.notify(); // threads: "main waits to be notified on Main.class" "main waits for Main.class, held by signaller"
        return null;
    }

    public static void main(String[] arguments) throws Exception {
        synchronized (Main.class) {
            start("signaller", Main::signal);
            Main.class.wait(); // threads: "main has let go of Main.class"
        }
        ReentrantReadWriteLock.WriteLock forgotten = new ReentrantReadWriteLock().writeLock();
        start("forgetful", forgotten::tryLock).join();
        System.out.println(forgotten.tryLock(10, TimeUnit.MILLISECONDS)); // threads: thread-awaits-lock
        start("slow", () -> Slow.value);
        initializing.await();
        System.out.println(Slow.value);

        Pipe pipe = Pipe.open();
        Thread reader = start("reader", () -> pipe.source().read(ByteBuffer.allocate(1))); // threads: thread-reads
        Thread.sleep(50);
        pipe.sink().write(ByteBuffer.allocate(1));
        reader.join(); // threads: "main waits for reader to end" "reader ends"

        Thread one = start("one", () -> lockBoth(A, B)), two = start("two", () -> lockBoth(B, A));
        while (one.getState() != Thread.State.BLOCKED || two.getState() != Thread.State.BLOCKED) Thread.sleep(1);
        System.out.println(one.getState());
    }
}
