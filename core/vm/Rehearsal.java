import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Does what most small programs do, so that a VM that boots ahead has loaded and linked it all. It must leave nothing
 * that differs between runs, such as a random seed or the time zone.
 */
public class Rehearsal implements Callable<Void> {
    /** Small classes that programs seldom do without, and that nothing below loads. */
    static final List<String> ALSO_LOADED = List.of(
            "java.lang.ArithmeticException", "java.lang.ArrayIndexOutOfBoundsException", "java.lang.AssertionError",
            "java.lang.ClassNotFoundException", "java.lang.ExceptionInInitializerError", "java.lang.IO",
            "java.lang.IllegalStateException", "java.lang.MatchException", "java.lang.Shutdown",
            "java.lang.UnsupportedOperationException", "java.util.function.BinaryOperator",
            "java.util.function.IntBinaryOperator", "java.util.function.IntFunction", "java.util.function.IntSupplier",
            "java.util.function.IntUnaryOperator", "java.util.function.Predicate", "java.util.function.UnaryOperator",
            "jdk.internal.misc.Blocker", "jdk.internal.vm.ContinuationSupport");

    sealed interface Shape {}

    record Circle(String name, int radius) implements Shape {}

    record Square(double side) implements Shape {}

    static String describe(Shape shape) {
        return switch (shape) {
            case Circle(String name, int radius) -> name + " of " + radius;
            case Square square -> "side " + square.side() + ", " + square;
        };
    }

    @Override
    public Void call() throws ClassNotFoundException {
        for (String name : ALSO_LOADED) Class.forName(name);
        PrintStream out = new PrintStream(OutputStream.nullOutputStream());
        Runnable greeting = () -> out.println("Hello");
        greeting.run();
        Supplier<Shape> circle = () -> new Circle("circle", 1);
        Function<Shape, String> description = Rehearsal::describe;
        List<Shape> shapes = new ArrayList<>(List.of(circle.get(), new Square(1.5)));
        shapes.sort(Comparator.comparing(shape -> describe(shape).length()));
        Map<Shape, String> descriptions = new HashMap<>();
        for (Shape shape : shapes) descriptions.put(shape, "a " + description.apply(shape));
        descriptions.values().forEach(out::println);
        out.println("count: " + shapes.size());
        out.println("of " + shapes.size() + " shapes");
        out.println(shapes.size());
        try {
            out.println((Square) shapes.getFirst());
        } catch (ClassCastException | NullPointerException | IllegalArgumentException thrown) {
            out.println(thrown);
        }
        return null;
    }
}
