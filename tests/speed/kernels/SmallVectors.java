// Small immutable objects that never outlive a turn of the loop.
public class SmallVectors {
    record Vector(double x, double y) {
        Vector plus(Vector other) {
            return new Vector(x + other.x, y + other.y);
        }

        Vector times(double factor) {
            return new Vector(x * factor, y * factor);
        }
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        Vector position = new Vector(0, 0), velocity = new Vector(1, 2);
        for (int i = 0; i < rounds * 1_000_000; i++) position = position.plus(velocity.times(1e-3));
        System.out.println((long) position.x);
    }
}
