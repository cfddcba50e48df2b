import java.util.Random;

// Dynamic programming over two strings, in a table of ints.
public class EditDistance {
    static String strand(Random random) {
        StringBuilder strand = new StringBuilder();
        while (strand.length() < 1500) strand.append("ACGT".charAt(random.nextInt(4)));
        return strand.toString();
    }

    static int distance(String from, String to) {
        int[][] table = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) table[i][0] = i;
        for (int j = 0; j <= to.length(); j++) table[0][j] = j;
        for (int i = 1; i <= from.length(); i++) {
            for (int j = 1; j <= to.length(); j++) {
                int replace = table[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                table[i][j] = Math.min(replace, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
            }
        }
        return table[from.length()][to.length()];
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 150;
        Random random = new Random(6);
        long sum = 0;
        for (int round = 0; round < rounds; round++) sum += distance(strand(random), strand(random));
        System.out.println(sum);
    }
}
