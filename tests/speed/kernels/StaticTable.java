// A long loop, with calls, in a static initialiser.
public class StaticTable {
    static int millions;

    static class Table {
        static final long SUM;

        static int step(int x) {
            return x * 31 + (x >> 3);
        }

        static {
            long sum = 0;
            for (int i = 0, count = millions * 1_000_000; i < count; i++) sum += step(i);
            SUM = sum;
        }
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
        millions = rounds;
        System.out.println(Table.SUM);
    }
}
