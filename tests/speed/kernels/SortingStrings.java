import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

// A million strings, sorted by a composed comparator.
public class SortingStrings {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        Random random = new Random(2);
        List<String> words = new ArrayList<>();
        for (int i = 0; i < rounds * 10_000; i++) words.add(Long.toString(random.nextLong(), 36));
        words.sort(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()));
        System.out.println(words.get(5));
    }
}
