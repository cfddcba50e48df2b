import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Java 8. Lambdas, switches, concatenation and nested classes compile differently for each release and compiler. */
public class Modern {
    enum Size { SMALL, LARGE { @Override int legs() { return 6; } }; int legs() { return 4; } }

    interface Named { default String name() { return getClass().getSimpleName(); } }

    static class Dog implements Named, Comparable<Dog>, AutoCloseable {
        private final Size size;

        private Dog(Size size) { this.size = size; }

        private String secret() { return Named.super.name() + size.legs(); }

        @Override public int compareTo(Dog other) { return size.compareTo(other.size); }

        @Override public void close() { System.out.println("closed " + size); }
    }

    static String describe(Dog dog) {
        switch (dog.size) {
            case SMALL: return "small";
            default:
                switch (dog.secret()) {
                    case "Dog6": return "odd";
                    default: return "large";
                }
        }
    }

    public static void main(String[] args) {
        try (Dog small = new Dog(Size.SMALL); Dog large = new Dog(Size.LARGE)) {
            Supplier<String> secret = (Supplier<String> & Serializable) small::secret;
            System.out.println(secret.get() + ' ' + 1.5f + null);
            System.out.println(Arrays.asList(small, large).stream().sorted(Comparator.reverseOrder())
                    .map(dog -> describe(dog) + dog.size.ordinal()).collect(Collectors.joining(",")));
        }
    }
}
