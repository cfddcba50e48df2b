import java.util.function.IntUnaryOperator;

/** Defines 30,000 classes in loaders of their own, and drops each once a trace has named it in several ways. */
public class TracedLoaders extends ClassLoader {
    public static class Work implements IntUnaryOperator {
        static int step = 1;

        public int applyAsInt(int turns) {
            return turns == 0 ? 0 : step() + applyAsInt(turns - 1);
        }

        int step() {
            return step;
        }
    }

    // The first of its arguments is long gone when the second receiver comes to the call inside it.
    static int tell(Object listener, Object work) {
        return listener.equals(work) ? 1 : 0;
    }

    public static void main(String[] args) throws Exception {
        byte[] bytes = TracedLoaders.class.getResourceAsStream("TracedLoaders$Work.class").readAllBytes();
        long sum = 0;
        for (int i = 0; i < 30_000; i++) {
            Object work = new TracedLoaders().defineClass(null, bytes, 0, bytes.length).getConstructor().newInstance();
            sum += ((IntUnaryOperator) work).applyAsInt(3) + tell(i < 20_000 ? "text" : 7, work);
        }
        System.out.println(sum);
    }
}
