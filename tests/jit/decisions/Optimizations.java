import java.util.ArrayDeque;

/** A comment says what -Xlog:jit=debug must tell of the method on its line, or after `not` what it must not. */
public class Optimizations {
    record Point(int x, int y) {
        Point plus(Point other) { return new Point(x + other.x, y + other.y); }
    }

    interface Step { int apply(int value); }
    record Add(int amount) implements Step { public int apply(int value) { return value + amount; } }
    record Scale(int factor) implements Step { public int apply(int value) { return value * factor; } }
    record Flip() implements Step { public int apply(int value) { return ~value; } }
    record Unused() implements Step { public int apply(int value) { return 0; } }

    static Point kept;

    static int local(int value) { // => inlined Optimizations$Point.plus; never allocated Optimizations$Point
        return new Point(value, 1).plus(new Point(2, value)).x();
    }

    static int escaping(int value) { // => inlined Optimizations$Point.<init>; not never allocated
        kept = new Point(value, 1);
        return value;
    }

    static int inOrder(int[] numbers) { // => removed 1 range checks
        int hash = 0;
        for (int i = 0; i < numbers.length; i++) hash = hash * 31 + numbers[i];
        return hash;
    }

    static int scattered(int[] numbers) { // => not range checks
        int at = 0;
        for (int i = 0; i < 10; i++) at = numbers[at];
        return at;
    }

    static void sums(int[] from, int[] to) { // => took 4 elements at a time
        for (int i = 0; i < from.length; i++) to[i] += from[i];
    }

    static int several(Step step) { // => inlined Optimizations$Add.apply; inlined Optimizations$Flip.apply; not Unused
        return step.apply(3);
    }

    // Both ways of its first test stay in the loop.
    static int scan(int[] numbers) { // => bytes of wasm
        for (int at = 0, sum = 0; ; ) {
            if (at < 5) {
                sum++;
            } else if (numbers[at] == 0) {
                return sum;
            }
            at++;
        }
    }

    static class Table {
        static final long SUM;
        static { // => inlined Optimizations.local
            long sum = 0;
            for (int i = 0; i < 100_000; i++) sum += local(i);
            SUM = sum;
        }
    }

    public static void main(String[] args) {
        int[] numbers = new int[20], totals = new int[20];
        for (int i = 0; i < 19; i++) numbers[i] = i + 1;
        Step[] steps = {new Add(1), new Scale(2), new Flip()};
        ArrayDeque<Integer> deque = new ArrayDeque<>();
        long sum = new Unused().apply(1) + Table.SUM;
        for (int i = 0; i < 50_000; i++) {
            sums(numbers, totals);
            deque.add(i);
            deque.clear();
            sum += local(i) + escaping(i) + inOrder(totals) + scattered(numbers) + several(steps[i % 3]) + scan(numbers);
        }
        IO.println(sum);
    }
}
