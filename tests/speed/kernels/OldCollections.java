import java.util.Vector;

// StringBuffer and Vector, which lock at every call.
public class OldCollections {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        StringBuffer text = new StringBuffer();
        Vector<Integer> numbers = new Vector<>();
        for (int round = 0; round < rounds; round++) {
            text.setLength(0);
            numbers.clear();
            for (int i = 0; i < 100_000; i++) {
                text.append('x');
                numbers.add(i & 63);
            }
        }
        System.out.println(text.length() + numbers.size());
    }
}
