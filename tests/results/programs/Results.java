import java.util.List;
import java.util.function.IntSupplier;

/** Prints the result of each call of a method named `give…`, and the way of each exception, as Java itself sees them. */
public class Results {
    static int giveFactorial(int n) { return show(n < 2 ? 1 : n * giveFactorial(n - 1)); }

    static synchronized long giveLong() { return show(Long.MIN_VALUE); }

    static double giveDouble(double x) { return show(x / 3); }

    static boolean giveBoolean() { return show(true); }

    static char giveChar() { return show('x'); }

    static String giveString(String text) { return show(text); }

    // Long enough to be compiled, with its return, while the trace records.
    static int giveSum() {
        int sum = 0;
        for (int i = 0; i < 3_000_000; i++) sum += i ^ sum;
        return show(sum);
    }

    static int show(int value) { System.out.println("return " + value); return value; }
    static long show(long value) { System.out.println("return " + value + "L"); return value; }
    static double show(double value) { System.out.println("return " + value); return value; }
    static boolean show(boolean value) { System.out.println("return " + value); return value; }
    static char show(char value) { System.out.println("return '" + value + "'"); return value; }
    static String show(String value) { System.out.println(value == null ? "return null" : "return \"" + value + "\""); return value; }

    static class Refused extends IllegalStateException {
        Refused() { super("no <b>\n\"way\""); }
    }

    static int descend(int levels, IntSupplier bottom) { return levels == 0 ? bottom.getAsInt() : descend(levels - 1, bottom); }

    static void attempt(IntSupplier work) {
        try {
            descend(2, work);
        } catch (ArithmeticException | IllegalStateException thrown) { report(thrown, new Throwable());
        } catch (RuntimeException thrown) { report(thrown, new Throwable());
        }
    }

    static void report(Throwable thrown, Throwable here) {
        List<StackTraceElement> own = List.of(thrown.getStackTrace()).stream().filter(each -> each.getClassName().equals("Results")).toList();
        String message = String.valueOf(thrown.getMessage()).replace('\n', ' ');
        System.out.println("throw " + thrown.getClass().getName() + ": " + message + " from " + own.getFirst().getLineNumber()
                + " to " + here.getStackTrace()[0].getLineNumber() + " leaving " + (own.size() - here.getStackTrace().length));
    }

    public static void main(String[] arguments) {
        giveFactorial(5);
        giveLong();
        giveDouble(1);
        giveBoolean();
        giveChar();
        giveString("text");
        giveString(null);
        giveSum();
        giveSum();
        attempt(() -> { throw new Refused(); });
        attempt(() -> 1 / arguments.length);
        attempt(() -> arguments[0].length());
        attempt(() -> Integer.parseInt("x"));
        attempt(() -> System.getProperty("absent").length());
        attempt(() -> List.of(1).stream().mapToInt(each -> each / arguments.length).sum());
        giveFactorial(2);
    }
}
