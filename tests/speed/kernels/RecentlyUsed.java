import java.util.LinkedHashMap;
import java.util.Map;

// A cache that evicts: objects live for a while, and then die.
public class RecentlyUsed {
    record Page(String title, int[] words) {}

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 60;
        Map<Long, Page> cache = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Long, Page> eldest) {
                return size() > 20_000;
            }
        };
        long seed = 1, sum = 0;
        for (int i = 0; i < rounds * 100_000; i++) {
            seed = seed * 6364136223846793005L + 1442695040888963407L;
            sum += cache.computeIfAbsent(seed >>> 48, key -> new Page("page " + key, new int[24])).title.length();
        }
        System.out.println(sum);
    }
}
