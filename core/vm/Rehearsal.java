import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Does what most small programs do, so that a VM that boots ahead has loaded and linked it all. It must leave nothing
 * that differs between runs, such as a random seed or the time zone.
 */
public class Rehearsal implements Runnable {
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
    public void run() {
        PrintStream out = new PrintStream(OutputStream.nullOutputStream());
        Runnable greeting = () -> out.println("Hello");
        greeting.run();
        Supplier<Shape> circle = () -> new Circle("circle", 1);
        Function<Shape, String> description = Rehearsal::describe;
        List<Shape> shapes = new ArrayList<>(List.of(circle.get(), new Square(1.5)));
        Map<Shape, String> descriptions = new HashMap<>();
        for (Shape shape : shapes) descriptions.put(shape, "a " + description.apply(shape));
        descriptions.values().forEach(out::println);
        out.println("count: " + shapes.size());
        out.println(shapes.size());
    }
}
