import java.util.Random;
import java.util.function.DoubleUnaryOperator;

// What Math promises: the special cases, an error within a unit in the last place, and no step in the wrong direction.
public class ElementaryFunctions {
    static final Random RANDOM = new Random(7);
    static final double[] SPECIAL = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0.0, -0.0, 1, -1,
        2, -2, 3, -3, 0.5, Double.MIN_VALUE, Double.MAX_VALUE};

    static void check(String name, DoubleUnaryOperator fast, DoubleUnaryOperator strict, double lowest, double highest) {
        StringBuilder line = new StringBuilder(name);
        for (double x : SPECIAL) line.append(' ').append(fast.applyAsDouble(x));
        int far = 0, backwards = 0;
        for (int i = 0; i < 2000; i++) {
            double x = switch (i % 4) {
                case 0 -> Double.longBitsToDouble(RANDOM.nextLong());
                case 1 -> RANDOM.nextInt(1 << RANDOM.nextInt(30)) * (Math.PI / 2);
                default -> Math.scalb(RANDOM.nextDouble(-1, 1), RANDOM.nextInt(-30, 30));
            };
            double found = fast.applyAsDouble(x), wanted = strict.applyAsDouble(x);
            if (Double.compare(found, wanted) != 0 && !(Math.abs(found - wanted) <= Math.ulp(wanted))) far++;
            double rising = RANDOM.nextDouble(lowest, highest);
            if (fast.applyAsDouble(Math.nextUp(rising)) < fast.applyAsDouble(rising)) backwards++;
        }
        System.out.println(line + "; far: " + far + ", backwards: " + backwards);
    }

    public static void main(String[] args) {
        check("sin", Math::sin, StrictMath::sin, -1.57, 1.57);
        check("cos", Math::cos, StrictMath::cos, -3.14, 0);
        check("tan", Math::tan, StrictMath::tan, -1.57, 1.57);
        check("exp", Math::exp, StrictMath::exp, -2, 2);
        check("log", Math::log, StrictMath::log, 0, 100);
        check("log10", Math::log10, StrictMath::log10, 0, 100);
        check("root", x -> Math.pow(x, 0.3), x -> StrictMath.pow(x, 0.3), 0, 100);
        for (double base : SPECIAL) {
            for (double exponent : SPECIAL) System.out.print(Math.pow(base, exponent) + " ");
            System.out.println();
        }
        for (int degrees = 0; degrees <= 360; degrees += 15) {
            double angle = Math.toRadians(degrees);
            System.out.println(degrees + ": " + Math.sin(angle) + " " + Math.cos(angle) + " " + Math.tan(angle));
        }
        for (int n = 0; n <= 22; n++) {
            System.out.println(Math.pow(10, n) + " " + Math.log10(Math.pow(10, n)) + " " + Math.pow(-5, n) + " "
                    + Math.exp(n) + " " + Math.log(n) + " " + Math.pow(1.05, n));
        }
    }
}
