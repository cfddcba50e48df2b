public class Geometry {
    public static void main(String[] args) {
        IO.println(name(new Circle(1)));
        IO.println(name(new Box(2, 2)));
        IO.println(name(new Box(2, 3)));
    }

    static String name(Shape shape) {
        return switch (shape) {
            case Circle c -> "circle";
            case Box b when b.w() == b.h() -> "square";
            case Box b -> "rectangle";
        };
    }
}

sealed interface Shape permits Circle, Box {}

record Circle(int radius) implements Shape {}

record Box(int w, int h) implements Shape {}
