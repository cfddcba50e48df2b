import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class ThreadsAtTheEdges {
    static final ScopedValue<String> USER = ScopedValue.newInstance();
    static volatile boolean stop;

    static class Slow {
        static { await(Thread.State.RUNNABLE, Thread.ofPlatform().daemon().start(Slow::touch)); }
        static void touch() {}
    }

    static void await(Thread.State state, Thread thread) { while (thread.getState() != state) Thread.yield(); }

    static java.util.List<String> methods(StackTraceElement[] trace) { return Arrays.stream(trace).map(StackTraceElement::getMethodName).toList(); }

    static void nap() {
        try {
            Thread.sleep(Duration.ofDays(1));
        } catch (InterruptedException e) {
            System.out.println(e.getClass() + " " + Thread.currentThread().isInterrupted());
        }
    }

    static void states(Thread.Builder builder) throws Exception {
        Object lock = new Object();
        Thread thread = builder.unstarted(() -> {
            nap();
            synchronized (lock) { stop = false; }
            while (!stop) LockSupport.park(lock);
            throw new IllegalStateException("last words");
        });
        thread.setUncaughtExceptionHandler((t, e) -> System.out.println(e + " " + t.isAlive() + " " + methods(e.getStackTrace()).getFirst()));
        System.out.println(thread.getState() + " " + thread.isVirtual() + " " + thread.isDaemon() + " " + thread.getThreadGroup().getName());
        synchronized (lock) {
            thread.start();
            await(Thread.State.TIMED_WAITING, thread);
            System.out.println(methods(thread.getStackTrace()).contains("nap") + " " + Thread.getAllStackTraces().containsKey(thread));
            thread.interrupt();
            await(Thread.State.BLOCKED, thread);
        }
        await(Thread.State.WAITING, thread);
        System.out.println(LockSupport.getBlocker(thread) == lock);
        stop = true;
        LockSupport.unpark(thread);
        System.out.println(thread.join(Duration.ofMinutes(1)) + " " + thread.getState() + " " + thread.getStackTrace().length + " " + thread.getThreadGroup());
    }

    public static void main(String[] args) throws Exception {
        states(Thread.ofPlatform());
        states(Thread.ofVirtual());
        Slow.touch();
        System.out.println(methods(Thread.getAllStackTraces().get(Thread.currentThread())));
        System.out.println(Thread.currentThread().getThreadGroup().getParent() + " " + Thread.currentThread().threadId());
        Thread first = new Thread(() -> System.out.println(methods(Thread.currentThread().getStackTrace())));
        System.out.println(first.getName() + " " + first.getPriority());
        first.start();
        first.join();
        ScopedValue.where(USER, "ada").run(() -> ScopedValue.where(USER, USER.get() + "!").run(() -> System.out.println(USER.get())));
        System.out.println(USER.isBound());

        stop = false;
        Thread spinner = Thread.ofPlatform().start(() -> { while (!stop) {} });
        Thread.sleep(5);
        stop = true;
        spinner.join();

        try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
            var queue = new SynchronousQueue<Integer>();
            for (int i = 1; i <= 50; i++) {
                int number = i;
                pool.submit(() -> { queue.put(number); return null; });
            }
            int sum = 0;
            for (int i = 0; i < 50; i++) sum += queue.take();
            System.out.println(sum);
        }
        var late = new CompletableFuture<String>().completeOnTimeout("timed out", 5, TimeUnit.MILLISECONDS);
        System.out.println(late.get());
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook, main is " + main.getState())));
        new Thread(() -> {
            try { main.join(); } catch (InterruptedException e) { throw new AssertionError(e); }
            System.out.println("after main");
        }).start();
    }
}
