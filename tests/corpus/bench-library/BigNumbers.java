import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

// Stresses BigInteger and BigDecimal: multiplication, division, modular powers and conversion to text.
public class BigNumbers {
    static final BigInteger PRIME = BigInteger.TWO.pow(521).subtract(BigInteger.ONE);

    static BigInteger factorial(int n) {
        BigInteger product = BigInteger.ONE;
        for (int factor = 2; factor <= n; factor++) product = product.multiply(BigInteger.valueOf(factor));
        return product;
    }

    static BigDecimal exp(BigDecimal x, MathContext context) {
        BigDecimal sum = BigDecimal.ONE, term = BigDecimal.ONE;
        for (int n = 1; n < 120; n++) {
            term = term.multiply(x).divide(BigDecimal.valueOf(n), context);
            sum = sum.add(term, context);
        }
        return sum;
    }

    static long run(int round) {
        int n = 600 + round % 50;
        BigInteger choose = factorial(2 * n).divide(factorial(n).pow(2));
        BigInteger power = choose.modPow(PRIME.shiftRight(1 + round % 7), PRIME);
        BigDecimal growth = exp(BigDecimal.valueOf(100 + round % 100, 2), new MathContext(150));
        return choose.toString().hashCode() + power.longValue() + growth.hashCode();
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        long checksum = 0;
        for (int round = 0; round < rounds; round++) checksum = checksum * 31 + run(round);
        System.out.println("BigNumbers " + checksum);
    }
}
