public class PostOffice {
    public static void main(String[] args) {
        // Phase 1: an int widens to a long.
        weigh(7);

        // Phase 2: nothing fits until 7 is boxed.
        stamp(7);

        // Phase 3: only varargs can take two.
        stamp(7, 8);

        // Both fit in phase 1. String is more specific.
        label(null);
    }

    static void weigh(long n) { IO.println("long"); }
    static void weigh(Integer n) { IO.println("Integer"); }
    static void weigh(int... n) { IO.println("int..."); }

    static void stamp(Integer n) { IO.println("Integer"); }
    static void stamp(int... n) { IO.println("int..."); }

    static void label(Object to) { IO.println("Object"); }
    static void label(String to) { IO.println("String"); }
}
