import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Does what first programs do. javac rehearses with it, and the classes that it loads make up the everyday pack. */
public class Everyday {
    sealed interface Shape {}

    record Square(double side) implements Shape {}

    enum Dot implements Shape { ONE }

    interface Named {
        default String name() { return getClass().getName(); }
    }

    abstract static class Account implements Named, Comparable<Account> {
        protected int balance;

        Account(int balance) { this.balance = balance; }

        abstract void pay(int amount) throws Exception;

        @Override public int compareTo(Account other) { return balance - other.balance; }

        @Override public boolean equals(Object other) { return other instanceof Account account && compareTo(account) == 0; }
    }

    static class Savings extends Account {
        Savings() { super(10); }

        @Override void pay(int amount) throws Exception {
            for (int left = amount; left > 0; left--) balance -= switch (name()) { case "" -> 0; default -> 1; };
            try (AutoCloseable receipt = new AutoCloseable() { public void close() {} }) {
                while (balance < 0) throw new IllegalArgumentException();
            }
        }
    }

    static String describe(Shape shape) {
        return switch (shape) {
            case Square(double side) -> "square of " + side + ", " + shape + shape.hashCode() + shape.equals(null);
            case Dot dot -> "dot " + Dot.valueOf(dot.name()).ordinal();
        };
    }

    static void collections() {
        List<Shape> shapes = new ArrayList<>(List.of(new Square(2), Dot.ONE));
        shapes.sort(Comparator.comparing(Everyday::describe));
        shapes.forEach(System.out::println);
        System.out.println(new TreeMap<>(Map.of("list", new LinkedList<>(shapes), "deque", new ArrayDeque<>(shapes))));
        System.out.println(shapes.stream().filter(shape -> shape != null).map(Everyday::describe).sorted().toList());
        System.out.println(IntStream.range(0, 3).mapToObj(String::valueOf).collect(Collectors.joining(", ")));
    }

    static void text() throws Exception {
        System.out.printf("%5d %s %.2f%n", new Random().nextInt(), "a, b".toUpperCase().split(",\\s*")[0], 1.5);
        System.out.println(new Scanner("1").nextInt() + new BufferedReader(new InputStreamReader(System.in)).readLine());
        new IllegalStateException(new ArithmeticException()).printStackTrace(System.out);
    }

    static void handles() throws Throwable {
        MethodType type = MethodType.methodType(String.class, Shape.class);
        CallSite site = new ConstantCallSite(MethodHandles.lookup().findStatic(Everyday.class, "describe", type));
        System.out.println(site.dynamicInvoker().invokeWithArguments(Dot.ONE));
        System.out.println((String) new MutableCallSite(site.getTarget()).dynamicInvoker().invoke(Dot.ONE));
        System.out.println(Everyday.class.getDeclaredMethod("describe", Shape.class).invoke(null, Dot.ONE));
    }

    public static void main(String[] args) throws Throwable {
        collections();
        new Savings().pay(1);
        text();
        handles();
        Thread thread = new Thread(() -> System.out.println(Everyday.class.getResource("absent")));
        thread.start();
        thread.join();
        System.exit(0);
    }
}
