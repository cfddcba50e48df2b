public class PostOffice {
    public static void main(String[] args) {
        weigh(7);
        stamp(7);
        stamp(7, 8);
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
