// Recursion 200,000 calls deep, in a thread with a large stack.
public class DeepSearch {
    static int[][] neighbours;
    static boolean[] seen;

    static int visit(int node) {
        seen[node] = true;
        int count = 1;
        for (int next : neighbours[node]) {
            if (!seen[next]) count += visit(next);
        }
        return count;
    }

    public static void main(String[] args) throws InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        Thread thread = new Thread(null, () -> {
            int size = 200_000;
            neighbours = new int[size][];
            for (int i = 0; i < size; i++) neighbours[i] = new int[] {(i + 1) % size};
            long visited = 0;
            for (int round = 0; round < rounds; round++) {
                seen = new boolean[size];
                visited += visit(0);
            }
            System.out.println(visited);
        }, "deep", 256 << 20);
        thread.start();
        thread.join();
    }
}
