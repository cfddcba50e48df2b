import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

// Dijkstra's algorithm with a PriorityQueue and lists of edges.
public class ShortestPaths {
    record Step(int to, int cost) {}

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 15;
        Random random = new Random(4);
        int size = 100_000;
        List<List<Step>> edges = new ArrayList<>();
        for (int node = 0; node < size; node++) {
            edges.add(new ArrayList<>());
            for (int i = 0; i < 5; i++) edges.get(node).add(new Step(random.nextInt(size), 1 + random.nextInt(100)));
        }
        long sum = 0;
        for (int start = 0; start < rounds; start++) {
            int[] distances = new int[size];
            Arrays.fill(distances, Integer.MAX_VALUE);
            PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingInt(Step::cost));
            open.add(new Step(start, distances[start] = 0));
            while (!open.isEmpty()) {
                Step here = open.poll();
                if (here.cost > distances[here.to]) continue;
                sum += here.cost;
                for (Step edge : edges.get(here.to)) {
                    int cost = here.cost + edge.cost;
                    if (cost < distances[edge.to]) open.add(new Step(edge.to, distances[edge.to] = cost));
                }
            }
        }
        System.out.println(sum);
    }
}
