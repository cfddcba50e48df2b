// A program's own exceptions, thrown through several frames with finally blocks.
public class Unwinding {
    static class Overdrawn extends Exception {
        final int amount;

        Overdrawn(int amount) {
            super("overdrawn");
            this.amount = amount;
        }
    }

    static long closed;

    static int withdraw(int amount, int depth) throws Overdrawn {
        try {
            if (depth > 0) return withdraw(amount + 1, depth - 1) + 1;
            if (amount % 4 == 0) throw new Overdrawn(amount);
            return amount;
        } finally {
            closed++;
        }
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5000;
        long sum = 0;
        for (int i = 0; i < rounds * 1000; i++) {
            try {
                sum += withdraw(i, i % 7);
            } catch (Overdrawn overdrawn) {
                sum -= overdrawn.amount;
            }
        }
        System.out.println(sum + " " + closed);
    }
}
