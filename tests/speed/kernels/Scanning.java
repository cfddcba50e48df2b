import java.io.ByteArrayInputStream;
import java.util.Scanner;

// Numbers read with Scanner.
public class Scanning {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 100_000; i++) text.append(i * 7919 % 1_000_003).append(i % 10 == 9 ? '\n' : ' ');
        long sum = 0;
        for (int round = 0; round < rounds; round++) {
            Scanner scanner = new Scanner(new ByteArrayInputStream(text.toString().getBytes()));
            while (scanner.hasNextInt()) sum += scanner.nextInt();
        }
        System.out.println(sum);
    }
}
