import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

// BigDecimal arithmetic with rounding.
public class Mortgages {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 14000;
        BigDecimal total = BigDecimal.ZERO;
        for (int round = 0; round < rounds; round++) {
            BigDecimal balance = BigDecimal.valueOf(20_000_000 + round * 137L, 2);
            BigDecimal rate = BigDecimal.valueOf(300 + round % 400).divide(new BigDecimal("120000"), MathContext.DECIMAL64);
            BigDecimal growth = rate.add(BigDecimal.ONE).pow(360, MathContext.DECIMAL128);
            BigDecimal payment = balance.multiply(rate).multiply(growth)
                    .divide(growth.subtract(BigDecimal.ONE), 2, RoundingMode.HALF_UP);
            for (int month = 0; month < 360; month++) {
                BigDecimal interest = balance.multiply(rate).setScale(2, RoundingMode.HALF_EVEN);
                balance = balance.add(interest).subtract(payment);
                total = total.add(interest);
            }
        }
        System.out.println(total);
    }
}
