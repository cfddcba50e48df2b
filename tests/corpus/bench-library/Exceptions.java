// Stresses throwing and catching: with and without stack traces, through finally blocks, and from the VM's checks.
public class Exceptions {
    static class Found extends RuntimeException {
        final int value;
        Found(int value) {
            super(null, null, false, false);
            this.value = value;
        }
    }

    static long unwound;

    static int descend(int depth, int value) throws Exception {
        try {
            if (depth > 0) return descend(depth - 1, value * 3 + 1) + 1;
            if (value % 4 == 0) throw new Exception("a multiple of four");
            throw new Found(value);
        } finally {
            unwound++;
        }
    }

    static long attempt(int step, int[] numbers, Object[] things) {
        long sum = 0;
        try {
            sum += descend(step % 12, step);
        } catch (Found found) {
            sum += found.value;
        } catch (Exception other) {
            sum += other.getMessage().length();
        }
        try {
            sum += 1000 / numbers[step % 9] + ((String) things[step % 5]).length();
        } catch (ArithmeticException | ArrayIndexOutOfBoundsException | ClassCastException | NullPointerException e) {
            sum += e.getClass().getName().length();
        }
        return sum;
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        int[] numbers = {3, 1, 4, 0, 5, 9, 2, 6};
        Object[] things = {"one", "three", null, 4, "five"};
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            for (int step = 0; step < 4_000; step++) checksum = checksum * 31 + attempt(round + step, numbers, things);
        }
        System.out.println("Exceptions " + checksum + " " + unwound);
    }
}
