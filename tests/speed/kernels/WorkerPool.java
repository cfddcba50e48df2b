import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;

// Producers and consumers: small tasks in a thread pool, which share a concurrent map.
public class WorkerPool {
    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 2500;
        var counts = new ConcurrentHashMap<Integer, LongAdder>();
        long sum = 0;
        try (var pool = Executors.newFixedThreadPool(4)) {
            for (int round = 0; round < rounds; round++) {
                List<Future<Integer>> results = new ArrayList<>();
                for (int i = 1; i <= 1000; i++) {
                    long start = round + i;
                    results.add(pool.submit(() -> {
                        int steps = 0;
                        for (long n = start; n != 1; n = n % 2 == 0 ? n / 2 : 3 * n + 1) steps++;
                        counts.computeIfAbsent(steps, _ -> new LongAdder()).increment();
                        return steps;
                    }));
                }
                for (Future<Integer> result : results) sum += result.get();
            }
        }
        System.out.println(sum + " " + counts.size());
    }
}
