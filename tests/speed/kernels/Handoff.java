import java.util.concurrent.ArrayBlockingQueue;

// Two threads and a short blocking queue.
public class Handoff {
    public static void main(String[] args) throws InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        var queue = new ArrayBlockingQueue<Integer>(16);
        new Thread(() -> {
            try {
                for (int i = 0; i < rounds * 1000; i++) queue.put(i);
            } catch (InterruptedException unexpected) {
                throw new AssertionError(unexpected);
            }
        }).start();
        long sum = 0;
        for (int i = 0; i < rounds * 1000; i++) sum += queue.take();
        System.out.println(sum);
    }
}
