import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.HotSpotDiagnosticMXBean.ThreadDumpFormat;
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import javax.management.*;

public class ManagementBeans {
    public interface CounterMBean { int getCount(); }
    public static class Counter implements CounterMBean { public int getCount() { return 7; } }
    static class Left {}
    static class Right {}

    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    static Thread start(String name, Runnable task) { return Thread.ofPlatform().name(name).daemon().start(task); }

    static void meet(Phaser phaser) { phaser.arriveAndAwaitAdvance(); }

    static void describe(long[] ids) {
        List<String> lines = new ArrayList<>();
        for (ThreadInfo info : THREADS.getThreadInfo(ids, true, true)) {
            lines.add(info.getThreadName() + " " + info.getThreadState() + " on " + info.getLockInfo().getClassName() + " of " + info.getLockOwnerName()
                    + Arrays.stream(info.getLockedMonitors()).map(each -> each.getClassName() + " in " + each.getLockedStackFrame().getMethodName()).toList()
                    + Arrays.stream(info.getLockedSynchronizers()).map(LockInfo::getClassName).toList()
                    + (info.getBlockedCount() + info.getWaitedCount() > 0));
        }
        lines.stream().sorted().forEach(System.out::println);
    }

    static void cross(Object first, Object second, Phaser phaser) {
        synchronized (first) {
            meet(phaser);
            synchronized (second) { throw new AssertionError(); }
        }
    }

    static void deadlocks() throws Exception {
        System.out.println(THREADS.findDeadlockedThreads() + " " + THREADS.findMonitorDeadlockedThreads());
        Object left = new Left(), right = new Right();
        Phaser phaser = new Phaser(2);
        start("a", () -> cross(left, right, phaser));
        start("b", () -> cross(right, left, phaser));
        while (THREADS.findMonitorDeadlockedThreads() == null) Thread.sleep(5);
        Lock one = new ReentrantLock(), two = new ReentrantLock(true);
        start("c", () -> { one.lock(); meet(phaser); two.lock(); });
        start("d", () -> { two.lock(); meet(phaser); one.lock(); });
        while (THREADS.findDeadlockedThreads().length < 4) Thread.sleep(5);
        System.out.println(THREADS.findMonitorDeadlockedThreads().length);
        describe(THREADS.findDeadlockedThreads());
    }

    public static void main(String[] args) throws Exception {
        RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();
        System.out.println(runtime.getSpecVersion() + " " + (runtime.getUptime() >= 0) + " " + (runtime.getPid() == ProcessHandle.current().pid())
                + " " + (runtime.getStartTime() <= System.currentTimeMillis()) + " " + runtime.getName().contains("@"));
        System.gc();
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        System.out.println(heap.getUsed() > 0 && heap.getMax() > heap.getUsed());
        long before = ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum();
        System.gc();
        System.out.println(ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum() > before);
        System.out.println(ManagementFactory.getMemoryPoolMXBeans().stream().anyMatch(pool -> pool.getType() == MemoryType.HEAP && pool.getUsage().getUsed() > 0));
        System.out.println(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > 400);
        System.out.println(ManagementFactory.getOperatingSystemMXBean().getAvailableProcessors() == Runtime.getRuntime().availableProcessors());
        ThreadInfo self = THREADS.getThreadInfo(Thread.currentThread().threadId(), 2);
        System.out.println(self.getThreadName() + " " + self.getThreadState() + " " + self.getStackTrace().length + " " + THREADS.getThreadInfo(1L << 40));
        System.out.println(THREADS.getThreadCount() > THREADS.getDaemonThreadCount() && THREADS.getPeakThreadCount() >= THREADS.getThreadCount());
        System.out.println(THREADS.getCurrentThreadCpuTime() > 0);
        deadlocks();
        System.out.println(THREADS.dumpAllThreads(true, true).length == THREADS.getAllThreadIds().length);
        var dump = java.nio.file.Files.createTempDirectory("dump").resolve("threads.txt");
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpThreads(dump.toString(), ThreadDumpFormat.TEXT_PLAIN);
        java.nio.file.Files.readAllLines(dump).stream().filter(line -> line.contains("<ManagementBeans$"))
                .map(line -> line.replaceAll("@.*", "").strip()).sorted().forEach(System.out::println);

        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        ObjectName name = new ObjectName("example:type=Counter");
        server.registerMBean(new Counter(), name);
        System.out.println(server.getAttribute(name, "Count"));
        List<String> broken = new ArrayList<>();
        for (ObjectName bean : server.queryNames(new ObjectName("java.*:*"), null)) {
            for (MBeanAttributeInfo attribute : server.getMBeanInfo(bean).getAttributes()) {
                try {
                    server.getAttribute(bean, attribute.getName());
                } catch (RuntimeException e) {
                    if (!(e.getCause() instanceof UnsupportedOperationException)) broken.add(attribute.getName() + " " + e.getCause());
                }
            }
        }
        System.out.println(broken);
    }
}
