import java.util.HashMap;
import java.util.Map;

// A map of five million entries: nearly everything that is allocated stays alive.
public class LargeMap {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 50;
        Map<Integer, String> map = new HashMap<>();
        for (int i = 0; i < rounds * 100_000; i++) map.put(i, "v" + i);
        System.out.println(map.size());
    }
}
