import java.math.BigInteger;
import java.util.Random;

// Modular powers of large numbers.
public class LargePrimes {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        Random random = new Random(1);
        long sum = 0;
        for (int i = 0; i < rounds; i++) sum += BigInteger.probablePrime(1536, random).intValue();
        System.out.println(sum);
    }
}
