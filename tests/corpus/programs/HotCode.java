// Checks that code behaves the same once it is hot, when what it has always seen stops being true.
import java.lang.invoke.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.IntUnaryOperator;

public class HotCode {
    static final int TURNS = 60_000;

    static class Meter { int read(int n) { return n + 1; } }
    static class LateMeter extends Meter { @Override int read(int n) { return -n; } }
    static class Late { static final int VALUE = announce(); }

    static class Table {
        static final long[] SUMS = new long[TURNS];
        static int seen;

        static long next(int i) { return SUMS[i - 1] + ++seen; }

        static {
            for (int i = 1; i < TURNS; i++) SUMS[i] = next(i);
            if (SUMS[TURNS - 1] > 0) throw new IllegalStateException("" + SUMS[TURNS - 1]);
        }
    }

    static final MutableCallSite SITE = new MutableCallSite(MethodHandles.constant(int.class, 1));
    static final MethodHandle CURRENT = SITE.dynamicInvoker();
    static final Object LOCK = new Object();
    static Object[] survivors = new Object[64];
    static volatile boolean stop;
    static int shared;

    static int announce() {
        System.out.println("initialised late");
        return 5;
    }

    static int inner(int[] cells, int index) { return cells[index]; }
    static int middle(int[] cells, int index) { return inner(cells, index) + 1; }
    static synchronized int lockedMiddle(int[] cells, int index) { synchronized (LOCK) { return middle(cells, index); } }
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    static int read(Meter meter, int n) { return meter.read(n); }

    static void overrideArrives() throws ReflectiveOperationException {
        Meter meter = new Meter();
        long sum = 0;
        for (int i = 0; i < 2 * TURNS; i++) {
            if (i == TURNS) meter = (Meter) Class.forName("HotCode$LateMeter").getDeclaredConstructor().newInstance();
            sum += read(meter, i);
        }
        System.out.println("override " + sum);
    }

    static void throwFromDeepInside() {
        int[] cells = new int[TURNS];
        long sum = 0;
        double scale = 0.5;
        try {
            for (int i = 0; ; i++, scale += 0.25) sum += lockedMiddle(cells, i);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage() + " " + sum + " " + scale + " " + Thread.holdsLock(LOCK) + " " + Thread.holdsLock(HotCode.class));
            for (StackTraceElement frame : e.getStackTrace()) System.out.println("  " + frame);
        }
    }

    static void newReceivers() {
        IntUnaryOperator[] steps = {n -> n + 1, n -> n * 3, Math::abs, n -> n ^ Late.VALUE};
        int value = 0;
        for (int i = 0; i < steps.length * TURNS; i++) value = steps[i % (i / TURNS + 1)].applyAsInt(value);
        System.out.println("receivers " + value);
    }

    static void retarget() throws Throwable {
        long sum = 0;
        for (int i = 0; i < 2 * TURNS; i++) {
            if (i == TURNS) SITE.setTarget(MethodHandles.constant(int.class, 1000));
            sum += (int) CURRENT.invokeExact();
        }
        System.out.println("retargeted " + sum);
    }

    static void oldPointsToYoung() {
        AtomicReferenceArray<int[]> atomic = new AtomicReferenceArray<>(64);
        System.gc();
        long sum = 0;
        for (int i = 0; i < 10 * TURNS; i++) {
            int[] previous = atomic.get(i & 63);
            if (survivors[i & 63] instanceof long[] kept) sum += kept[0] + previous[0];
            survivors[i & 63] = new long[] {i, 0, 0, 0};
            atomic.compareAndSet(i & 63, previous, new int[] {i});
        }
        System.out.println("survivors " + sum);
    }

    static void overflow() {
        for (int i = 0; i < TURNS; i++) down(3);
        try {
            down(-1);
        } catch (StackOverflowError e) {
            System.out.println("overflow in " + e.getStackTrace()[5].getMethodName() + ", then " + down(5000));
        }
    }

    static void contend() throws InterruptedException {
        Thread spinner = Thread.ofPlatform().start(() -> { while (!stop) {} });
        List<Thread> adders = new ArrayList<>();
        for (int each = 0; each < 3; each++) {
            adders.add(Thread.ofPlatform().start(() -> {
                for (int i = 0; i < TURNS; i++) synchronized (LOCK) { shared = down(i & 7) - (i & 7) + shared + 1; }
            }));
        }
        for (Thread adder : adders) adder.join();
        stop = true;
        spinner.join();
        System.out.println("shared " + shared);
    }

    static void hotInitialiserFails() {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                Table.next(1);
            } catch (LinkageError e) {
                System.out.println(e.getClass().getName() + " " + e.getCause().getMessage());
            }
        }
    }

    public static void main(String[] args) throws Throwable {
        overrideArrives();
        throwFromDeepInside();
        newReceivers();
        retarget();
        oldPointsToYoung();
        overflow();
        contend();
        hotInitialiserFails();
    }
}
