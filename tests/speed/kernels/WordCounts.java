import java.util.HashMap;
import java.util.Map;

// A HashMap whose keys are new strings.
public class WordCounts {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        long checksum = 0;
        int seed = 1;
        char[] letters = new char[8];
        for (int round = 0; round < rounds; round++) {
            Map<String, Integer> counts = new HashMap<>();
            for (int i = 0; i < 200_000; i++) {
                seed = seed * 1103515245 + 12345;
                int length = 3 + (seed >>> 30);
                for (int k = 0; k < length; k++) letters[k] = (char) ('a' + (seed >>> 8 + 3 * k & 5));
                counts.merge(new String(letters, 0, length), 1, Integer::sum);
            }
            for (var entry : counts.entrySet()) checksum += entry.getKey().length() * entry.getValue();
        }
        System.out.println(checksum);
    }
}
