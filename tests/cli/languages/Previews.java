import java.util.concurrent.StructuredTaskScope;

/** The preview features of Java 25: primitive patterns, stable values and structured concurrency. */
public class Previews {
    public static void main(String[] args) throws Exception {
        for (long value : new long[] {7, 300, 1L << 40}) {
            System.out.println(switch (value) {
                case byte small -> "byte " + small;
                case int medium -> "int " + medium;
                case long large -> "long " + large;
            });
        }
        System.out.println(StableValue.supplier(() -> "stable").get());
        try (var scope = StructuredTaskScope.open()) {
            var answer = scope.fork(() -> 6 * 7);
            scope.join();
            System.out.println(answer.get());
        }
    }
}
