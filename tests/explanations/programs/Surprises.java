// The traps that the corpus lacks, each beside a harmless look-alike.
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

public class Surprises {
    static class Forged extends elsewhere.Ledger {
        String audit() { return "Forged.audit"; }
    }

    static class Handler {
        void handle(Object event) {}
        static void reset() {}
    }

    static class TextHandler extends Handler {
        void handle(String event) {}
    }

    static void numbers() {
        List<Integer> numbers = new ArrayList<>(List.of(5, 1, 7, 9));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(7));
        Collection<Integer> same = numbers;
        same.remove(0);
    }

    static void words() {
        List<String> words = new ArrayList<>(List.of("a", "b"));
        words.remove(1);
    }

    static int twice(int number) { return 2 * number; }
    static long twice(long number) { return 2 * number; }

    public static void main(String[] args) {
        new Forged().close();
        new Forged().audit();
        numbers();
        words();
        Handler handler = new TextHandler();
        handler.handle(new Object());
        handler.reset();
        long both = twice(1) + twice(2L) + twice(twice('c'));
        Handler nobody = null;
        try {
            nobody.handle(both);
        } catch (NullPointerException expected) {
            IO.println("null");
        }
    }
}
