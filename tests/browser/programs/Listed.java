import java.io.IOException;
import java.io.Serializable;

// Something of everything that a listing shows.
public class Listed implements Runnable, Serializable {
    static final String TEXT = "a \"quoted\"\tline's end\n";
    static final long FAR = 1L << 40;
    private static final float THIRD = 1 / 3f;
    protected transient volatile double[] numbers = {1e10, 100, 0.0001, -0.0, Double.NaN, 1234567.5};

    static { System.out.println("listed"); }

    public static void main(String... args) throws IOException {
        Runnable later = () -> new Listed().run();
        later.run();
    }

    public synchronized void run() {
        int total = 100_000;
        total += 1000;
        try {
            switch (total % 4) { case 0 -> total++; case 1 -> total--; case 2 -> total = 7; }
            switch (total) { case -5 -> total = 1; case 700 -> total = 2; default -> {} }
            System.out.println(new int[2][3].length + " " + new char[total % 2].length);
        } catch (IllegalStateException failure) {
            throw failure;
        } finally {
            numbers = null;
        }
    }

    static native long wide(long first, double second);

    sealed interface Unused extends Serializable {
        default int never() { return 1; }
        void must();
        final class Only implements Unused { public void must() {} }
    }
}
