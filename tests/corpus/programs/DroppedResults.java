import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Hot calls of VarHandles whose results are ignored, through constant handles and others. */
public class DroppedResults {
    static final VarHandle COUNT = find("count", int.class);
    static final VarHandle TOTAL = find("total", long.class);
    static final VarHandle LAST = find("last", Object.class);

    int count;
    long total;
    Object last;

    static VarHandle find(String name, Class<?> type) {
        try {
            return MethodHandles.lookup().findVarHandle(DroppedResults.class, name, type);
        } catch (ReflectiveOperationException unexpected) {
            throw new AssertionError(unexpected);
        }
    }

    void update(VarHandle total, int step) {
        COUNT.getAndAdd(this, 1);
        COUNT.compareAndSet(this, 100, 1000);
        TOTAL.getAndAdd(this, (long) step);
        total.getAndAdd(this, 1L << 32);
        LAST.getAndSet(this, (Object) step);
    }

    public static void main(String[] arguments) {
        DroppedResults fields = new DroppedResults();
        VarHandle[] handles = {TOTAL, find("total", long.class)};
        for (int step = 0; step < 30_000; step++) fields.update(handles[step % 2], step);

        // A dropped number must not be left where the collector expects a reference.
        Thread collector = Thread.ofPlatform().start(() -> {
            for (int round = 0; round < 150 && !Thread.interrupted(); round++) System.gc();
        });
        for (int step = 0; step < 120_000; step++) {
            TOTAL.getAndAdd(fields, 0x7654_3211L);
            for (int pause = step % 7; pause > 0; pause--) fields.count++;
        }
        collector.interrupt();
        System.out.println(fields.count + " " + fields.total + " " + fields.last);
    }
}
