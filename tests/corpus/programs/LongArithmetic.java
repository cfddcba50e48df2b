import java.math.BigInteger;
import java.util.Random;

// Products, squares and modular powers at every length up to and past each change of method, also with every bit set.
public class LongArithmetic {
    static final Random RANDOM = new Random(5);

    static BigInteger ones(int words) {
        return BigInteger.ONE.shiftLeft(32 * words).subtract(BigInteger.ONE);
    }

    static BigInteger any(int words) {
        return new BigInteger(32 * words - RANDOM.nextInt(31), RANDOM).setBit(0);
    }

    public static void main(String[] args) {
        for (int words = 1; words <= 130; words += words < 32 ? 1 : 7) {
            BigInteger x = any(words), full = ones(words);
            int hash = x.multiply(x).hashCode() ^ full.multiply(full).hashCode();
            for (int other : new int[] {2, 11, 12, 13, 53, 79, 400}) {
                hash = 31 * hash + x.multiply(any(other)).hashCode();
                hash = 31 * hash + ones(other).multiply(full).hashCode();
            }
            System.out.println("products of " + words + ": " + hash);
        }
        for (int words : new int[] {1, 2, 3, 4, 7, 10, 11, 12, 14, 16, 21, 28, 48, 52, 54, 64, 106, 128, 230, 512, 514}) {
            BigInteger modulus = any(words), full = ones(words), exponent = BigInteger.valueOf(0xBEEF5);
            System.out.println("powers of " + words + ": " + any(words).modPow(exponent, modulus).hashCode() + " "
                    + full.subtract(BigInteger.TWO).modPow(exponent, full).hashCode() + " "
                    + any(words).modPow(exponent, full).hashCode() + " " + modulus.modPow(exponent, modulus));
        }
        System.out.println(BigInteger.TEN.pow(120).nextProbablePrime());
    }
}
