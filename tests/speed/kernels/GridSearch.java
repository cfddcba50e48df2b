import java.util.ArrayDeque;
import java.util.Random;

// Breadth-first search of a maze, with an ArrayDeque of small arrays.
public class GridSearch {
    static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 30;
        int size = 1000;
        Random random = new Random(5);
        char[][] maze = new char[size][size];
        for (char[] row : maze) {
            for (int x = 0; x < size; x++) row[x] = random.nextInt(4) == 0 ? '#' : '.';
        }
        long sum = 0;
        for (int round = 0; round < rounds; round++) {
            int[][] distance = new int[size][size];
            ArrayDeque<int[]> open = new ArrayDeque<>();
            open.add(new int[] {round % size, size / 2});
            while (!open.isEmpty()) {
                int[] here = open.poll();
                for (int[] move : MOVES) {
                    int y = here[0] + move[0], x = here[1] + move[1];
                    if (y < 0 || x < 0 || y >= size || x >= size || maze[y][x] == '#' || distance[y][x] > 0) continue;
                    sum += distance[y][x] = distance[here[0]][here[1]] + 1;
                    open.add(new int[] {y, x});
                }
            }
        }
        System.out.println(sum);
    }
}
