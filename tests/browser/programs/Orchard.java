/** Makes more events than are kept, each with values that can be worked out, and keeps the collector busy. */
public class Orchard {
    static class Tree {
        final int row;
        final int[] fruit = new int[8];

        Tree(int row) {
            this.row = row;
        }

        int pick(int basket) {
            return fruit[basket % 8] = row + basket;
        }
    }

    public static void main(String[] args) {
        long total = 0;
        int rows = args.length > 0 ? Integer.parseInt(args[0]) : 130_000;
        for (int row = 0; row < rows; row++) {
            Tree tree = new Tree(row);
            for (int basket = 0; basket < 6; basket++) total += tree.pick(basket);
        }
        System.out.println(total);
    }
}
