import java.util.List;
import java.util.concurrent.FutureTask;

public class Main {
    static class Broken {
        static int value = fail();
    }

    static int fail() {
        throw new IllegalStateException("no"); // => throw-by-code throw-ends-initializer
    }

    static void parse(String text) {
        try {
            Integer.parseInt(text); // => throw-out-of-call throw-passed-over throw-caught-as-superclass "NumberFormatException → IllegalArgumentException"
        } catch (ArithmeticException wrong) {
            System.out.println("arithmetic");
        }
    }

    static int divide(int by) {
        try {
            return 1 / by; // => throw-by-jvm throw-caught-by-any throw-stays
        } finally {
            System.out.println("finally");
        } // => throw-again throw-caught-exactly throw-leaves
    }

    static void descend(int levels) {
        if (levels == 0) throw new UnsupportedOperationException(); // => throw-more-frames "leaves 41 traced"
        descend(levels - 1);
    }

    public static void main(String[] arguments) throws Exception {
        try {
            parse("x");
        } catch (IllegalArgumentException expected) {
            System.out.println(expected.getMessage());
        }
        try {
            divide(0);
        } catch (ArithmeticException expected) {
            System.out.println(expected.getMessage());
        }
        try {
            List.of(40).forEach(Main::descend);
        } catch (RuntimeException expected) {
            System.out.println(expected.getClass());
        }
        try {
            System.out.println(Broken.value);
        } catch (ExceptionInInitializerError expected) {
            System.out.println(expected.getCause());
        }
        try {
            new ClassLoader(null) {
                @Override
                protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                    throw new ClassNotFoundException(name);
                }

                Class<?> ask() throws ClassNotFoundException {
                    return Class.forName("Absent", false, this); // anywhere: throw-to-jvm
                }
            }.ask();
        } catch (ClassNotFoundException expected) {
            System.out.println(expected.getMessage());
        }
        new FutureTask<>(() -> List.of().getFirst()).run(); // => "in FutureTask.run()"
        Thread thread = new Thread(() -> ((Object) null).toString()); // => throw-uncaught "because \"null\" is null"
        thread.setUncaughtExceptionHandler((dying, thrown) -> System.out.println(thrown.getClass()));
        thread.start();
        thread.join();
    }
}
