import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Boots, links a lambda and a concatenation, and exits. The classes that it loads make up the start pack. */
public class Hello {
    public static void main(String[] args) {
        IntFunction<String> greeting = count -> "Hello " + count + ' ' + 1.5 * count + args;
        new ArrayList<>(List.of(greeting.apply(1))).forEach(System.out::println);
        System.exit(0);
    }
}
