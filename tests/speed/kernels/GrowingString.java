// += on a string in a loop, which copies it each time.
public class GrowingString {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 2;
        long hashes = 0;
        for (int round = 0; round < rounds; round++) {
            String text = "";
            for (int i = 0; i < 100_000; i++) text += i % 10;
            hashes += text.hashCode();
        }
        System.out.println(hashes);
    }
}
